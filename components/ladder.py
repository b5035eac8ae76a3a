"""The Raid's ladder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from components.boost import Boost


@dataclass(frozen=True)
class Alert:
    """One rung of the ladder, from 1. Its rule holds there and on every rung above."""

    rung: int
    name: str
    line: str
    boosts: Sequence[Boost] = ()
    """Each changes a number of Tuning, for the whole run."""
    on: Mapping[type, Callable[[Any], object]] = field(default_factory=dict)
