"""A press turns the ship and speeds it up. The ship's velocity is set here, every tick."""

import esper

from components import HEADINGS, Drift, Handling, Input, Paid, Progress, Ship, Turned, Velocity
from systems.ship.turns import gun_heading, heading_after, speed_after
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
    handling = esper.component_for_entity(entity, Handling)
    turn = handling.towards(side)
    ship.heading = heading_after(handling, ship.heading, side)
    add_cost(entity, turn.cost)
    the(Progress).turns += 1
    aim = gun_heading(turn.guns[0], ship.heading, side)
    emit(Turned(entity, side, ship.heading, aim=aim, angle=turn.angle))


def add_cost(ship: int, cost: float) -> None:
    """Add the speed of so many turns to a ship. At top speed, a Raid adds their heat."""
    speed = esper.component_for_entity(ship, Ship).speed = speed_after(ship, cost)
    progress = the(Progress)
    progress.top_speed = max(progress.top_speed, speed)
    emit(Paid(ship, cost))
