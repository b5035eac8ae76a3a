"""scores.db, for a game that must never wait for it and never lose a result.

Reads come from a copy in memory. A write changes that copy at once, and then the file. If the file
is locked or cannot be written, the write waits, and a thread tries it again until it is stored.
"""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Lock, Thread

from game.storage.database.file import DatabaseFile
from game.storage.database.schema import (
    VERSION,
    NewerError,
    Statement,
    checked_copy,
    commit,
    empty_database,
    is_busy,
    is_damage,
)
from game.storage.database.waiting import WaitingFile
from game.storage.files import cause_of
from game.words import counted

__all__ = ["VERSION", "Database", "Statement"]

RETRY_EVERY = 0.2
"""Seconds."""
PATIENCE = 1.0
"""Seconds of a lock before the player is told of it, and that closing waits for one."""


@dataclass(eq=False)
class Write:
    statements: Sequence[Statement]
    key: str | None = None


class Database:
    """With no path, it remembers until it is closed. `tell` may be called from its thread."""

    def __init__(self, path: Path | None, tell: Callable[[str], object]) -> None:
        self.tell = tell
        self.file = DatabaseFile(path) if path else None
        self.waiting_file = WaitingFile(path) if path else None
        self.memory = empty_database()
        self.waiting: list[Write] = []
        """In memory, but not yet in the file."""
        self.memory_lock = Lock()
        """For `memory`, `waiting` and `thread`. It is never held while the disk is used."""
        self.file_lock = Lock()
        self.thread: Thread | None = None
        self.closed = Event()
        self.busy_since: float | None = None
        self.trouble = ""
        """What the player was last told, since the file last took a write."""
        self._load()

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        """Sees all that was written here, stored or not, and what other games have stored."""
        if self.file_lock.acquire(blocking=False):
            try:
                self._sync(store=False)
            finally:
                self.file_lock.release()
        try:
            with self.memory_lock:
                return self.memory.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self.tell(f"Cannot read the scores: {error}.")
            return []

    def write(self, *statements: Statement) -> bool:
        """All of them or none. True if they, and all before them, are now safe in the file."""
        if statements and not self._accept(Write(statements)):
            return False
        with self.file_lock:
            stored = self._sync(store=True)
        self._store_in_background()
        return stored

    def write_soon(self, key: str, *statements: Statement) -> None:
        """A write that the frame does not wait for. It replaces one that waits with this key."""
        self._accept(Write(statements, key))
        self._store_in_background()

    def close(self) -> None:
        """What cannot be stored now is stored by a later launch."""
        if self.closed.is_set():
            return
        self.closed.set()
        if thread := self.thread:
            thread.join()
        deadline = time.monotonic() + PATIENCE
        while self.waiting and not self._sync(store=True):
            if self.busy_since is None or time.monotonic() > deadline:
                break
            time.sleep(RETRY_EVERY / 10)
        if self.waiting and self._keep_waiting():
            self.tell("The latest scores are kept beside scores.db, for the next launch to store.")
        self._stop_using_file()
        self.waiting_file = None
        self.memory.close()

    def _load(self) -> None:
        self._sync(store=False)
        if self.file and self.busy_since is not None:
            with suppress(sqlite3.Error):
                self._remember(self.file.copy_despite_lock())
        if self.waiting_file and self.waiting_file.adopt(self._accept_old, self.tell):
            self.write()

    def _accept_old(self, statements: Sequence[Statement]) -> bool:
        return self._accept(Write(statements))

    def _accept(self, write: Write) -> bool:
        try:
            with self.memory_lock:
                commit(self.memory, write.statements)
                if self.waiting_file:
                    kept = [old for old in self.waiting if not write.key or old.key != write.key]
                    self.waiting = [*kept, write]
        except sqlite3.Error as error:
            self.tell(f"Cannot save scores: {error}.")
            return False
        return True

    def _store_in_background(self) -> None:
        with self.memory_lock:
            if self.waiting and not self.thread:
                self.thread = Thread(target=self._retry, name="scores", daemon=True)
                self.thread.start()

    def _retry(self) -> None:
        while not self.closed.is_set():
            with self.file_lock:
                stored = self._sync(store=True)
                if not stored:
                    self._keep_waiting()
            with self.memory_lock:
                if not (self.waiting and self.file):
                    self.thread = None
                    return
            if not stored:
                self.closed.wait(RETRY_EVERY)

    def _sync(self, store: bool) -> bool:
        """Take up what others stored, and perhaps store what waits. False if the file refused."""
        if not (file := self.file):
            return False
        try:
            try:
                self._exchange(file, store)
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                self._repair(file)
                self._exchange(file, store)
        except (OSError, sqlite3.Error) as error:
            self._refused(file, error)
            return False
        if store or not self.waiting:
            self.busy_since = None
        return True

    def _exchange(self, file: DatabaseFile, store: bool) -> None:
        if copy := file.copy_if_changed():
            self._remember(copy)
        if store and (writes := self.waiting):
            file.commit(_statements_of(writes))
            with self.memory_lock:
                self.waiting = [write for write in self.waiting if write not in writes]
            self.trouble = ""
            if not self.waiting or (self.waiting_file and self.waiting_file.saved):
                self._keep_waiting()

    def _remember(self, copy: sqlite3.Connection) -> None:
        """Read from this copy of the file from now on."""
        with self.memory_lock:
            commit(copy, _statements_of(self.waiting))
            self.memory.close()
            self.memory = copy

    def _repair(self, file: DatabaseFile) -> None:
        with self.memory_lock:
            remembered = checked_copy(self.memory)
        with closing(remembered):
            damaged, sound = file.salvage(remembered)
        runs = sound.execute("SELECT count(*) FROM runs").fetchone()[0]
        rescued = f"All that could be read is carried over, with {counted(runs, 'run')}."
        try:
            kept = file.replace(damaged, sound)
        except OSError:
            self.tell(f"{file.path.name} is damaged, and cannot be repaired. {rescued}")
            self._stop_using_file()
            raise
        finally:
            self._remember(sound)
        if kept:
            self.tell(f"{file.path.name} was damaged, and is kept as {kept.name}. {rescued}")
        else:
            advice = rescued if runs else "Scores start afresh, unless you have a backup."
            self.tell(f"{file.path.name} was damaged: it was empty. {advice}")

    def _refused(self, file: DatabaseFile, error: Exception) -> None:
        if is_busy(error):
            self.busy_since = self.busy_since or time.monotonic()
            if not self.waiting or time.monotonic() - self.busy_since < PATIENCE:
                return
            trouble = f"Another program has locked {file.path.name}. Scores wait until it is free."
        else:
            self.busy_since = None
            trouble = f"Cannot save scores: {cause_of(error)} ({file.path})."
        if isinstance(error, NewerError):
            self._stop_using_file()
            self.waiting_file = None
        if trouble != self.trouble:
            self.trouble = trouble
            self.tell(trouble)

    def _keep_waiting(self) -> bool:
        return bool(self.waiting_file and self.waiting_file.save(_statements_of(self.waiting)))

    def _stop_using_file(self) -> None:
        if self.file:
            self.file.close()
        self.file = None


def _statements_of(writes: Sequence[Write]) -> list[Statement]:
    return [statement for write in writes for statement in write.statements]
