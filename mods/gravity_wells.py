"""Gravity wells bend your course and your shots. Skim one for a slingshot."""

from dataclasses import dataclass
from math import sqrt

import esper

from components import Drift, Glow, Position, RunStarted, Sprite, Velocity
from game import App
from systems import Frame, Render, Steering, free_spot, the

REACH = 64.0
VIOLET = (165, 90, 220)


@dataclass
class Well:
    pull: float


class Gravity(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, (at, velocity) in esper.get_components(Position, Velocity):
            # Steering overwrites the ship's Velocity, so the ship is pushed through its Drift.
            drift = esper.try_component(entity, Drift)
            pushed, gain = drift or velocity, 1 if drift else 25
            for _, (well, centre) in esper.get_components(Well, Position):
                dx, dy = centre.x - at.x, centre.y - at.y
                if 4 < (distance := sqrt(dx * dx + dy * dy)) < REACH:
                    pull = well.pull * gain * (1 - distance / REACH) * dt / distance
                    pushed.x, pushed.y = pushed.x + dx * pull, pushed.y + dy * pull
            if drift:
                drift.x, drift.y = drift.x * (1 - 1.5 * dt), drift.y * (1 - 1.5 * dt)


class Whirl(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (_, at) in esper.get_components(Well, Position):
            for wave in range(4):
                out = 1 - (frame.time * 0.3 + wave / 4) % 1
                frame.world.ring(at.x, at.y, REACH * out, (225, 170, 255), 0.9 * (1 - out))
            for radius in (16, 12, 8):
                frame.world.disc(at.x, at.y, radius, (10, 0, 20), 0.5)


def setup(app: App) -> None:
    count, pull = app.setting("wells", 12, "How many."), app.setting("pull", 90.0, "How hard.")

    def scatter(event: RunStarted) -> None:
        for _ in range(min(count, 100)):
            if spot := free_spot(20, nearest=110, furthest=2000, in_sight=False):
                esper.create_entity(Well(pull), Position(*spot), Sprite("well"), Glow(VIOLET, 56))

    app.add_sprite("well", "..mmm..\n.mpPpm.\nmpkkkpm\nmPkkkPm\nmpkkkpm\n.mpPpm.\n..mmm..")
    app.on(RunStarted, scatter)
    app.add_system(Gravity, before=Steering)
    app.add_system(Whirl, before=Render, phase="frame")
