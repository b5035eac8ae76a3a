"""An upgrade's numbers, level by level."""

from collections.abc import Sequence
from typing import TypeVar

from systems.seats import upgrade_level

T = TypeVar("T")

LEVELS = 3


def by_level(name: str, values: Sequence[T]) -> T:
    """The value for the level that the current ship has of an upgrade. The first is level 1's.

    A ship that lacks it gets the first too, and a level past the last value gets that.
    """
    return values[min(max(1, upgrade_level(name)), len(values)) - 1]
