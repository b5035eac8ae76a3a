"""Destroying a generator opens its doors and cuts the power, which slows the ships."""

import esper

from components import Destroyed, Door, Generator, PowerFailed, Progress, Ship
from systems.physics.despawning import despawn
from systems.seats import stats
from systems.spawn import spawn_explosion
from systems.world import emit, the


def cut_power(event: Destroyed) -> None:
    if generator := esper.try_component(event.entity, Generator):
        the(Progress).generators_destroyed += 1
        spawn_explosion(event.x, event.y, 20)
        fail_circuit(generator.circuit)


def fail_circuit(circuit: int) -> None:
    for entity, door in esper.get_component(Door):
        if door.circuit == circuit:
            despawn(entity)
    emit(PowerFailed())


def slow_ships(event: PowerFailed) -> None:
    for entity, _ in esper.get_component(Ship):
        slow_ship(entity)


def slow_ship(entity: int) -> None:
    """Take a share of the speed that turns have added."""
    ship, numbers = esper.component_for_entity(entity, Ship), stats(entity)
    ship.speed -= max(0.0, ship.speed - numbers.ship_speed) * numbers.brake_share
