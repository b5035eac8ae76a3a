"""Flies a recording again from the start of a stage, so that the player can take over at a tick."""

from collections.abc import Generator, Sequence

from game.mods.mod import Mod
from game.replay.background import BackgroundWork
from game.replay.format import Replay, ReplayError
from game.replay.playback import Playback
from game.replay.recorder import Recorder


class CatchUp:
    """Give `background` some time in each frame. When it is done, `take` the run."""

    def __init__(self, mods: Sequence[Mod]) -> None:
        self.mods = mods
        self.playback: Playback | None = None
        self.first = self.tick = 0
        """Where the flight begins, and where it is to stop."""
        self.problem: str | None = None
        """Why it did not get there."""
        self.closed = False
        self.background = BackgroundWork(self._fly(), mods)

    def plan(self) -> tuple[Replay, Sequence[Mod], int]:
        """What to fly, with which mods, and to which tick. It may raise ReplayError."""
        raise NotImplementedError

    @property
    def share(self) -> float:
        """How much of the work is done."""
        flown = self.playback.tick - self.first if self.playback else 0
        return flown / max(1, self.tick - self.first)

    def take(self) -> Recorder:
        """A recorder that goes on from the tick. The caller now owns its run."""
        assert self.playback and self.background.done
        playback, self.playback = self.playback, None
        self.background.enter()
        playback.recorder.inherit(playback.replay, playback.tick)
        return playback.recorder

    def close(self) -> None:
        self.closed = True
        self.background.steps.close()
        if self.playback:
            self.playback.close()

    def _fly(self) -> Generator[None, None, None]:
        try:
            replay, mods, self.tick = self.plan()
            self.playback = Playback(replay, mods, self.tick)
            self.first = self.playback.tick
            yield from self.playback.until(self.tick)
        except ReplayError as error:
            self.problem = str(error)
