"""Flies a crashed run again from its stage's start, to three seconds before the crash."""

from collections.abc import Generator, Sequence

from components import ticks
from game.mods.mod import Mod
from game.replay.background import BackgroundWork
from game.replay.format import Replay, ReplayError
from game.replay.playback import Playback
from game.simulation.tick_driver import TickDriver

BACK = ticks(3)


class Rewind:
    def __init__(self, replay: Replay, mods: Sequence[Mod]) -> None:
        self.replay = replay
        end = replay.result.ticks
        self.tick = max(end - BACK, replay.tick_of(replay.start_before(end)))
        self.playback: Playback | None = None
        self.problem: str | None = None
        self.background = BackgroundWork(self._fly(mods), mods)

    @property
    def share(self) -> float:
        """How much of the work is done."""
        first = self.replay.tick_of(self.replay.start_before(self.tick))
        return (self.playback.tick - first) / max(1, self.tick - first) if self.playback else 0.0

    def take(self) -> TickDriver:
        """Once the work is done: the flight, with a recording that goes on from there."""
        assert self.playback and self.background.done
        playback, self.playback = self.playback, None
        self.background.enter()
        driver = TickDriver(playback.run)
        driver.recorder = playback.recorder
        driver.recorder.inherit(self.replay, self.tick)
        driver.recorder.rewinds += 1
        return driver

    def close(self) -> None:
        if self.playback:
            self.playback.close()

    def _fly(self, mods: Sequence[Mod]) -> Generator[None, None, None]:
        try:
            self.playback = Playback(self.replay, mods, self.tick)
            yield from self.playback.until(self.tick)
        except ReplayError as error:
            self.problem = str(error)
