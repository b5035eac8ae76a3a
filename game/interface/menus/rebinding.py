"""Choosing the keys, or the gamepad's buttons, for each action."""

from collections.abc import Callable
from functools import partial

from game.input.bindings import name_of, on_device
from game.input.keymap import title_of
from game.interface.widgets import (
    Box,
    Confirm,
    Item,
    Overlay,
    Page,
    Screen,
    face_to_fit,
    footer,
    halo,
    header,
    meter,
    plate,
    write,
)
from game.interface.widgets.theme import BLUE, BODY, MIDDLE, WHITE
from resources.font import BOLD, HEADING, LARGE

NOUNS = {"key": "KEY", "pad": "BUTTON"}
LISTENING_TIME = 5.0
NOTES = {
    "left": "Turns, and fires. It also retries after a crash.",
    "right": "Turns, and fires. It also retries after a crash.",
    "pause": "Escape and {start} always pause.",
    "retry": "After a run: the same cave again.",
    "new": "After a run, or on the title: another cave.",
    "rewind": "After a crash: go back three seconds.",
    "screenshot": "Saves a picture, on any screen.",
    "gif": "Saves the last ten seconds.",
}
ALWAYS = "The menus always answer to the arrows, Enter and Escape, and the d-pad, {a} and {b}."


class Rebinding(Page):
    verb = "ADD"

    def __init__(self, parent: Screen, device: str) -> None:
        self.device, self.keymap, self.heading = device, parent.ui.keymap, f"{NOUNS[device]}S"
        super().__init__(parent)

    def items(self) -> list[Item]:
        pad = self.ui.pad
        buttons = {name: name_of(f"pad:{name}", pad) for name in ("a", "b", "start")}
        items = [
            Item(
                title_of(action),
                Listening(self, action).open,
                NOTES.get(action, "An action of a mod's.").format(**buttons),
                keys=tuple(name_of(each, pad) for each in on_device(controls, self.device)),
                value="" if on_device(controls, self.device) else "NONE",
                other=("REMOVE ONE", partial(self._remove, action)),
            )
            for action, controls in self.keymap.bindings.items()
        ]
        reset = partial(self.keymap.reset, self.device)
        asking = Confirm(
            self, "RESET", f"The {self.heading.lower()} that you chose are lost.", reset
        )
        return [*items, Item("RESET TO THE DEFAULTS", asking.open, ALWAYS.format(**buttons))]

    def press(self, control: str) -> None:
        # The press may have come from a pad with other symbols.
        self.refresh()
        super().press(control)

    def change(self, change: Callable[[], str]) -> None:
        try:
            self.ui.notice(change())
        except ValueError as refusal:
            self.ui.sound("menu_deny")
            self.ui.notice(f"No change: {refusal}.")
        self.refresh()

    def draw(self) -> None:
        self.draw_header()
        plate(self.ui, BODY)
        self.draw_items(BODY.inset(2, 1))
        footer(self.ui, self.menu.item.note, self.prompts())

    def _remove(self, action: str) -> None:
        self.change(partial(self.keymap.remove_last, action, self.device, self.ui.pad))


class Listening(Overlay):
    """Waits for a control. Any other device, Escape, or a few seconds' wait leaves it."""

    typing = True
    BOX = Box(50, 62, 220, 74)

    def __init__(self, page: Rebinding, action: str) -> None:
        super().__init__(page)
        self.page, self.action, self.heading = page, action, page.heading
        self.idle = False

    def press(self, control: str) -> None:
        self.back()
        if control.startswith(self.page.device) and control != "key:escape":
            self.page.change(partial(self.page.keymap.add, self.action, control, self.ui.pad))

    def draw(self) -> None:
        ui, box, name = self.ui, self.BOX, title_of(self.action)
        header(ui, self.heading, self.hue)
        halo(ui, box)
        plate(ui, box, BLUE)
        asking = f"Press a {NOUNS[self.page.device].lower()} for"
        write(ui, asking, MIDDLE, box.top - 17, WHITE, "center", LARGE)
        face = face_to_fit(ui, name, box.width - 11, HEADING, BOLD)
        write(ui, name, MIDDLE, box.top - 42, BLUE.bright, "center", face, box.width - 10)
        meter(ui, Box(MIDDLE - 50, box.y + 12, 100, 6), 1 - self.age / LISTENING_TIME)
        footer(ui, "To change nothing, wait, or press Escape.", {})
        if self.age >= LISTENING_TIME:
            self.back()
