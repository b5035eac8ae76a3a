"""Brings a saved Raid back to the tick where it was left."""

from collections.abc import Sequence

from game.mods.mod import Mod
from game.progress.raids import SavedRaid
from game.replay import files
from game.replay.catch_up import CatchUp
from game.replay.format import Replay, ReplayError
from game.replay.mods import mods_among
from game.replay.recorder import INTERRUPTED


class Continuing(CatchUp):
    """It flies with the Raid's own settings, whatever the player has changed since."""

    def __init__(self, raid: SavedRaid, switched_on: Sequence[Mod]) -> None:
        super().__init__(switched_on)
        self.raid = raid

    def plan(self) -> tuple[Replay, Sequence[Mod], int]:
        replay = _recording(self.raid)
        tick = self.raid.ticks - replay.starts[0].tally.ticks
        return replay, mods_among(replay, self.mods), tick


def _recording(raid: SavedRaid) -> Replay:
    """Raises ReplayError unless it reaches the stage at which the Raid was left."""
    try:
        replay = files.decode(raid.recording)
    except ReplayError:
        raise ReplayError("its recording cannot be read") from None
    if replay.cut not in (None, INTERRUPTED) or replay.starts[-1].tally != raid.stage.tally:
        raise ReplayError(f"its recording ended where {replay.cut or 'the game stopped'}")
    if replay.starts[-1].stores != raid.stage.stores:
        raise ReplayError("the text of a mod's store is gone from mod-texts/")
    return replay
