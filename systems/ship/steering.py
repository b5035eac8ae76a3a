"""A press turns the ship and speeds it up. The ship's velocity is set here, every tick."""

import esper

from components import HEADINGS, Drift, Handling, Input, Progress, Ship, Turned, Velocity
from systems.seats import stats
from systems.ship.turns import heading_after
from systems.world import emit, the


class Steering(esper.Processor):
    def process(self, dt: float) -> None:
        steered = esper.get_components(Ship, Input, Velocity, Drift)
        for entity, (ship, pressed, velocity, drift) in sorted(steered):
            if pressed.turn:
                _turn(entity, ship, pressed.turn)
            x, y = HEADINGS[ship.heading]
            velocity.x = x * ship.speed + drift.x
            velocity.y = y * ship.speed + drift.y


def _turn(entity: int, ship: Ship, side: int) -> None:
    handling, numbers = esper.component_for_entity(entity, Handling), stats(entity)
    ship.heading = heading_after(handling, ship.heading, side)
    added = numbers.speed_per_turn * handling.towards(side).cost
    ship.speed = min(ship.speed + added, numbers.top_speed)
    progress = the(Progress)
    progress.top_speed = max(progress.top_speed, ship.speed)
    progress.turns += 1
    emit(Turned(entity, side, ship.heading))
