"""What every system shares: singletons, events, chance and the end of the run."""

from random import Random
from typing import Literal, TypeVar

import esper

from components import Cancellable, Dice, Position, Progress, RunEnded, Ship
from components.events import Listeners

T = TypeVar("T")


def the(kind: type[T]) -> T:
    """The one component of its kind: `the(Score).points`."""
    for _, component in esper.get_component(kind):
        return component
    raise LookupError(f"there is no {kind.__name__} yet: ask in a system or a listener")


def find(entity: int | None, kind: type[T]) -> T | None:
    """An entity's component of a kind. None if it has none, if it is gone, or if it is None."""
    if entity is None or not esper.entity_exists(entity):
        return None
    return esper.try_component(entity, kind)


def part_of(entity: int, default: T) -> T:
    """An entity's component of the default's type. If it has none, it gets the default."""
    if not esper.has_component(entity, type(default)):
        esper.add_component(entity, default)
    return esper.component_for_entity(entity, type(default))


def ship_position() -> Position:
    """Where the ship is, or where it crashed."""
    for _, (_, position) in esper.get_components(Ship, Position):
        return position
    raise LookupError("there is no ship yet: ask in a system or a listener")


def rng() -> Random:
    """The run's random generator. Draw from it only in tick systems and listeners."""
    return the(Dice).rng


def emit(event: object) -> bool:
    """Tell each listener now, in order. False if one of them cancelled the event."""
    listeners = the(Listeners)
    listeners.log.append(event)
    for listener in listeners.by_type.get(type(event), ()):
        listener(event)
        if isinstance(event, Cancellable) and event.cancelled:
            return False
    return True


def end_run(outcome: Literal["won", "crashed"]) -> None:
    """End the run, unless it has ended already."""
    if outcome not in ("won", "crashed"):
        raise ValueError(f"a run ends as 'won' or 'crashed', not {outcome!r}")
    progress = the(Progress)
    if progress.outcome == "running":
        progress.outcome = outcome
        emit(RunEnded(outcome))
