"""A replay flown in real time, for the window or for a GIF."""

from game.replay.background import CavesAhead
from game.replay.playback import Playback
from game.simulation.tick_driver import TickDriver

AFTERMATH = 1.6
"""Seconds for which a run's end is shown."""
FASTEST_AT_STOPS = 2
"""The top speed of playback in a shop or on the map. Screens that changed faster would flash."""


class ReplayDriver(TickDriver):
    def __init__(self, playback: Playback, hold: float = 0.0) -> None:
        """Between stages, it waits `hold` seconds before each choice, for a viewer to see it."""
        super().__init__(playback.run)
        self.playback, self.hold = playback, hold
        self.held = 0.0
        self.caves_ahead: CavesAhead | None = None

    @property
    def left(self) -> bool:
        """A run that was left stands still at its end; a crash or a win plays out."""
        return self.playback.over and self.run.outcome == "running"

    @property
    def next_choice(self) -> int | None:
        """What seat 1 is about to choose, if the run is at a stop."""
        pressed = self.playback.replay.presses.get(self.playback.tick)
        return pressed.choice if pressed and self.run.stop else None

    @property
    def waiting(self) -> bool:
        return self.left or (self.next_choice is not None and self.held < self.hold)

    def advance(self, dt: float) -> None:
        if self.waiting:
            self.held += dt * min(self.speed, FASTEST_AT_STOPS)
            self.caves_ahead = self.caves_ahead or CavesAhead(self.run)
            self.caves_ahead.work()
        super().advance(dt)

    def tick(self) -> None:
        self.held, self.caves_ahead = 0.0, None
        if self.playback.over:
            self.run.step()
        else:
            self.playback.step()
