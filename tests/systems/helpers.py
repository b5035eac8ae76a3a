from pathlib import Path

import esper

from components import (
    Attacked,
    Bulkhead,
    Generator,
    Health,
    Hitbox,
    Hull,
    Position,
    Ship,
    WeakPoint,
)
from systems import spawn_bullet, spawn_pod, teleport, the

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


def health(entity):
    """0 once it is gone."""
    return esper.component_for_entity(entity, Health).points if esper.entity_exists(entity) else 0


def dummy(x, y, points=50):
    """A target that stands still and does nothing."""
    return esper.create_entity(Position(x, y), Hitbox(4, hits=()), Health(points))


def shoot(entity, dx=1, dy=0):
    """A bullet along (dx, dy) that reaches the entity within five ticks."""
    x, y = place_of(entity)
    return spawn_bullet(x - dx * 30, y - dy * 30, dx * 360, dy * 360)


def step_until(trial, done, most=1200):
    """The number of ticks that it took."""
    for tick in range(most):
        if done():
            return tick
        trial.step()
    raise AssertionError(f"it did not happen in {most} ticks")


def moves(trial):
    return [event.how for event in trial.events(Attacked)]


def clear_stage(trial):
    """Destroy the generators and fly out, or destroy the boss, up to the first stop or the end."""
    the(Hull).safe_ticks = 10_000
    for generator in every(Generator):
        doom(generator)
    trial.step()
    for bulkhead in sorted(every(Bulkhead))[-1:]:
        x, y = place_of(bulkhead)
        teleport(ship(), x + 50, y)
    while not trial.run.stop and trial.run.outcome == "running":
        for point in every(WeakPoint):
            doom(point)
        trial.step()
