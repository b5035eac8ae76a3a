"""Keeps a person's run and the saved stores of its mods alike."""

from collections.abc import Mapping
from contextlib import closing, suppress

from components import ticks
from game.mods.failure import ModError
from game.replay.background import bookmarked
from game.replay.private_stores import has_stand_ins
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.start import Start
from game.storage.store_data import Data, filled
from game.storage.stores import Change, Stores

WRITE_EVERY = ticks(1)
PAUSE_FRAMES = 10
"""So many frames with no tick are a pause. On a fast display, many a frame has none."""


class StoreWriter:
    """A flight in which no tick is flown writes nothing."""

    def __init__(self, stores: Stores, run: Run) -> None:
        self.stores, self.run = stores, run
        self.saved: Mapping[str, Data] = run.start.stores
        """By mod, the saved store, as far as this flight knows."""
        self.first_tick = self.written_at = self.seen_at = run.progress.ticks
        self.still_frames = 0
        self.ended = False

    def begin_after_rewind(self, crashed: "StoreWriter") -> None:
        """The first write then takes back what the rewind has undone."""
        self.saved = crashed.saved

    def begin_after_continuing(self, recorder: Recorder) -> None:
        """The player may have shopped or flown since the Raid was left: it takes what is saved."""
        saved = self.saved = self.stores.read_all(mod.name for mod in self.run.mods)
        names = [name for name, held in self._snapshots().items() if held != saved.get(name, {})]
        if names:
            defaults = self._after_setup()
            recorder.replace_stores(
                {name: filled(saved.get(name, {}), defaults.get(name, {})) for name in names}
            )

    def follow(self) -> None:
        """In each frame. It writes once a second of flight, and at a pause."""
        now, seen, self.seen_at = self.run.progress.ticks, self.seen_at, self.run.progress.ticks
        self.still_frames = self.still_frames + 1 if now == seen else 0
        wait = 1 if self.still_frames >= PAUSE_FRAMES else WRITE_EVERY
        if now - self.written_at >= wait and not self.ended:
            self._write()

    def end(self) -> None:
        if self.run.progress.ticks != self.first_tick and not self.ended:
            self._write()
        self.ended = True

    def _write(self) -> None:
        self.written_at = self.run.progress.ticks
        for name, new in self._snapshots().items():
            if new != (old := self.saved.get(name, {})) and not has_stand_ins(new):
                self.stores.change(name, Change(old, new))
                self.saved = {**self.saved, name: new}

    def _snapshots(self) -> dict[str, Data]:
        """Each working mod's store, unless it is not JSON."""
        copies = {}
        for member in self.run.loaded.working_mod_members:
            with suppress(ModError):
                copies[member.mod.name] = member.store.snapshot()
        return copies

    def _after_setup(self) -> dict[str, Data]:
        """What each `setup` makes of the saved store. One that was reset lacks the mod's keys."""
        ours, mods = self.run.start, self.run.mods
        start = Start(ours.seed, ours.mode, edition=ours.edition, stores=dict(self.saved))
        with bookmarked(mods), closing(Run(start, mods)) as other:
            return {one.mod.name: one.store_after_setup for one in other.loaded.mod_members}
