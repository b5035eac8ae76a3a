"""A replay flown in real time, for the window or for a GIF."""

from game.replay.playback import Playback
from game.simulation.tick_driver import TickDriver

AFTERMATH = 1.6
"""Seconds for which a run's end is shown."""


class ReplayDriver(TickDriver):
    def __init__(self, playback: Playback) -> None:
        super().__init__(playback.run)
        self.playback = playback

    @property
    def waiting(self) -> bool:
        """A run that was left stands still at its end; a crash or a win plays out."""
        return self.playback.over and self.run.outcome == "running"

    def tick(self) -> None:
        if self.playback.over:
            self.run.step()
        else:
            self.playback.step()
