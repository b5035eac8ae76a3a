"""A lit mine lights its neighbours, and each goes off in its turn."""

import esper

from components import Attacked, Health, Mine, Position, Velocity, Warned, Wounding, ticks
from systems.combat.impacts import blast
from systems.geometry import length
from systems.physics.queries import nearby
from systems.ship.wreck import hurt_ship
from systems.world import emit, ship_position

TRIGGER = 22.0
"""A ship that comes this near lights a mine."""
FUSE_TICKS = ticks(1.0)
CHAIN_TICKS = ticks(0.35)
"""Slow enough that a chain is fewer than three flashes a second."""
DAMAGE = 3


class Fuses(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, (mine, at, health) in sorted(esper.get_components(Mine, Position, Health)):
            ship = ship_position()
            distance = length(ship.x - at.x, ship.y - at.y)
            if mine.fuse_ticks is None:
                if distance < TRIGGER:
                    light(entity)
                continue
            mine.fuse_ticks -= 1
            if mine.fuse_ticks == 0:
                health.points = 0
                emit(Attacked(entity, "blast", at.x, at.y))
                blast(at.x, at.y, mine.radius, DAMAGE)
                if distance < mine.radius:
                    hurt_ship(entity)


def light(first: int) -> None:
    queue, fuse = [first], FUSE_TICKS
    for entity in queue:
        mine, at = esper.try_components(entity, Mine, Position) or (None, None)
        if mine and at and mine.fuse_ticks is None:
            mine.fuse_ticks, fuse = fuse, fuse + CHAIN_TICKS
            esper.try_remove_component(entity, Velocity)
            emit(Warned(entity, at.x, at.y))
            queue += nearby(at.x, at.y, mine.radius * 1.5, Mine)


def light_when_wounded(wounding: Wounding) -> None:
    if esper.has_component(wounding.target, Mine):
        wounding.damage = 0
        light(wounding.target)
