"""Options: each takes effect as it is changed."""

from functools import partial

from game.interface.screens.menu import Item
from game.interface.screens.page import Page
from game.interface.screens.rebinding import Rebinding
from game.interface.screens.widgets import spoken
from game.storage.options import OPTIONS, TABLES

LABELS = {"scale": "WINDOW SCALE", "dead_zone": "STICK DEAD ZONE", "large_text": "LARGER TEXT"}


class OptionsPage(Page):
    heading = "OPTIONS"

    def items(self) -> list[Item]:
        items = []
        for table in TABLES:
            items.append(Item(spoken(table), heading=True))
            items += [self._item(name) for name, each in OPTIONS.items() if each.table == table]
            if table == "controls":
                items.append(
                    Item("KEYS...", partial(self._rebind, "key"), "Change what each key does.")
                )
                items.append(
                    Item(
                        "BUTTONS...", partial(self._rebind, "pad"), "Change the gamepad's buttons."
                    )
                )
        return items

    def _rebind(self, device: str) -> None:
        Rebinding(self.shell, self, device).open()

    def _item(self, name: str) -> Item:
        option, value = OPTIONS[name], getattr(self.shell.options, name)
        item = Item(LABELS.get(name, spoken(name)), note=option.help)
        item.adjust = partial(self._step, name)
        if name == "scale":
            item.value = f"{320 * value}x{180 * value}" if value else "AUTO"
        elif isinstance(option.values, range):
            item.value, item.share = f"{value}%", value / 100
        else:
            item.value = {True: "ON", False: "OFF"}.get(value) or spoken(value)
        return item

    def _step(self, name: str, step: int) -> None:
        values, value = OPTIONS[name].values, getattr(self.shell.options, name)
        if isinstance(values, range):
            # A number stops at its ends, so that a held key never jumps from silent to loud.
            changed = next((each for each in values[::step] if (each - value) * step > 0), value)
        else:
            changed = values[(values.index(value) + step) % len(values)]
        if changed != value:
            self.shell.player.set(name, changed)
