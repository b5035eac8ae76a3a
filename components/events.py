"""What systems tell each other.

An event named in the past tense has happened. One that ends in -ing is about to: a listener may
change its fields, or cancel it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from components.run import Outcome


@dataclass(slots=True)
class Listeners:
    """Who hears each type of event, in order, and the events of this tick."""

    by_type: dict[type, list[tuple[Callable[[Any], object], type | None]]] = field(
        default_factory=dict
    )
    """Each listener, with the kind of component that it `needs`, if it names one."""
    log: list[object] = field(default_factory=list)
    new_bugs: list[int] = field(default_factory=list)
    """The bugs for which `Spawned` has yet to be emitted."""


@dataclass(slots=True)
class Cancellable:
    """An event that has yet to happen. Once it is cancelled, no later listener hears it."""

    cancelled: bool = field(default=False, kw_only=True)

    def cancel(self) -> None:
        self.cancelled = True


def about_ship() -> Any:
    """A field for the ship that caused an event or that it happened to, if there is one."""
    return field(default=None, kw_only=True, compare=False)


@dataclass(slots=True)
class RunStarted:
    """The cave, the ship and the pods exist, and a tick comes next. In a Raid, at each stage."""

    seed: str
    mode: str


@dataclass(slots=True)
class Turned:
    """The ship turned to `side`, LEFT or RIGHT, and now has this heading."""

    ship: int
    side: int
    heading: int
    aim: int = field(default=0, kw_only=True, compare=False)
    """The heading of the turn's main shot."""
    angle: int = field(default=1, kw_only=True, compare=False)
    """The steps of 45 degrees that it turned."""


@dataclass(slots=True)
class Firing(Cancellable):
    """A bullet is about to leave this place at this velocity."""

    ship: int
    x: float
    y: float
    vx: float
    vy: float


@dataclass(slots=True)
class Fired:
    """The ship fired this bullet."""

    ship: int
    bullet: int
    aimed: bool = field(default=False, kw_only=True, compare=False)
    """Whether it is from one of the turn's own guns, and not from an upgrade."""
    main: bool = field(default=False, kw_only=True, compare=False)
    """Whether it is from the turn's first gun. Each turn has one such shot."""


@dataclass(slots=True)
class Hit:
    """`entity` touched `other`, or rock if that is None, with its centre at this place."""

    entity: int
    other: int | None
    x: float
    y: float
    ship: int | None = about_ship()


@dataclass(slots=True)
class HittingRock(Cancellable):
    """A bullet that stopped here, against rock, is about to die."""

    bullet: int
    x: float
    y: float
    ship: int | None = about_ship()


@dataclass(slots=True)
class Crashing(Cancellable):
    """The ship is about to take `damage` from `other`, or from rock if that is None."""

    ship: int
    other: int | None
    x: float
    y: float
    damage: int = 1


@dataclass(slots=True)
class Crashed:
    """The ship lost hull. With none left it is wrecked in this tick, and the last ends the run."""

    ship: int
    other: int | None
    x: float
    y: float


@dataclass(slots=True)
class Destroyed:
    """The entity's Health ran out. It keeps its components until every listener has heard."""

    entity: int
    x: float
    y: float
    kind: str = ""
    """A bug's name, or else its sprite's: "pod", "generator"."""
    ship: int | None = about_ship()


@dataclass(slots=True)
class Scored:
    """Points were added, for something at this place if there is one."""

    points: int
    at: tuple[float, float] | None


@dataclass(slots=True)
class PowerFailed:
    """The hive drops out of warp."""


@dataclass(slots=True)
class RunEnded:
    """The run is over. Points added by a listener still count."""

    outcome: Outcome
