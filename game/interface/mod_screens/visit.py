"""A visit to one mod's screens: it calls the mod's code, and saves what that does to its store."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

from game.mods.declared import Declared
from game.mods.failure import ModError
from game.progress.session import Session
from game.storage.store_data import Data, filled, overwrite
from game.storage.stores import Change

T = TypeVar("T")


class ScreenFailedError(Exception):
    """The mod has been dropped, and the player is told why. Its screens must close."""


class Visit:
    """The code is that of the title's run, which the player never flies."""

    def __init__(self, session: Session, mod: str) -> None:
        self.session, self.mod, self.stores = session, mod, session.player.stores
        self.saved: Data = session.run.start.stores.get(mod, {})
        """The saved store, as far as this game knows."""
        self.shown: Data = {}
        """The same, with the mod's defaults."""
        if not self.catch_up():
            self._show_saved()

    @property
    def member(self) -> Declared:
        """Under --watch it is another after each reload."""
        member = self.session.run.loaded.member(self.mod)
        if not member or member.failed:
            raise ScreenFailedError
        return member

    def catch_up(self) -> bool:
        """If the saved store has changed, as in a second game, set the mod up again with it."""
        if (saved := self.stores.read(self.mod)) == self.saved:
            return False
        self.saved = saved
        self.session.open_run(self.session.run.start)
        self._show_saved()
        return True

    def call(self, function: Callable[..., T], *arguments: Any, blame: object = None) -> T:
        """The only way into a screen's code. `blame` is the mod's function, if this one is ours."""
        member, run = self.member, self.session.run
        run.enter()
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            run.guard.fail(member, error, blame or function)
            raise ScreenFailedError from None

    def save(self) -> None:
        try:
            new = self.member.store.snapshot()
        except ModError as error:
            self.session.run.guard.fail(self.member, error)
            raise ScreenFailedError from None
        if new != self.shown:
            self.stores.change(self.mod, Change(self.saved, new))
            self.saved = self.shown = new

    def _show_saved(self) -> None:
        """Undo what the start of the title's run did to the store, but for `setup`'s defaults."""
        if member := self.session.run.loaded.member(self.mod):
            self.shown = filled(self.saved, member.store_after_setup)
            overwrite(member.store, deepcopy(self.shown))
