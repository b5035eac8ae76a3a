"""An upgrade's numbers, level by level."""

from collections.abc import Sequence
from typing import TypeVar

from systems.seats import upgrade_level

T = TypeVar("T")

LEVELS = 3


def by_level(name: str, values: Sequence[T]) -> T:
    """The value for the level that the current ship has of an upgrade. The first is level 1's.

    A mod's renamed copy of the row gets the first too.
    """
    return values[max(1, upgrade_level(name)) - 1]
