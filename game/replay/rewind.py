"""Takes a crash back: three seconds, or to the start of its stage if that is nearer."""

from collections.abc import Sequence

from components import ticks
from game.mods.mod import Mod
from game.replay.catch_up import CatchUp
from game.replay.format import Replay
from game.replay.recorder import Recorder

BACK = ticks(3)


class Rewind(CatchUp):
    def __init__(self, replay: Replay, mods: Sequence[Mod]) -> None:
        super().__init__(mods)
        self.replay = replay

    def plan(self) -> tuple[Replay, Sequence[Mod], int]:
        replay, end = self.replay, self.replay.result.ticks
        # Before a Raid took new stores, it had ones that are out of date.
        earliest = max([replay.tick_of(replay.start_before(end)), *replay.new_stores])
        return replay, self.mods, max(end - BACK, earliest)

    def take(self) -> Recorder:
        recorder = super().take()
        recorder.rewinds += 1
        return recorder
