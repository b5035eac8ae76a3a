"""One run of a check's tour."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from game.cli.checking.tester import Steps, Tester
from game.start import Start

Script = Callable[[Tester], Steps]
T = TypeVar("T")

MOST_VISITS = 8
"""For upgrades, and for settings. With more than this, a visit takes several at once."""


@dataclass(frozen=True)
class Visit:
    kind: str
    name: str
    start: Start
    script: Script
    stand_in: Mapping[str, str] | None = field(default_factory=dict)
    """The settings of the check's own mod. With None it stays out, and the run is a real one."""
    settings: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """By mod: those that differ from the player's."""
    optional: bool = False
    """Whether it is to a mode that the mods were not written for. A failure there is a warning."""
    must_win: bool = False
    pilot: str = ""
    """A mod's, in the expert's place. Replays hold its presses, so it need not repeat itself."""


def in_groups(things: Sequence[T]) -> list[Sequence[T]]:
    """At most MOST_VISITS groups, one for each visit. Neighbours go into different ones."""
    return [things[first::MOST_VISITS] for first in range(min(len(things), MOST_VISITS))]
