"""The state of a Party's match, and its events. Seats count from 1 here."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta, Struct


class Round(Struct, frozen=True, forbid_unknown_fields=True):
    """A round that has been decided. A draw has no winner, and nor has a round of swarm."""

    winner: Annotated[int, Meta(ge=1, le=4)] | None
    ticks: Annotated[int, Meta(ge=0)]
    """From the end of its countdown."""


@dataclass(slots=True)
class Match:
    """One exists in each round's world."""

    versus: bool
    """Whether the ships fight each other, and not the hive."""
    target: int
    """The rounds that one seat must win; or that the ships must clear together."""
    number: int
    """Of this round, from 1."""
    arena: str
    idea: str
    rounds: list[Round]
    """Those that have been decided, which may include this one."""
    phase: Literal["countdown", "flying", "over"] = "countdown"
    ticks: int = 0
    """In this phase."""
    ticks_left: int = 0
    """Of the countdown, or until the next round."""
    winner: int | None = None
    """The seat that has won the match."""
    goal: str = ""
    """What to do now, in a few words for the HUD."""

    def wins(self, seat: int) -> int:
        return sum(one.winner == seat for one in self.rounds)

    @property
    def next_round_due(self) -> bool:
        return self.phase == "over" and not self.ticks_left


@dataclass(slots=True)
class Seat:
    """On each ship of a Party. `color` is its place among the seats' colours."""

    number: int
    color: int = 0
    kind: str = "dart"
    """Of its ship."""
    is_pilot: bool = False

    @property
    def name(self) -> str:
        return seat_name(self.number, self.is_pilot)


def seat_name(number: int, is_pilot: bool) -> str:
    return f"{'PILOT' if is_pilot else 'PLAYER'} {number}"


@dataclass(slots=True)
class ShipTarget:
    """What the other ships' weapons hit in a dogfight. It shares its ship's Position."""

    ship: int = field(compare=False)


@dataclass(slots=True)
class Meddler:
    """A ship that is out. Its wreck limps on, and a turn fires if it has reloaded."""

    reload_ticks: int
    cooling_ticks: int | None = None
    """Until a ship that flies past revives it. With None, none can."""


@dataclass(slots=True)
class RoundStarted:
    """The countdown is over."""

    number: int


@dataclass(slots=True)
class RoundEnded:
    """This seat won the round, if any did. After the `last`, the run ends in the same tick."""

    winner: int | None
    last: bool


@dataclass(slots=True)
class ShipOut:
    """The ship was wrecked here, soon after a knock `by` that one if there is one."""

    ship: int
    by: int | None
    x: float
    y: float


@dataclass(slots=True)
class Knocked:
    """The ship was hit here by another, or by its shot."""

    ship: int
    by: int
    x: float
    y: float


@dataclass(slots=True)
class Braked:
    """The ship shot the generator at this place."""

    ship: int
    x: float
    y: float


@dataclass(slots=True)
class Revived:
    """The ship flies again, since another has passed its wreck; or `by` itself, if it respawned."""

    ship: int
    by: int
