"""Options: each takes effect as it is changed."""

from functools import partial

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from game.interface.menus.previews import PREVIEWS
from game.interface.menus.rebinding import Rebinding
from game.interface.widgets import (
    Box,
    Item,
    Page,
    Screen,
    Tab,
    blueprint,
    caption,
    cycled,
    draw_tabs,
    header,
)
from game.interface.widgets.theme import BLUE
from game.progress.player import Player
from game.storage.settings.options import OPTIONS, TABLES

LABELS = {"scale": "WINDOW SCALE", "dead_zone": "DEAD ZONE", "large_text": "LARGER TEXT"}
PITCH = 21
TABS = [Tab(caption(table), f"icon_{table}") for table in TABLES]


class OptionsPage(Page):
    """One list, shown a tab at a time: left and right change a value, so down leads to the next."""

    heading, picture, hue = "OPTIONS", "ui_console", BLUE

    def __init__(self, parent: Screen, player: Player) -> None:
        self.player = player
        super().__init__(parent)

    def items(self) -> list[Item]:
        controls = TABLES.index("controls")
        bindings = [
            Item(label, partial(self._rebind, device), note, value="▶", group=controls)
            for device, label, note in (
                ("key", "KEYS", "Change what each key does."),
                ("pad", "BUTTONS", "Change the gamepad's buttons."),
            )
        ]
        return sorted([*map(self._item, OPTIONS), *bindings], key=lambda item: item.group)

    def command(self, command: str) -> None:
        if command == "other":
            self.turn_to((self.menu.item.group + 1) % len(TABS))
        else:
            super().command(command)

    def turn_to(self, tab: int) -> None:
        self.ui.sound("menu_tab")
        self.menu.index = self._on_tab(tab).start

    def prompts(self) -> dict[str, str]:
        return self.menu.prompts() | {"other": "NEXT TAB", "back": "BACK"}

    def draw_header(self) -> None:
        left = header(self.ui, self.heading, self.hue) + 6
        draw_tabs(self.ui, TABS, self.menu.item.group, left, self.turn_to)

    def draw_items(self, box: Box) -> None:
        tab, box = self.menu.item.group, box.inset(1, 2)
        rows = self._on_tab(tab)
        self.menu.draw(box, PITCH, rows)
        if preview := PREVIEWS.get(TABLES[tab]):
            rest = Box(box.x + 1, box.y + 1, box.width - 2, box.height - PITCH * len(rows) - 3)
            blueprint(self.ui, rest, self.hue)
            preview(self.ui, rest)

    def _on_tab(self, tab: int) -> range:
        indices = [index for index, item in enumerate(self.menu.items) if item.group == tab]
        return range(indices[0], indices[-1] + 1)

    def _rebind(self, device: str) -> None:
        Rebinding(self, device).open()

    def _item(self, name: str) -> Item:
        option, value = OPTIONS[name], getattr(self.player.options, name)
        item = Item(LABELS.get(name, caption(name)), note=option.help)
        item.adjust, item.group = partial(self._step, name), TABLES.index(option.table)
        if name == "scale":
            item.value = f"{CANVAS_WIDTH * value}x{CANVAS_HEIGHT * value}" if value else "AUTO"
        elif isinstance(option.values, range):
            item.value, item.share = f"{value}%", value / 100
        elif isinstance(value, bool):
            item.value, item.switch = "ON" if value else "OFF", value
        else:
            item.value = caption(value)
        return item

    def _step(self, name: str, step: int) -> None:
        values, value = OPTIONS[name].values, getattr(self.player.options, name)
        if isinstance(values, range):
            # A number stops at its ends, so that a held key never jumps from silent to loud.
            changed = next((each for each in values[::step] if (each - value) * step > 0), value)
        else:
            changed = cycled(value, values, step)
        if changed != value:
            self.player.set(name, changed)
            if OPTIONS[name].table == "picture" and isinstance(value, bool):
                # High contrast repaints the whole page, which quick presses could make flash.
                self.ui.fade.start()
