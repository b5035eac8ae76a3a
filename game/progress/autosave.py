"""Saves a Raid as it is flown, so that it can be continued at the tick where it is left."""

from collections.abc import Set
from secrets import token_hex

from components import Score, ticks
from game.progress.pace import Pace
from game.progress.raids import Raids, SavedRaid, discarding
from game.progress.tracker import Counts
from game.replay import files
from game.replay.format import ReplayError
from game.replay.recorder import Recorder
from game.storage.database import Statement
from systems import the

SAVE_EVERY = ticks(2)
"""At the slowest game speed, this is four real seconds."""


class Autosave:
    def __init__(
        self,
        raids: Raids,
        recorder: Recorder,
        marks: Set[str],
        pace: Pace,
        counts: Counts,
        earlier: SavedRaid | None,
    ) -> None:
        """`marks`, `pace` and `counts` are the attempt's, and change as it goes."""
        self.raids, self.recorder, self.marks, self.pace = raids, recorder, marks, pace
        self.counts = counts
        self.id = token_hex(8)
        """New each time that a Raid is continued, so that two games never write one save."""
        self.replaces = earlier.id if earlier else ""
        self.replay_name = earlier.replay_name if earlier else ""
        self.saved_at = recorder.run.progress.ticks
        self.milestone: object = None

    def follow(self) -> None:
        """After each frame of flight."""
        if self.milestone != self._milestone():
            self.save()
        elif self.recorder.run.progress.ticks - self.saved_at >= SAVE_EVERY:
            self.raids.save_soon(self._snapshot())

    def save(self) -> None:
        """To the disk, before the frame is shown."""
        self.milestone = self._milestone()
        self.raids.save(self._snapshot(), self.replaces)

    def discarding(self) -> list[Statement]:
        return [discarding(self.id), discarding(self.replaces)]

    def _milestone(self) -> object:
        """It changes with what a killed process must not undo: a hit, a clear or a choice."""
        run, seats = self.recorder.run, self.recorder.seats
        # At a stop, each tick is a choice.
        stop = run.progress.ticks if run.stop else None
        return run.stage_start.tally.ticks, stop, [len(seat.hits) for seat in seats]

    def _snapshot(self) -> SavedRaid:
        run = self.recorder.run
        run.enter()
        self.saved_at = run.progress.ticks
        try:
            recording = files.encode(self.recorder.replay())
        except ReplayError:
            recording = b""
        return SavedRaid(
            id=self.id,
            stage=run.stage_start,
            score=int(the(Score).points),
            ticks=run.progress.ticks,
            cleared=bool(run.stop),
            marks=frozenset(self.marks),
            mods=tuple(mod.name for mod in run.mods),
            pace=self.pace,
            counts=self.counts,
            recording=recording,
            replay_name=self.replay_name,
        )
