"""An armoured bug turns slowly to face the ship, and can be hurt only from the side or behind."""

import esper

from components import HEADINGS, Armour, Deflected, Position, Sprite, Velocity, Wounding, ticks
from systems.bugs.timers import is_busy
from systems.geometry import heading_of, scaled, step_towards
from systems.seats import to_ship
from systems.world import emit, find, needs

FRONT = -0.5
"""A shot glances off if its direction and the bug's heading multiply to less than this."""
STRIDE_TICKS = 12


class Lumbering(esper.Processor):
    needs = Armour

    def process(self, dt: float) -> None:
        bugs = esper.get_components(Armour, Position, Velocity, Sprite)
        for entity, (armour, at, velocity, sprite) in bugs:
            if is_busy(entity):
                continue
            if armour.ticks % max(1, ticks(armour.turn_time)) == 0:
                wanted = heading_of(*to_ship(at))
                # In its first tick it faces the ship at once.
                armour.heading = step_towards(armour.heading, wanted) if armour.ticks else wanted
            armour.ticks += 1
            velocity.x, velocity.y = scaled(*HEADINGS[armour.heading], armour.speed)
            # Its sprite has two strides for each heading.
            sprite.fps, sprite.frame = 0, armour.heading * 2 + armour.ticks // STRIDE_TICKS % 2


@needs(Armour)
def deflect(wounding: Wounding) -> None:
    armour = esper.try_component(wounding.target, Armour)
    shot = find(wounding.bullet, Velocity)
    if armour and shot:
        (x, y), (front_x, front_y) = scaled(shot.x, shot.y), HEADINGS[armour.heading]
        if x * front_x + y * front_y < FRONT:
            wounding.cancel()
            emit(Deflected(wounding.x, wounding.y))
