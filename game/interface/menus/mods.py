"""Mods: switching them on and off, their settings, their errors, and what cannot load."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.interface.menus.adding_mod import offer_mods
from game.interface.mod_screens.resetting import reset_items
from game.interface.symbols import sprite_or
from game.interface.widgets import Item, Page, Screen, TextEntry, caption, header_note
from game.interface.widgets.theme import GREEN, ORANGE, PINK
from game.mods.declared import Setting, Value
from game.mods.finding import known_mods, switched, trouble_with, with_needs
from game.mods.folder import mods_folder, strays
from game.mods.mod import Mod
from game.mods.settings import accepted, allowed, stepped
from game.progress.session import Session
from game.storage.settings import Settings
from game.words import sentence


class ModsPage(Page):
    heading, picture, hue, verb = "MODS", "ui_workbench", GREEN, "EDIT"

    def __init__(self, parent: Screen, session: Session, errors: dict[str, str]) -> None:
        """`errors` are those of earlier runs, by mod."""
        self.session, self.errors = session, errors
        super().__init__(parent)

    def items(self) -> list[Item]:
        loaded, on = self.session.run.loaded, {mod.name: mod for mod in self.session.mods}
        members = {member.mod.name: member for member in loaded.members}
        errors = self.errors | {each.mod: each.brief() for each in loaded.failures}
        items = [self._stray(path, advice) for path, advice in strays().items()]
        known = known_mods(Settings())
        for name, mod in sorted((known | on).items()):
            if mod.copy_of and name not in on:
                items.append(self._copy(mod, mod.copy_of))
                continue
            item = Item(caption(name), note=mod.description or "It has no description.")
            item.icon = sprite_or(f"icon_mod_{name}", "icon_mods")
            item.adjust, item.switch = partial(self._switch, mod, name not in on), name in on
            item.value = "ON" if name in on else "OFF"
            if name in on and name in errors:
                item.value, item.hue, item.note = "FAILED", PINK, errors[name]
            elif trouble := trouble_with(mod, known):
                item.value, item.hue = "BROKEN", PINK
                item.note = f"It cannot load: {trouble}. Mend it, or add a newer version."
            items.append(item)
            if name in members:
                items += [self._setting(mod, *pair) for pair in members[name].settings.items()]
            items += reset_items(self, self.session, name)
        note = "Drop a mod's file, folder or zip on this window. It runs with your rights."
        return [*items, Item("ADD YOUR OWN", self._copy_folder, note, "icon_pen")]

    def prompts(self) -> dict[str, str]:
        does = self.menu.item.choose
        if does == self._copy_folder:
            return super().prompts() | {"confirm": "COPY THE FOLDER'S PATH"}
        offers = isinstance(does, partial) and does.func == self._offer
        return super().prompts() | ({"confirm": "INSTALL"} if offers else {})

    def show_added(self, name: str) -> None:
        """Load a mod that has just been installed, and select it."""
        self._load_again(name)
        self.refresh()
        labels = [item.label if item.switch and not item.indent else "" for item in self.menu.items]
        self.menu.index = labels.index(caption(name)) if caption(name) in labels else 0

    def draw_header(self) -> None:
        super().draw_header()
        count = f"{len(self.session.mods)} ON: RUNS RANK APART" if self.session.mods else "NONE ON"
        header_note(self.ui, count, color=self.hue.bright, face=self.ui.hud.face)

    def _copy_folder(self) -> None:
        self.ui.copy(str(mods_folder()))
        self.ui.notice(f"Copied: {mods_folder()}")

    def _stray(self, path: Path, advice: str) -> Item:
        does = partial(self._offer, path) if "install" in advice else self._copy_folder
        item = Item(path.name.upper(), does, sentence(advice), "icon_notice")
        item.value, item.hue = "NOT LOADED", ORANGE
        return item

    def _copy(self, mod: Mod, original: str) -> Item:
        advice = f"a second copy of {caption(original)}: delete it, or install it in its place"
        item = self._stray(mod.path, advice)
        item.value = "A COPY"
        return item

    def _offer(self, path: Path) -> None:
        offer_mods(self, self.session, [path], self.show_added)

    def _setting(self, mod: Mod, name: str, setting: Setting) -> Item:
        value, default = setting.value, setting.default
        change = partial(self._set, mod, name)
        limits = f" It goes {allowed(setting)}." if setting.range else ""
        note = (setting.help or f"By default, {default}.") + limits
        item = Item(caption(name), note=note, indent=True)
        item.value = ("ON" if value else "OFF") if isinstance(value, bool) else str(value)
        item.other = "DEFAULT", partial(change, default)
        if isinstance(value, bool):
            item.adjust, item.switch = lambda step: change(not value), value
            return item
        if setting.choices or not isinstance(value, str):
            item.adjust = lambda step: change(stepped(setting, step))
        if setting.range:
            least, most = setting.range
            item.share = (float(value) - least) / (most - least)
        if not setting.choices:
            item.choose = TextEntry(self, caption(name), change, str(value), 200, item.note).open
        return item

    def _set(self, mod: Mod, name: str, value: Value) -> None:
        member = next(each for each in self.session.run.loaded.members if each.mod.name == mod.name)
        try:
            value = accepted(member.settings[name], value)
        except ValueError as error:
            self.ui.notice(f"No change: {error}.")
            return
        self.session.player.save("mods", mod.name, name, value=value)
        self._use(replace(mod, settings={**mod.settings, name: value}), True)

    def _switch(self, mod: Mod, on: bool, step: int) -> None:
        for each in with_needs([mod], known_mods(Settings()))[::-1] if on else [mod]:
            if each.source != "--mod":
                self.session.player.save("mods", each.name, "enabled", value=on)
            self._use(each, on)

    def _use(self, mod: Mod, on: bool) -> None:
        self.session.mods = switched(self.session.mods, mod, on)
        self._load_again(mod.name)

    def _load_again(self, name: str) -> None:
        self.errors.pop(name, None)
        self.session.open_run(self.session.run.start)
