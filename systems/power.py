"""Destroying a generator opens its doors and cuts the power."""

import esper

from components import Destroyed, Door, Generator, PowerFailed
from systems.despawning import despawn
from systems.world import emit


def cut_power(event: Destroyed) -> None:
    if generator := esper.try_component(event.entity, Generator):
        for entity, door in esper.get_component(Door):
            if door.circuit == generator.circuit:
                despawn(entity)
        emit(PowerFailed())
