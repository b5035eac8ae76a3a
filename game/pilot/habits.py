"""What a pilot does apart from steering. Surveys change these, to compare ways of playing."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Habits:
    shops_for_sets: bool = True
    """If not, it buys at random."""
    family: str = ""
    """The one that it shops for. With none, it goes by what it has."""
    hunts: bool = True
    """If not, it makes straight for each generator."""
