from pathlib import Path

import esper

from components import Health, Position, Ship
from systems import spawn_pod

ARENA = Path(__file__).with_name("arena.py")
MIDDLE = 256
"""Where the ship starts in the arena, on both axes."""


def every(kind):
    return [entity for entity, _ in esper.get_component(kind)]


def ship():
    return every(Ship)[0]


def place_of(entity):
    position = esper.component_for_entity(entity, Position)
    return position.x, position.y


def doom(entity):
    """It will be destroyed in the next tick."""
    esper.component_for_entity(entity, Health).points = 0


def kill_a_pod(trial, **pod):
    doom(spawn_pod(MIDDLE, MIDDLE + 40, **pod))
    trial.step()
