"""Whatever has run out of health explodes."""

import esper

from components import Destroyed, Health, Position
from systems.despawning import despawn
from systems.spawn import spawn_explosion
from systems.world import emit


class Destruction(esper.Processor):
    def process(self, dt: float) -> None:
        spent = [entity for entity, health in esper.get_component(Health) if health.points <= 0]
        for entity in sorted(spent):
            if position := esper.try_component(entity, Position):
                emit(Destroyed(entity, position.x, position.y))
                spawn_explosion(position.x, position.y)
            despawn(entity)
