"""A bullet dies on what it hits, and wounds it."""

from collections.abc import Callable

from components import (
    Bullet,
    Health,
    Hit,
    HittingRock,
    Owner,
    Position,
    Progress,
    Seats,
    Wounded,
    Wounding,
)
from systems.physics.despawning import despawn_later
from systems.physics.queries import nearby
from systems.seats import current_ship, shooter
from systems.spawn import spawn_explosion
from systems.world import Arguments, emit, find, the


def land_bullet(hit: Hit) -> None:
    bullet = find(hit.entity, Bullet)
    if bullet is None or hit.other in bullet.struck:
        return
    while_landing(hit.entity, _land, hit, bullet)


def while_landing(
    bullet: int, function: Callable[[*Arguments], object], *arguments: *Arguments
) -> None:
    """Call a function. A shot that is fired meanwhile counts as set off by this bullet."""
    seats = the(Seats)
    before, seats.landing = seats.landing, bullet
    try:
        function(*arguments)
    finally:
        seats.landing = before


def _land(hit: Hit, bullet: Bullet) -> None:
    ship = shooter(hit.entity)
    if hit.other is None:
        spent = emit(HittingRock(hit.entity, hit.x, hit.y, ship=ship))
    else:
        wounding = Wounding(hit.entity, hit.other, hit.x, hit.y, bullet.damage, ship=ship)
        if owner := find(hit.entity, Owner):
            wounding.source = owner.source
        landed = _inflict(wounding)
        if landed and not bullet.struck:
            the(Progress).shots_landed += 1
        bullet.struck += (hit.other,)
        spent = wounding.spent and not (landed and bullet.pierces)
    if spent:
        despawn_later(hit.entity)


def wound(target: int, damage: int = 1, ship: int | None = None) -> None:
    """Take health from an entity by some means other than a bullet, as the ship's doing."""
    if at := find(target, Position):
        ship, source = ship or current_ship(), the(Seats).source
        _inflict(Wounding(None, target, at.x, at.y, damage, ship=ship, source=source))


def blast(x: float, y: float, radius: float, damage: int = 1, ship: int | None = None) -> None:
    """A fireball that wounds whatever has Health within `radius`. It spares the ships."""
    spawn_explosion(x, y, radius / 2)
    for target in nearby(x, y, radius, Health):
        wound(target, damage, ship)


def _inflict(wounding: Wounding) -> bool:
    health = find(wounding.target, Health)
    if not health or not emit(wounding):
        return False
    lost = min(wounding.damage, health.points)
    health.points -= wounding.damage
    health.wounded_by = wounding.ship
    if lost > 0:
        emit(Wounded(wounding.bullet, wounding.target, lost, wounding.source, ship=wounding.ship))
    return True
