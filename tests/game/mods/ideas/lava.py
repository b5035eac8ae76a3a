"""Lava rises from the floor, burning pods and then you."""

from dataclasses import dataclass

import esper

from components import CANVAS_WIDTH, Health, Position, RunStarted
from game import App
from systems import Collision, Frame, hurt_ship, ship_position, the, wound


@dataclass
class Lava:
    level: float = 0.0


class Rise(esper.Processor):
    def process(self, dt: float) -> None:
        lava = the(Lava)
        lava.level += 40 * dt
        for entity, (health, at) in sorted(esper.get_components(Health, Position)):
            if at.y < lava.level:
                health.worth = 0
                wound(entity)
        if ship_position().y < lava.level:
            hurt_ship(cause="lava")


class Surface(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        frame.world.rect(frame.left - 2, 0, CANVAS_WIDTH + 4, the(Lava).level, (255, 90, 20), 0.7)


def setup(app: App) -> None:
    app.on(RunStarted, lambda event: esper.create_entity(Lava()))
    app.add_system(Rise, after=Collision)
    app.add_system(Surface, phase="frame")
