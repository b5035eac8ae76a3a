"""`app.store`: a run's own copy of the progress that a mod keeps."""

import sys
from typing import Any

from game.mods.failure import ModError
from game.mods.mod import Where
from game.storage.store_data import Data, check_value, checked


class Store(Data):
    """A dict that refuses what is not JSON at once, so that the mistake has its line."""

    touched_at: Where | None = None
    """The line that last set a value that is no number, or took a list or a dict to change it."""

    def __getitem__(self, key: str) -> Any:
        value = super().__getitem__(key)
        if isinstance(value, list | dict):
            self._touch()
        return value

    def __setitem__(self, key: str, value: Any) -> None:
        try:
            check_value({key: value})
        except ValueError as error:
            raise ModError(f"app.store {error}") from None
        super().__setitem__(key, value)
        if isinstance(value, list | tuple | dict | str):
            self._touch()

    def setdefault(self, key: str, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
        return self[key]

    def update(self, *given: Any, **named: Any) -> None:
        for key, value in dict(*given, **named).items():
            self[key] = value

    def snapshot(self) -> Data:
        """Raises ModError for all that it may not hold, in the lists and dicts inside it too."""
        try:
            return checked(self)
        except ValueError as error:
            raise ModError(f"app.store {error}", self.touched_at) from None

    def _touch(self) -> None:
        frame = sys._getframe(1)
        while frame.f_code.co_filename == __file__ and frame.f_back:
            frame = frame.f_back
        self.touched_at = frame.f_code.co_filename, frame.f_lineno
