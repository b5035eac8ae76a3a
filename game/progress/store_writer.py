"""Passes what a person's run changes in its mods' stores on to the saved ones."""

from collections.abc import Collection

from components import ticks
from game.mods.failure import ModError
from game.replay.private_stores import has_stand_ins
from game.simulation.run import Run
from game.storage.store_data import Data, filled
from game.storage.stores import Change, Stores

WRITE_EVERY = ticks(1)


class StoreWriter:
    """It writes only the difference from its last write, so a rewind undoes what was earned.

    A flight in which no tick is flown writes nothing.
    """

    def __init__(self, stores: Stores, run: Run, raid: str = "") -> None:
        """`raid` is the id of the run's save, if it has one."""
        self.stores, self.run = stores, run
        self.raids = (raid,) if raid else ()
        self.written = self._copies()
        """By mod, the run's copy of its store at the last write."""
        self.defaults: dict[str, Data] = {}
        self.noted: set[str] = set()
        """The mods whose files have had a change from this flight."""
        self.first_tick = self.written_at = self.seen_at = run.progress.ticks
        self.ended = False

    def begin_new_run(self) -> None:
        """The keys that a `setup` has added are defaults, and what else has changed is earned."""
        for member in self.run.loaded.mod_members:
            name = member.mod.name
            self.defaults[name] = member.store_after_setup
            self.written[name] = filled(self.run.start.stores.get(name, {}), self.defaults[name])

    def begin_after_rewind(self, crashed: "StoreWriter") -> None:
        self.written |= crashed.written

    def begin_after_continuing(self, raid: str) -> None:
        """A game that was killed may have written its stores earlier or later than its save."""
        for name, copy in self.written.items():
            if (last := self.stores.read(name).raids.get(raid)) is not None:
                self.stores.change(name, Change(last, copy, raids=(raid, *self.raids)))

    def follow(self) -> None:
        """In each frame. It writes once a second of flight, and when the ticks stop."""
        now, seen, self.seen_at = self.run.progress.ticks, self.seen_at, self.run.progress.ticks
        due = now - self.written_at >= WRITE_EVERY or now == seen != self.written_at
        if due and not self.ended:
            self._write()

    def end(self, saved_raids: Collection[str]) -> None:
        """Given the ids of the Raids that can still be continued."""
        if self.run.progress.ticks != self.first_tick:
            self._write(saved_raids)
        self.ended = True

    def _write(self, kept_raids: Collection[str] | None = None) -> None:
        self.written_at = self.run.progress.ticks
        for name, new in self._copies().items():
            old = self.written.setdefault(name, new)
            if new != old or (new and (name not in self.noted or kept_raids is not None)):
                defaults = self.defaults.pop(name, {})
                self.stores.change(name, Change(old, new, defaults, self.raids, kept_raids))
                self.written[name] = new
                self.noted.add(name)

    def _copies(self) -> dict[str, Data]:
        """Each working mod's store, unless it is not JSON or has stand-ins for private text."""
        copies = {}
        for member in self.run.loaded.working_mod_members:
            try:
                copy = member.store.snapshot()
            except ModError:
                continue
            if not has_stand_ins(copy):
                copies[member.mod.name] = copy
        return copies
