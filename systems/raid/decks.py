"""Numbers that differ from one of the Raid's decks to the next."""

from collections.abc import Sequence
from typing import TypeVar

from components import Stage
from systems.world import the

T = TypeVar("T")


def on_this_deck(by_deck: Sequence[T]) -> T:
    """A deck beyond the last entry has that one."""
    return by_deck[min(the(Stage).deck, len(by_deck) - 1)]
