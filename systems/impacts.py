"""A bullet dies on what it hits, and wounds it."""

import esper

from components import Bullet, Health, Hit, HittingRock
from systems.despawning import despawn
from systems.world import emit


def land_bullet(hit: Hit) -> None:
    bullet = esper.try_component(hit.entity, Bullet)
    if bullet is None:
        return
    if hit.other is None:
        if not emit(HittingRock(hit.entity, hit.x, hit.y)):
            return
    elif health := esper.try_component(hit.other, Health):
        health.points -= bullet.damage
    despawn(hit.entity)
