"""What every system shares: singletons, events, chance and the end of the run."""

from collections.abc import Callable
from random import Random
from typing import Literal, TypeVar, TypeVarTuple

import esper

from components import Cancellable, Dice, Progress, RunEnded, Seats
from components.events import Listeners
from systems.esper_internals import entities_by_kind
from systems.esper_internals import find as find
from systems.esper_internals import the as the

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


def find_or_add(entity: int, default: T) -> T:
    """An entity's component of the default's type. If it has none, it gets the default."""
    if not esper.has_component(entity, type(default)):
        esper.add_component(entity, default)
    return esper.component_for_entity(entity, type(default))


def rng() -> Random:
    """The run's random generator. Draw from it only in tick systems and listeners."""
    return the(Dice).rng


def call_as(ship: int | None, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Call a function with a ship as the current one. None is the first seat's."""
    seats = the(Seats)
    before, seats.acting = seats.acting, ship
    try:
        return function(*arguments)
    finally:
        seats.acting = before


def emit(event: object) -> bool:
    """Tell each listener now, in order. False if one of them cancelled the event."""
    listeners = the(Listeners)
    listeners.log.append(event)
    if len(the(Seats).ships) > 1:
        return call_as(ship_in(event), _tell, listeners, event)
    return _tell(listeners, event)


def needs(kind: type) -> Callable[[T], T]:
    """Marks a listener that is not worth calling while no entity has such a component."""

    def mark(listener: T) -> T:
        vars(listener)["needs"] = kind
        return listener

    return mark


def ship_in(event: object) -> int | None:
    """The ship that an event is about. A mod's event may use the word for something else."""
    ship = getattr(event, "ship", None)
    return ship if type(ship) is int and ship in the(Seats).ships else None


def _tell(listeners: Listeners, event: object) -> bool:
    cancellable = event if isinstance(event, Cancellable) else None
    present = entities_by_kind()
    for listener, needed in listeners.by_type.get(type(event), ()):
        if needed and needed not in present:
            continue
        listener(event)
        if cancellable and cancellable.cancelled:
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
