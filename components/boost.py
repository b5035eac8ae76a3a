"""A change to one number, as an upgrade or an alert makes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from components.tuning import Tuning


@dataclass(frozen=True)
class Boost:
    """Changes a number of Tuning. An upgrade's does so at each level, for its own ship alone."""

    number: str
    times: float = 1
    plus: float = 0
    levels: Sequence[int] = ()
    """If any are given, only these levels of an upgrade change it."""

    def applied(self, value: float, repeats: int = 1) -> float:
        """A number that is whole is rounded, after the last repeat."""
        for _ in range(repeats):
            value = value * self.times + self.plus
        return round(value) if Tuning.__annotations__[self.number].__origin__ is int else value
