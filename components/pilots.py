"""How quick and how exact the computer's pilots are."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reflexes:
    """For the game's own way of flying, in seconds."""

    interval: float
    """Between decisions, from 0.05 to 1."""
    timing_error: float = 0.0
    """The standard deviation of a press's timing, from 0 to 1."""

    def __post_init__(self) -> None:
        if not (0.05 <= self.interval <= 1 and 0 <= self.timing_error <= 1):
            raise ValueError(
                f"{self} is in seconds: an interval from 0.05 to 1, and an error from 0 to 1"
            )


SEEING = {
    "casual": Reflexes(0.25, 0.06),
    "steady": Reflexes(0.2, 0.04),
    "expert": Reflexes(0.15, 0.02),
}
"""The reflexes of the game's pilots that look at the screen, by name."""
