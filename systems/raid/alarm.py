"""When no target has been in view for a while, hatchlings appear. They score nothing."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Health, Position, Seats, Stage, ticks
from systems.bugs.spawn import spawn_bug
from systems.physics.queries import free_spot
from systems.raid.passage import is_over
from systems.seats import flying_positions
from systems.world import the

LULL_TICKS = ticks(8)
LOOK_EVERY = 15
SENT = 2
NEAREST, FURTHEST = 64.0, 88.0


class Alarm(esper.Processor):
    needs = Stage

    def process(self, dt: float) -> None:
        for _, stage in esper.get_component(Stage):
            if is_over(stage) or stage.ticks % LOOK_EVERY:
                continue
            stage.quiet_ticks = 0 if _target_in_view() else stage.quiet_ticks + LOOK_EVERY
            for _ in range(SENT if stage.quiet_ticks >= LULL_TICKS else 0):
                if spot := free_spot(8, NEAREST, FURTHEST, ship=the(Seats).flying[0]):
                    spawn_bug("hatchling", *spot, worth=0)


def _target_in_view() -> bool:
    return any(
        abs(at.x - ship.x) < CANVAS_WIDTH / 2 and abs(at.y - ship.y) < CANVAS_HEIGHT / 2
        for ship in flying_positions()
        for _, (at, _) in esper.get_components(Position, Health)
    )
