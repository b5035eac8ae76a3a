"""A press turns the ship and speeds it up. The ship's velocity is set here, every tick."""

import esper

from components import HEADINGS, Drift, Input, Progress, Ship, Tuning, Turned, Velocity
from systems.world import emit, the


class Steering(esper.Processor):
    def process(self, dt: float) -> None:
        side = the(Input).turn
        for entity, (ship, velocity, drift) in esper.get_components(Ship, Velocity, Drift):
            if side:
                ship.heading = (ship.heading + side) % len(HEADINGS)
                tuning, progress = the(Tuning), the(Progress)
                ship.speed = min(ship.speed + tuning.speed_per_turn, tuning.top_speed)
                progress.top_speed = max(progress.top_speed, ship.speed)
                progress.turns += 1
                emit(Turned(entity, side, ship.heading))
            x, y = HEADINGS[ship.heading]
            velocity.x = x * ship.speed + drift.x
            velocity.y = y * ship.speed + drift.y
