"""The player's saved stores. A writer gives its change, and leaves other values alone."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from game.storage import store_file
from game.storage.files import cause_of
from game.storage.store_data import Data, checked, merged
from game.storage.store_file import DamagedError


@dataclass(frozen=True)
class Change:
    old: Data
    new: Data


class Stores:
    """One thread does the work, in order. `tell` is called from it."""

    def __init__(self, tell: Callable[[str], object], on_disk: bool) -> None:
        """Unless it is `on_disk`, every store begins empty, and lasts as long as this object."""
        self.tell, self.on_disk = tell, on_disk
        self.unwritten: dict[str, list[Change]] = {}
        self.worker = ThreadPoolExecutor(1, "stores")

    def read(self, mod: str) -> Data:
        """With every change made so far, by this game or by another."""
        return self.worker.submit(self._read, mod).result()

    def read_all(self, mods: Iterable[str]) -> dict[str, Data]:
        """By mod, those that are not empty."""
        return {mod: data for mod in mods if (data := self.read(mod))}

    def change(self, mod: str, change: Change) -> None:
        """The frame does not wait for the disk. What cannot be written goes with the next."""
        self.worker.submit(self._change, mod, change)

    def reset(self, mod: str) -> Path | None:
        """Gives the file in which the old store is kept, if there was one. Raises OSError."""
        return self.worker.submit(self._reset, mod).result()

    def has(self, mod: str) -> bool:
        """Whether there is anything to reset."""
        return mod in self.unwritten or (self.on_disk and os.path.lexists(store_file.path_of(mod)))

    def close(self) -> None:
        self.worker.shutdown()
        for mod in list(self.unwritten):
            self._write(mod)

    def _read(self, mod: str) -> Data:
        saved, name = Data(), _name(mod)
        try:
            saved = store_file.read(mod) if self.on_disk else saved
        except DamagedError as error:
            self.tell(f"{name} is damaged: {error}. Until you mend it, its mod starts afresh.")
        except OSError as error:
            self.tell(f"{name} cannot be read, and is left as it is: {cause_of(error)}.")
        return self._with_unwritten(mod, saved)

    def _change(self, mod: str, change: Change) -> None:
        changes = self.unwritten.setdefault(mod, [])
        if changes and changes[-1].new == change.old:
            change = Change(changes.pop().old, change.new)
        changes.append(change)
        self._write(mod)

    def _write(self, mod: str) -> None:
        if not self.on_disk:
            return
        try:
            with store_file.locked():
                saved = self._read_or_set_aside(mod)
                if (changed := self._with_unwritten(mod, saved)) != saved:
                    store_file.write(mod, changed)
            del self.unwritten[mod]
        except OSError as error:
            self.tell(f"Cannot save {_name(mod)}: {cause_of(error)}.")

    def _read_or_set_aside(self, mod: str) -> Data:
        try:
            return store_file.read(mod)
        except DamagedError:
            kept = store_file.set_aside(mod)
            self.tell(f"{_name(mod)} was damaged, and is kept as {kept.name}.")
            return {}

    def _with_unwritten(self, mod: str, saved: Data) -> Data:
        for change in self.unwritten.get(mod, ()):
            try:
                saved = checked(merged(saved, change.old, change.new))
            except ValueError as error:
                self.tell(f"A change to {_name(mod)} is left out: a store {error}.")
        return saved

    def _reset(self, mod: str) -> Path | None:
        self.unwritten.pop(mod, None)
        if not self.has(mod):
            return None
        with store_file.locked():
            return store_file.set_aside(mod, "reset")


def _name(mod: str) -> str:
    return f"stores/{store_file.path_of(mod).name}"
