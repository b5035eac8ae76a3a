"""Shots dig through rock, and the hive grows it back. Make your own short cuts."""

from dataclasses import dataclass

import esper

from components import HittingRock, Position, Tile, ticks
from game import App
from systems import Collision, Frame, Render, add_rock, carve, is_rock, nearby, spawn_explosion, the

AFTER = ["ricochet"]  # With both on, a shot bounces first and digs where it dies.
WARNING = ticks(1.5)
KEEP_CLEAR = 28


@dataclass
class Scar:
    """A cell that was dug out, and the ticks until it closes."""

    ticks: int


class Healing(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, (scar, at) in esper.get_components(Scar, Position):
            scar.ticks -= 1
            if scar.ticks in (WARNING, 0) and nearby(at.x, at.y, KEEP_CLEAR):
                scar.ticks = 2 * WARNING
            elif scar.ticks <= 0:
                add_rock(at.x, at.y)
                esper.delete_entity(entity)


class Scabs(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (scar, at) in esper.get_components(Scar, Position):
            if scar.ticks < WARNING:
                half = 4 * (1 - scar.ticks / WARNING)
                frame.world.rect(at.x - half, at.y - half, 2 * half, 2 * half, (232, 120, 122), 0.7)


def setup(app: App) -> None:
    radius = min(app.setting("radius", 12.0, "Of a hole, in pixels."), 40)
    heals = app.setting("heals_after", 20.0, "Seconds until a hole closes; 0 for never.")

    def blast(event: HittingRock) -> None:
        tiles = nearby(event.x, event.y, max(radius, 6), Tile)
        places = [esper.component_for_entity(tile, Position) for tile in tiles]
        carve(event.x, event.y, radius)
        spawn_explosion(event.x, event.y, 5)
        for at in places:
            if heals > 0 and not is_rock(at.x, at.y, 1):
                esper.create_entity(Scar(ticks(heals)), Position(at.x, at.y))

    app.on(HittingRock, blast)
    app.add_system(Healing, after=Collision)
    app.add_system(Scabs, before=Render, phase="frame")
