"""The rows of pilots, Party games and achievements. No run's rules read them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from components.level import Design, Level
from components.pilots import SEEING, Reflexes
from game.levels.building import build
from game.mods.callables import check_call
from game.mods.mod import Where
from game.suggest import nearest

Steer = Reflexes | Callable[..., Any]
"""Reflexes for the game's algorithm, a function that gives a turn, or a class with a `turn`."""
PartyRules = Literal["dogfight", "swarm"]
Occasion = Literal["flight", "trial", "match", "training"]


@dataclass(frozen=True)
class PilotKind:
    steer: Steer
    line: str = ""
    wraps: Reflexes | None = None
    """Those of the pilot whose turn `steer` is given."""
    where: Where | None = field(default=None, compare=False)


@dataclass(frozen=True)
class PartyGame:
    line: str
    rules: PartyRules
    """Those that it starts from."""
    arena: Design | None = None
    """If it has one, the menu offers no other."""

    @property
    def level(self) -> Level | None:
        return build(self.arena) if self.arena else None


@dataclass(frozen=True)
class Achievement:
    line: str
    earned: Callable[[Any], object]
    during: Occasion
    where: Where


def pilot_kind(
    steer: Steer,
    line: str = "",
    wraps: str | Reflexes | None = None,
    where: Where | None = None,
) -> PilotKind:
    """Raises for one that could not fly."""
    if isinstance(wraps, str):
        if wraps not in SEEING:
            raise ValueError(f"there is no pilot {wraps!r} to wrap: {nearest(wraps, SEEING)}")
        wraps = SEEING[wraps]
    if not isinstance(wraps, Reflexes | None):
        raise TypeError(f"wraps is Reflexes or a pilot's name, such as 'expert', not {wraps!r}")
    if isinstance(steer, Reflexes):
        if wraps:
            raise TypeError("only a function or a class can wrap a pilot")
    else:
        _check_code(steer, ["turn"] * bool(wraps))
    return PilotKind(steer, str(line), wraps, where)


def _check_code(steer: object, arguments: list[str]) -> None:
    shape = "a wrapping pilot is given a turn" if arguments else "a pilot is given nothing"
    if isinstance(steer, type):
        if not callable(turn := getattr(steer, "turn", None)):
            raise TypeError(f"{steer.__name__} needs a method turn(self), which gives its turn")
        check_call(steer, [], "the game makes a pilot's class")
        check_call(turn, ["self", *arguments], shape)
    elif callable(turn := getattr(steer, "turn", steer)):
        check_call(turn, arguments, shape)
    else:
        raise TypeError(f"a pilot is a function, a class or Reflexes, not {steer!r}")
