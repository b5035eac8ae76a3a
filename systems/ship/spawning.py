"""Each turn spawns one bullet, along the new heading."""

import esper

from components import HEADINGS, Fired, Firing, Input, Position, Progress, Ship, Tuning
from systems.spawn import spawn_bullet
from systems.world import emit, the


class Spawning(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Input).turn:
            for _, ship in esper.get_component(Ship):
                fire(*HEADINGS[ship.heading])


def fire(dx: float, dy: float, start: tuple[float, float] | None = None) -> int | None:
    """A shot of the ship's along a unit vector, which listeners and upgrades hear of and change.

    It leaves from the ship, or from `start`. Returns the bullet, if there still is one.
    """
    ship, (_, position) = esper.get_components(Ship, Position)[0]
    speed = the(Tuning).bullet_speed
    shot = Firing(ship, *(start or (position.x, position.y)), dx * speed, dy * speed)
    if not emit(shot):
        return None
    the(Progress).shots += 1
    bullet = spawn_bullet(shot.x, shot.y, shot.vx, shot.vy)
    emit(Fired(ship, bullet))
    return bullet if esper.entity_exists(bullet) else None
