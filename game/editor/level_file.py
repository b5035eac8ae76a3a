"""Keeps a level's file up to date, beside any other program that edits it."""

import os
from pathlib import Path

from components.level import Design
from game.editor.history import History
from game.levels.file import parse, read_text, text_of, without_mods, write_level, write_text
from game.levels.limits import LevelError
from game.levels.packs import free_path
from game.storage.files import WriteError
from game.storage.settings.toml_entries import comments_in


class LevelFile:
    def __init__(self, path: Path, new: Design) -> None:
        """`new` stands in if the file is missing or empty. Raises LevelError for a bad one."""
        self.path = path
        self.text = self._read()
        """As it was last read or written."""
        self.loaded = without_mods(parse(self.text) if self.text else new)
        """The level as it was opened, or as another program last wrote it."""
        self.saved = self.loaded
        """The latest level that is safe, in the file or in the spare one."""
        self.spare: Path | None = None
        """A second file, in My levels, which gets the edits that cannot be saved in this one."""
        self.trouble = ""
        """Why the file is not being written."""

    def sync(self, history: History) -> bool:
        """Save our edits, or load another program's as a new step. True if it loaded any."""
        try:
            text = self._read()
            theirs = without_mods(parse(text)) if text and text != self.text else None
        except LevelError as error:
            self._save_aside(history.now, f"{self.path.name}: {error}")
            return False
        if theirs:
            # If both have changed, neither is lost, even if the game ends before an undo.
            self._save_aside(history.now, "")
            self.text, self.loaded, self.saved, self.spare = text, theirs, theirs, None
            reloaded = theirs != history.now
            history.push(theirs)
            return reloaded
        # Edits that went to the spare file go into the real one as soon as they can.
        if history.now != self.saved or (self.trouble and self.spare):
            try:
                self.write(history.now)
            except WriteError as error:
                self._save_aside(history.now, f"{self.path.name} cannot be saved: {error.cause}")
                return False
        self.trouble = ""
        return False

    def write(self, design: Design) -> None:
        """The file's comments are kept, at its top. Raises WriteError."""
        text = "".join(f"{comment}\n" for comment in comments_in(self.text)) + text_of(design)
        write_text(self.path, text)
        self.text, self.saved, self.spare = text, design, None

    def _read(self) -> str:
        if not os.path.lexists(self.path):
            return ""
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path's own test can raise)
            raise LevelError("it is not an ordinary file")
        text = read_text(self.path)
        return text if text.strip() else ""

    def _save_aside(self, design: Design, trouble: str) -> None:
        try:
            if design != self.saved:
                spare = self.spare or free_path(f"{design.name} rescued")
                write_level(spare, design)
                self.spare, self.saved = spare, design
            aside = f". Your work is in My levels, as {self.spare.name}" if self.spare else ""
        except WriteError as error:
            aside = f". YOUR WORK IS NOT SAVED: {error.cause}"
        self.trouble = trouble and trouble + aside
