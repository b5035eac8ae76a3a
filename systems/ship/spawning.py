"""Each turn spawns a bullet for each of its guns. The dart has one, along the new heading."""

import esper

from components import HEADINGS, Bullet, Fired, Firing, Gun, Input, Lifetime, Progress, Ship
from systems.geometry import Vector
from systems.seats import current_ship, ship_position, stats
from systems.ship.turns import aim_lines, speed_damage
from systems.spawn import spawn_bullet
from systems.world import emit, the


class Spawning(esper.Processor):
    def process(self, dt: float) -> None:
        for ship, (_, pressed) in sorted(esper.get_components(Ship, Input)):
            lines = aim_lines(ship, pressed.turn, turned=True) if pressed.turn else ()
            for number, (gun, x, y, heading) in enumerate(lines):
                _fire(ship, HEADINGS[heading], (x, y), gun, main=number == 0)


def fire(
    dx: float, dy: float, start: tuple[float, float] | None = None, ship: int | None = None
) -> int | None:
    """A shot of the ship's along a unit vector, which listeners and upgrades hear of and change.

    It leaves from the ship, or from `start`. Returns the bullet, if there still is one.
    """
    ship = ship or current_ship()
    at = ship_position(ship)
    return _fire(ship, (dx, dy), start or (at.x, at.y))


def _fire(
    ship: int, way: Vector, start: Vector, gun: Gun | None = None, main: bool = False
) -> int | None:
    speed = stats(ship).bullet_speed
    shot = Firing(ship, *start, way[0] * speed, way[1] * speed)
    if not emit(shot):
        return None
    the(Progress).shots += 1
    entity = spawn_bullet(shot.x, shot.y, shot.vx, shot.vy, ship)
    bullet = esper.component_for_entity(entity, Bullet)
    if gun:
        bullet.damage, bullet.pierces = gun.damage, gun.pierces
        life = esper.component_for_entity(entity, Lifetime)
        life.ticks = round(life.ticks * gun.range)
    bullet.damage += speed_damage(ship)
    emit(Fired(ship, entity, aimed=gun is not None, main=main))
    return entity if esper.entity_exists(entity) else None
