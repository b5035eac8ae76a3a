"""Touching rock or a target costs hull. With none a ship is lost, and with the last the run."""

from dataclasses import dataclass

import esper

from components import (
    Bounced,
    Bullet,
    Crashed,
    Crashing,
    Glow,
    Handling,
    Hit,
    Hitbox,
    Hull,
    Position,
    Progress,
    RunEnded,
    Seats,
    Sprite,
    Velocity,
    Wrecked,
    ticks,
)
from systems.physics.bounce import bounce, is_blocked
from systems.physics.despawning import despawn
from systems.physics.queries import name_of
from systems.physics.tracking import teleport
from systems.seats import current_ship, ship_position, stats
from systems.ship.steering import add_cost
from systems.spawn import spawn_explosion
from systems.world import emit, end_run, find, find_or_add, the

WRECK_RADIUS = 17.0
FREE_BOUNCE_TICKS = ticks(0.3)
"""A bounce so soon after another is free, so that a corner or a current costs only one."""


@dataclass(slots=True)
class LastBounce:
    """The tick of the last bounce that the ship paid for."""

    tick: int = -FREE_BOUNCE_TICKS


class Wreck(esper.Processor):
    def process(self, dt: float) -> None:
        for _, hull in esper.get_component(Hull):
            hull.safe_ticks = max(0, hull.safe_ticks - 1)
        flying = the(Seats).flying
        lost = [ship for ship in flying if esper.component_for_entity(ship, Hull).points <= 0]
        if lost == flying:
            self.lose_last_ships()
            return
        for ship in lost:
            wreck_ship(ship)

    def lose_last_ships(self) -> None:
        end_run("crashed")


def wreck_ship(ship: int) -> None:
    the(Seats).flying.remove(ship)
    esper.add_component(ship, Wrecked())
    _explode(ship)


def crash(hit: Hit) -> None:
    hull = find(hit.entity, Hull)
    if hull is None or hull.points <= 0:
        return
    handling = find(hit.entity, Handling)
    if hit.other is None and handling and handling.rock_cost is not None:
        _bounce_unharmed(hit, handling.rock_cost)
        return
    hurt = _damage(hull, Crashing(hit.entity, hit.other, hit.x, hit.y))
    if hull.points <= 0:
        teleport(hit.entity, hit.x, hit.y)
    elif hit.other is None:
        if is_blocked(hit.entity):
            bounce(hit.entity)
    elif hurt and esper.entity_exists(hit.other) and esper.has_component(hit.entity, Hitbox):
        bounce(hit.entity, hit.other)


def _bounce_unharmed(hit: Hit, cost: float) -> None:
    if not is_blocked(hit.entity):
        return
    bounce(hit.entity)
    last, now = find_or_add(hit.entity, LastBounce()), the(Progress).ticks
    if now - last.tick >= FREE_BOUNCE_TICKS:
        last.tick = now
        add_cost(hit.entity, cost)
        emit(Bounced(hit.entity, hit.x, hit.y))


def hurt_ship(
    other: int | None = None, damage: int = 1, cause: str | None = None, ship: int | None = None
) -> None:
    """Take hull from the ship, unless it is safe. The result blames `cause`, or else `other`."""
    ship = ship or current_ship()
    if parts := esper.try_components(ship, Hull, Position, Hitbox):
        hull, at, _ = parts
        _damage(hull, Crashing(ship, other, at.x, at.y, damage), cause)


def spare_from_rock(crashing: Crashing) -> None:
    """In a practice run, rock only bounces the ship."""
    if crashing.other is None:
        crashing.cancel()


def _damage(hull: Hull, crashing: Crashing, cause: str | None = None) -> bool:
    culprit = "rock" if crashing.other is None else name_of(crashing.other)
    if hull.points <= 0 or hull.safe_ticks or not emit(crashing):
        return False
    hull.points -= crashing.damage
    hull.safe_ticks = ticks(stats(crashing.ship).safe_time)
    if hull.points <= 0:
        the(Progress).killed_by = cause or culprit
    emit(Crashed(crashing.ship, crashing.other, crashing.x, crashing.y))
    return True


def retire_ships(event: RunEnded) -> None:
    """Winners fly off over the rock, and losers explode. Nothing scores after that."""
    for entity, _ in esper.get_component(Bullet):
        despawn(entity)
    for ship in the(Seats).flying:
        esper.try_remove_component(ship, Hitbox)
        if event.outcome == "crashed":
            _explode(ship)


def _explode(ship: int) -> None:
    for kind in (Hitbox, Velocity, Sprite, Glow):
        esper.try_remove_component(ship, kind)
    at = ship_position(ship)
    teleport(ship, at.x, at.y)
    spawn_explosion(at.x, at.y, WRECK_RADIUS)
