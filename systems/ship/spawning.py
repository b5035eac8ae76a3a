"""Each turn spawns one bullet, along the new heading."""

import esper

from components import HEADINGS, Fired, Firing, Handling, Input, Progress, Ship
from systems.seats import current_ship, ship_position, stats
from systems.ship.turns import shot_heading
from systems.spawn import spawn_bullet
from systems.world import emit, the


class Spawning(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, (ship, pressed, handling) in sorted(
            esper.get_components(Ship, Input, Handling)
        ):
            if pressed.turn:
                dx, dy = HEADINGS[shot_heading(handling, ship.heading, pressed.turn)]
                _fire(entity, dx, dy, None, aimed=True)


def fire(
    dx: float, dy: float, start: tuple[float, float] | None = None, ship: int | None = None
) -> int | None:
    """A shot of the ship's along a unit vector, which listeners and upgrades hear of and change.

    It leaves from the ship, or from `start`. Returns the bullet, if there still is one.
    """
    return _fire(ship or current_ship(), dx, dy, start, aimed=False)


def _fire(
    ship: int, dx: float, dy: float, start: tuple[float, float] | None, aimed: bool
) -> int | None:
    position, speed = ship_position(ship), stats(ship).bullet_speed
    shot = Firing(ship, *(start or (position.x, position.y)), dx * speed, dy * speed)
    if not emit(shot):
        return None
    the(Progress).shots += 1
    bullet = spawn_bullet(shot.x, shot.y, shot.vx, shot.vy, ship)
    emit(Fired(ship, bullet, aimed=aimed))
    return bullet if esper.entity_exists(bullet) else None
