"""For `mods check`: opens a mod's screens with no window, draws them and presses all of each."""

from collections.abc import Sequence
from contextlib import closing

from components import DT
from game.interface.mod_screens.page import ModPage
from game.interface.mod_screens.visit import Visit
from game.interface.shell import Shell
from game.interface.widgets import TextEntry
from game.mods.failure import Failure
from game.mods.mod import Mod
from game.mods.widgets import MOST_LEVELS
from game.storage.report import Reporter
from game.storage.store_data import Data

MOST_ITEMS = 100
"""Of one screen. Each press may add more."""


class Silent(Reporter):
    def tell(self, text: str, brief: str | None = None, details: str | None = None) -> None:
        """The caller reports the failures."""


def try_screens(mods: Sequence[Mod], name: str) -> tuple[list[Failure], dict[str, Data]]:
    """The mod's failures, and `Start.stores` as the presses left it. No file is read or written."""
    with closing(Shell(mods, Silent())) as shell:
        shell.title("check")
        member, failures = shell.session.run.loaded.member(name), []
        for screen in member.screens if member else ():
            failures += _try_screen(shell, name, screen)
        return failures, {name: shell.player.stores.read(name)}


def _try_screen(shell: Shell, mod: str, screen: str) -> list[Failure]:
    page = _opened(shell, mod, screen)
    for index in range(MOST_ITEMS):
        for _ in range(MOST_LEVELS if index < len(page.menu.cards) else 2):
            if index < len(page.items) and shell.screen is page:
                _press(shell, page, index)
            if failures := [one for one in shell.session.run.failures if one.mod == mod]:
                return failures
            if shell.screen is not page:
                page = _opened(shell, mod, screen)
                break
        if index >= len(page.items):
            break
    return []


def _opened(shell: Shell, mod: str, screen: str) -> ModPage:
    shell.title("check")
    page = ModPage(shell.screen, shell.router, Visit(shell.session, mod), screen)
    page.open()
    shell.show(DT)
    return page


def _press(shell: Shell, page: ModPage, index: int) -> None:
    """A card that has only its price in the way is bought, as a richer player could."""
    page.menu.index = index
    card = page.menu.cards[index] if index < len(page.menu.cards) else None
    if card and card.price is not None and not card.is_maxed:
        page.press_with(card.press)
    else:
        page.command("confirm")
    if isinstance(entry := shell.screen, TextEntry):
        entry.text("Any text")
        entry.pick("DONE")
    shell.show(DT)
