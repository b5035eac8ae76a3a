"""Whatever has run out of health explodes."""

import esper

from components import Destroyed, Health, Position
from systems.physics.despawning import despawn
from systems.physics.queries import name_of
from systems.spawn import spawn_explosion
from systems.world import emit, find


class Destruction(esper.Processor):
    def process(self, dt: float) -> None:
        dead = [row for row in esper.get_component(Health) if row[1].points <= 0]
        for entity, health in sorted(dead):
            if at := find(entity, Position):
                emit(Destroyed(entity, at.x, at.y, name_of(entity), ship=health.wounded_by))
                spawn_explosion(at.x, at.y)
            despawn(entity)
