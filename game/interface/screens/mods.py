"""Mods: switching them on and off, their settings and their errors."""

from dataclasses import replace
from functools import partial

from game.interface.screens.menu import Item
from game.interface.screens.page import Page
from game.interface.screens.text_entry import TextEntry
from game.interface.screens.widgets import spoken
from game.mods.declared import Setting, Value
from game.mods.finding import in_order, known_mods, with_needs
from game.mods.mod import Mod
from game.names import typed
from game.storage.home import home
from game.storage.settings import Settings
from resources.palette import LIME, PINK, SILVER


class ModsPage(Page):
    heading = "MODS"
    verb = "EDIT"

    def items(self) -> list[Item]:
        shell = self.shell
        on = {mod.name: mod for mod in shell.session.mods}
        members = {member.mod.name: member for member in shell.session.run.loaded.members}
        errors = shell.mod_errors | {
            each.mod: each.brief() for each in shell.session.run.loaded.failures
        }
        items = []
        for name, mod in sorted((known_mods(Settings()) | on).items()):
            item = Item(spoken(name), note=mod.description or "It has no description.")
            item.adjust = partial(self._switch, mod, name not in on)
            item.value, item.color = ("ON", LIME) if name in on else ("OFF", SILVER)
            if name in on and name in errors:
                item.value, item.color, item.note = "FAILED", PINK, errors[name]
            items.append(item)
            if name in members:
                items += [self._setting(mod, *pair) for pair in members[name].settings.items()]
        note = f"Put them in {home() / 'mods'}. A mod is Python, and runs with your rights."
        return [*items, Item("ADD YOUR OWN", note=note)]

    def _setting(self, mod: Mod, name: str, setting: Setting) -> Item:
        value, default = setting.value, setting.default
        change = partial(self._set, mod, name)
        item = Item(f"   {spoken(name)}", note=setting.help or f"By default, {default}.")
        item.value = ("ON" if value else "OFF") if isinstance(value, bool) else str(value)
        item.other = "DEFAULT", partial(change, default)
        if isinstance(value, bool):
            item.adjust = lambda step: change(not value)
            return item
        if not isinstance(value, str):
            size = abs(float(default)) / 10 or 1
            size = max(1, round(size)) if isinstance(default, int) else size
            item.adjust = lambda step: change(round(value + step * size, 6))
        entry = TextEntry(self.shell, self, spoken(name), change, str(value), 200, item.note)
        item.choose = entry.open
        return item

    def _set(self, mod: Mod, name: str, value: Value) -> None:
        member = next(
            each for each in self.shell.session.run.loaded.members if each.mod.name == mod.name
        )
        try:
            value = typed(value, type(member.settings[name].default))
        except ValueError as error:
            self.message = f"No change: {error}."
            return
        self.shell.player.save("mods", mod.name, name, value=value)
        self._use(replace(mod, settings={**mod.settings, name: value}), True)

    def _switch(self, mod: Mod, on: bool, step: int) -> None:
        for each in with_needs([mod], known_mods(Settings()))[::-1] if on else [mod]:
            if each.source != "--mod":
                self.shell.player.save("mods", each.name, "enabled", value=on)
            self._use(each, on)

    def _use(self, mod: Mod, on: bool) -> None:
        """Load the mods again, in the order in which the next launch will."""
        shell = self.shell
        mods = [each for each in shell.session.mods if each.name != mod.name] + [mod] * on
        shell.session.mods = in_order(
            sorted(mods, key=lambda each: (each.source == "--mod", each.name))
        )
        shell.mod_errors.pop(mod.name, None)
        shell.session.open_run(shell.session.run.start)
