"""Whatever has run out of health explodes."""

import esper

from components import Destroyed, Health, Position
from systems.physics.despawning import despawn
from systems.physics.queries import name_of
from systems.spawn import spawn_explosion
from systems.world import emit, find


class Destruction(esper.Processor):
    def process(self, dt: float) -> None:
        spent = [entity for entity, health in esper.get_component(Health) if health.points <= 0]
        for entity in sorted(spent):
            if at := find(entity, Position):
                emit(Destroyed(entity, at.x, at.y, name_of(entity)))
                spawn_explosion(at.x, at.y)
            despawn(entity)
