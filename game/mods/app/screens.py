"""The `app`'s calls for screens of a mod's own, and for progress that lasts."""

from typing import TYPE_CHECKING

from game.mods.app.base import AppBase
from game.mods.declared import ModScreen
from game.names import plain_name
from game.storage.store_data import Data, overwrite
from game.suggest import nearest

if TYPE_CHECKING:
    from game.mods.widgets import Build  # Slow to import.

LAUNCHED = "classic", "daily", "raid"
"""The game's modes that a screen can come before. So can one that its mod has added."""


class ScreenCalls(AppBase):
    @property
    def store(self) -> Data:
        """JSON data that this mod keeps for good. Only a person's run and its screens save it."""
        return self._declared.store

    @store.setter
    def store(self, data: Data) -> None:
        overwrite(self._declared.store, dict(data))

    def add_screen(
        self,
        name: str,
        build: "Build",
        description: str = "",
        icon: str = "",
        listed: bool = True,
        before: str = "",
    ) -> None:
        """Add a screen, which the main menu offers if it is `listed`.

        `build(screen)` yields its widgets, and is called again after each press.
        It also opens, with a button to fly, when the player picks the mode that it comes `before`.
        """
        if not (isinstance(name, str) and plain_name(name) and callable(build)):
            raise TypeError('app.add_screen takes a name and a function: add_screen("shop", shop)')
        name, before = plain_name(name), plain_name(str(before))
        if before not in ("", *(modes := [*LAUNCHED, *self._declared.modes])):
            advice = nearest(before, modes)
            raise ValueError(f"no screen can come before {before!r}: {advice}")
        self._declared.screens[name] = ModScreen(
            name, build, str(description), str(icon), listed, before
        )
