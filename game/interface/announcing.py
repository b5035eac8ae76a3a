"""Notices of what the player has just earned."""

from game.interface.symbols import badge
from game.interface.widgets import Ui, caption
from game.progress.awarding import name_of

SHOWN_FOR = 2.5


def announce(ui: Ui, unshown: list[str]) -> None:
    """Take achievements that have just been earned out of the list, and show them."""
    while unshown:
        name = name_of(unshown.pop())
        ui.notice(f"Achieved: {caption(name)}", SHOWN_FOR, badge(name, ui.frame.art))
        ui.sound("achievement")


def announce_ships(ui: Ui, unshown: list[str]) -> None:
    """The same, for ships that have just been opened."""
    while unshown:
        ui.notice(f"New ship in the hangar: {caption(unshown.pop())}", SHOWN_FOR, "hull_icon")
        ui.sound("achievement")
