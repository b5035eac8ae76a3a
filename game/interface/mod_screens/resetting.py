"""The row of the Mods screen that resets a mod's store."""

from functools import partial

from game.interface.widgets import Confirm, Item, Screen, caption
from game.progress.session import Session
from game.storage.files import cause_of


def reset_items(page: Screen, session: Session, mod: str) -> list[Item]:
    """One, if the mod has saved anything, whether it is on, off or failed."""
    if not session.player.stores.has(mod):
        return []
    cost = f"{caption(mod)[:30]} starts afresh. Its old file is kept in stores/."
    ask = Confirm(page, "RESET", cost, partial(_reset, page, session, mod))
    return [Item("RESET ITS PROGRESS", ask.open, "Clear all that this mod has saved.", indent=True)]


def _reset(page: Screen, session: Session, mod: str) -> None:
    try:
        session.player.stores.reset(mod)
    except OSError as error:
        page.ui.notice(f"Cannot reset {mod}: {cause_of(error)}.")
    else:
        session.open_run(session.run.start)
