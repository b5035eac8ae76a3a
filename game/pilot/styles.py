"""How a pilot flies for its build: each family of upgrades rewards a way of turning."""

from dataclasses import astuple, dataclass
from functools import cache

import numpy as np

from components import SET_SIZES
from game.pilot.chart import Flags, Floats, Ints
from systems import family_count

LONG_FLIGHT = 0.6
QUICK = 0.35
STREAK = 0.25, 1.0
"""Seconds between two turns: of a long flight, of a zigzag, and of a spin on the move."""
SKIM = 6.0, 10.0
BRUSH = 9.0, 24.0
"""Pixels from the ship: to rock or a bug that it skims, and to a bug that a drone can reach."""
WALL_RANGE = np.array([12.0, 24.0, 36.0, 48.0])[:, None]
CROWD = 28.0
"""Bugs within so many pixels of each other are a crowd."""


@dataclass(frozen=True)
class Style:
    """Costs and rewards, in pixels of route."""

    patience: float = 0.0
    """The cost of a turn that cuts a long flight short."""
    reversal: float = 0.0
    """How much less a quick turn back costs than any other."""
    streak: float = 0.0
    """The same, for a further turn to the same side."""
    skimming: float = 0.0
    """The reward for each second spent close to rock or to a bug."""
    banking: float = 0.0
    """For a shot at rock close by."""
    daring: float = 0.0
    """The share of a turn's cost that it overlooks, below top speed."""
    crowds: float = 0.0
    """The share of a kill's reward that is added for each bug beside the target."""
    brushing: float = 0.0
    """For each second with a bug in reach."""

    def turn_cost(self, side: Ints, last: Ints, since: Floats) -> Floats:
        """For each plan, of a turn to a side, so many seconds after one to the `last` side."""
        reverses = (side == -last) & (since <= QUICK)
        spins = (side == last) * _within(since, STREAK)
        cost = self.patience * (since < LONG_FLIGHT) + self.reversal * (0.5 - reverses)
        return np.asarray(cost + self.streak * (0.5 - spins))

    def flight_reward(self, to_rock: Floats, to_thing: Floats | float) -> Floats:
        """For each plan, of a second at these gaps."""
        skims = _within(np.minimum(to_rock, to_thing), SKIM)
        return np.asarray(self.skimming * skims + self.brushing * _within(to_thing, BRUSH))


STYLES = {
    "straight": Style(patience=30),
    "zigzag": Style(reversal=44),
    "spin": Style(streak=44),
    "graze": Style(skimming=110),
    "bank": Style(banking=18),
    "redline": Style(daring=0.7),
    "blast": Style(crowds=0.2),
    "escort": Style(brushing=50),
}
"""By family, for a full set."""


def style_now() -> Style | None:
    """Each family counts for as much of a set as the ship has, from two upgrades on."""
    least, full = SET_SIZES
    counts = ((style, min(family_count(family), full)) for family, style in STYLES.items())
    return _blend(*((style, count) for style, count in counts if count >= least))


@cache
def _blend(*counts: tuple[Style, int]) -> Style | None:
    shares = [np.array(astuple(style)) * count / SET_SIZES[-1] for style, count in counts]
    return Style(*np.sum(shares, axis=0).tolist()) if shares else None


def neighbours(x: Floats, y: Floats) -> Ints:
    """For each place, how many of the others are in its crowd."""
    near = (np.abs(x - x[:, None]) < CROWD) & (np.abs(y - y[:, None]) < CROWD)
    return np.asarray(near.sum(axis=1) - 1)


def _within(values: Floats | float, span: tuple[float, float]) -> Flags:
    return np.asarray((span[0] <= values) & (values <= span[1]))
