"""A lit mine lights its neighbours, and each goes off in its turn."""

import esper

from components import Attacked, Health, Mine, Position, Seats, Velocity, Warned, Wounding, ticks
from systems.combat.impacts import blast
from systems.geometry import length
from systems.physics.queries import nearby
from systems.seats import nearest_ship, ship_position
from systems.ship.wreck import hurt_ship
from systems.world import emit, needs, the

TRIGGER = 22.0
"""A ship that comes this near lights a mine."""
FUSE_TICKS = ticks(1.0)
CHAIN_TICKS = ticks(0.35)
"""Slow enough that a chain is fewer than three flashes a second."""
DAMAGE = 3


class Fuses(esper.Processor):
    needs = Mine

    def process(self, dt: float) -> None:
        for entity, (mine, at, health) in sorted(esper.get_components(Mine, Position, Health)):
            if mine.fuse_ticks is None:
                if _is_within(nearest_ship(at), at, TRIGGER):
                    light(entity)
                continue
            mine.fuse_ticks -= 1
            if mine.fuse_ticks == 0:
                caught = [ship for ship in the(Seats).flying if _is_within(ship, at, mine.radius)]
                health.points = 0
                emit(Attacked(entity, "blast", at.x, at.y))
                blast(at.x, at.y, mine.radius, DAMAGE, health.wounded_by)
                for ship in caught:
                    hurt_ship(entity, ship=ship)


def _is_within(ship: int, at: Position, distance: float) -> bool:
    there = ship_position(ship)
    return length(there.x - at.x, there.y - at.y) < distance


def light(first: int) -> None:
    queue, fuse = [first], FUSE_TICKS
    for entity in queue:
        mine, at = esper.try_components(entity, Mine, Position) or (None, None)
        if mine and at and mine.fuse_ticks is None:
            mine.fuse_ticks, fuse = fuse, fuse + CHAIN_TICKS
            esper.try_remove_component(entity, Velocity)
            emit(Warned(entity, at.x, at.y))
            queue += nearby(at.x, at.y, mine.radius * 1.5, Mine)


@needs(Mine)
def light_when_wounded(wounding: Wounding) -> None:
    if esper.has_component(wounding.target, Mine):
        wounding.damage = 0
        light(wounding.target)
