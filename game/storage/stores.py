"""The player's saved stores. A writer gives its change, so that it never undoes another's."""

import os
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.storage import store_file
from game.storage.files import cause_of
from game.storage.store_data import Data, checked, filled, merged
from game.storage.store_file import DamagedError, Saved


@dataclass(frozen=True)
class Change:
    old: Data
    new: Data
    defaults: Data = field(default_factory=dict)
    """For the keys that the saved store lacks."""
    raids: tuple[str, ...] = ()
    """The ids of the saved Raids whose copy of the store is now `new`."""
    kept_raids: Collection[str] | None = None
    """If it is given, the copies of all other Raids are forgotten."""


class Stores:
    """One thread does the work, in order. `tell` is called from it."""

    def __init__(self, tell: Callable[[str], object], on_disk: bool) -> None:
        """Unless it is `on_disk`, every store begins empty, and lasts as long as this object."""
        self.tell, self.on_disk = tell, on_disk
        self.unwritten: dict[str, list[Change]] = {}
        self.worker = ThreadPoolExecutor(1, "stores")

    def read(self, mod: str) -> Saved:
        """With every change made so far, by this game or by another."""
        return self.worker.submit(self._read, mod).result()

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

    def _read(self, mod: str) -> Saved:
        saved, name = Saved(data={}), _name(mod)
        try:
            saved = store_file.read(mod) if self.on_disk else saved
        except DamagedError as error:
            self.tell(f"{name} is damaged: {error}. Until you mend it, its mod starts afresh.")
        except OSError as error:
            self.tell(f"{name} cannot be read, and is left as it is: {cause_of(error)}.")
        return self._with_unwritten(mod, saved)

    def _change(self, mod: str, change: Change) -> None:
        changes = self.unwritten.setdefault(mod, [])
        if changes and (changes[-1].new, changes[-1].raids) == (change.old, change.raids):
            last = changes.pop()
            change = replace(change, old=last.old, defaults=last.defaults)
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

    def _read_or_set_aside(self, mod: str) -> Saved:
        try:
            return store_file.read(mod)
        except DamagedError:
            kept = store_file.set_aside(mod)
            self.tell(f"{_name(mod)} was damaged, and is kept as {kept.name}.")
            return Saved(data={})

    def _with_unwritten(self, mod: str, saved: Saved) -> Saved:
        for change in self.unwritten.get(mod, ()):
            try:
                data = checked(merged(filled(saved.data, change.defaults), change.old, change.new))
            except ValueError as error:
                self.tell(f"A change to {_name(mod)} is left out: a store {error}.")
                continue
            raids, kept = saved.raids | dict.fromkeys(change.raids, change.new), change.kept_raids
            raids = {raid: copy for raid, copy in raids.items() if kept is None or raid in kept}
            saved = Saved(data=data, raids=raids)
        return saved

    def _reset(self, mod: str) -> Path | None:
        self.unwritten.pop(mod, None)
        if not self.has(mod):
            return None
        with store_file.locked():
            return store_file.set_aside(mod, "reset")


def _name(mod: str) -> str:
    return f"stores/{store_file.path_of(mod).name}"
