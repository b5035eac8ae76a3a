"""Whether the machine kept a run at full speed."""

import msgspec

from game.simulation.tick_driver import LONGEST_FRAME

HITCHES = 3
"""So many of a run's longest frames are ignored."""
LONGEST_STALL = 1.0
"""Seconds. A longer frame counts as this long: a game that stands still is paused, not slowed."""
SLOWEST = 0.9


class Pace(msgspec.Struct):
    """No frame advances the rules by more than LONGEST_FRAME, so a longer one slows the run."""

    flown: float = 0.0
    real: float = 0.0
    """Seconds that the rules were given, and that this took."""
    hitches: tuple[float, ...] = ()

    def count(self, dt: float) -> None:
        """A frame of flight took this many real seconds."""
        if dt > LONGEST_FRAME:
            frames = sorted((*self.hitches, dt), reverse=True)
            self.hitches, dt = tuple(frames[:HITCHES]), sum(frames[HITCHES:])
        self.flown += min(dt, LONGEST_FRAME)
        self.real += min(dt, LONGEST_STALL)

    @property
    def speed(self) -> float:
        return self.flown / self.real if self.real else 1.0

    @property
    def slowed(self) -> bool:
        return self.speed < SLOWEST
