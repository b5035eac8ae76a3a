"""Choosing the keys, or the gamepad's buttons, for each action."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from game.input.bindings import name_of, on_device
from game.input.keymap import title_of
from game.interface.screens.menu import Item
from game.interface.screens.page import Confirm, Overlay, Page
from game.interface.screens.screen import Screen
from game.interface.screens.widgets import MIDDLE, footer
from resources.palette import SILVER, WHITE, YELLOW
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

NOUNS = {"key": "KEY", "pad": "BUTTON"}
PATIENCE = 5.0
NOTES = {
    "left": "Turns, and fires. It also retries after a crash.",
    "right": "Turns, and fires. It also retries after a crash.",
    "pause": "Escape and Start always pause.",
    "retry": "After a run: the same cave again.",
    "new": "After a run, or on the title: another cave.",
    "rewind": "After a crash: go back three seconds.",
    "screenshot": "Saves a picture, on any screen.",
    "gif": "Saves the last ten seconds.",
}


class Rebinding(Page):
    verb = "ADD"

    def __init__(self, shell: "Shell", parent: Screen, device: str) -> None:
        self.device, self.keymap, self.heading = device, shell.player.keymap, f"{NOUNS[device]}S"
        super().__init__(shell, parent)

    def items(self) -> list[Item]:
        items = [
            Item(
                title_of(action),
                Listening(self, action).open,
                NOTES.get(action, "An action of a mod's."),
                ", ".join(map(name_of, on_device(controls, self.device))) or "-",
                other=("REMOVE ONE", partial(self._remove, action)),
            )
            for action, controls in self.keymap.bindings.items()
        ]
        note = "The menus always answer to the arrows, Enter and Escape, and the d-pad, A and B."
        reset = partial(self.keymap.reset, self.device)
        asking = Confirm(self.shell, self, "RESET", f"Your own {self.heading.lower()} go.", reset)
        return [*items, Item("RESET TO THE DEFAULTS", asking.open, note)]

    def change(self, change: Callable[[], str]) -> None:
        try:
            self.message = change()
        except ValueError as refusal:
            self.shell.sound("menu_deny")
            self.message = f"No change: {refusal}."
        self.refresh()

    def _remove(self, action: str) -> None:
        self.change(partial(self.keymap.remove_last, action, self.device))


class Listening(Overlay):
    """Waits for a control. Any other device, Escape, or a few seconds' wait leaves it."""

    typing = True

    def __init__(self, page: Rebinding, action: str) -> None:
        super().__init__(page.shell, page)
        self.page, self.action, self.heading = page, action, page.heading
        self.idle = False

    def press(self, control: str) -> None:
        self.back()
        if control.startswith(self.page.device) and control != "key:escape":
            self.page.change(partial(self.page.keymap.add, self.action, control))

    def draw(self, hud: Canvas) -> None:
        super().draw(hud)
        hud.text(f"PRESS A {NOUNS[self.page.device]} FOR", MIDDLE, 116, WHITE, "center")
        hud.text(title_of(self.action)[:22], MIDDLE, 94, YELLOW, "center", scale=2)
        hud.text(str(ceil(PATIENCE - self.age)), MIDDLE, 74, SILVER, "center")
        footer(hud, "To change nothing, wait, or press Escape.")
        if self.age >= PATIENCE:
            self.back()
