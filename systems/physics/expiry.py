"""Entities with a lifetime disappear when it runs out."""

import esper

from components import Lifetime
from systems.physics.despawning import despawn


class Expiry(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, lifetime in esper.get_component(Lifetime):
            lifetime.ticks -= 1
            if lifetime.ticks <= 0:
                despawn(entity)
