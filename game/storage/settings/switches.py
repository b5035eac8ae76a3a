"""Whether a mod is on. A mod is code, so where settings.toml leaves a doubt, it stays off."""

import re
from contextlib import suppress
from difflib import SequenceMatcher

from game.names import plain_name, typed
from game.storage.files import writing
from game.storage.home import home
from game.storage.settings.toml_entries import Entry, Keys, leaves

SAYS_ON = re.compile(r"[^#]*?[=:][\s\"']*(true|yes|on)\b", re.IGNORECASE)


class Switches:
    """What the entries of settings.toml say about mods being on or off."""

    def __init__(self, entries: list[Entry]) -> None:
        self.given: dict[str, list[object]] = {}
        """Each value of a mod's `enabled`. There should be one."""
        self.spoilt: dict[str, int] = {}
        """By mod, a line that gives its `enabled` and cannot be read."""
        self.doubts: dict[str | None, int] = {}
        """By mod, a line that may be meant to switch it off. Under None, it may mean any mod."""
        for entry in entries:
            if entry.kind == "mistake" and not SAYS_ON.match(entry.text):
                self._note_mistake(entry)
            elif entry.kind == "value":
                for path, value in leaves(entry.path or ("", *entry.keys), entry.value):
                    self._note_value(path, value, entry.line)

    def is_on(self, mod: str, default: bool) -> bool:
        """Raises ValueError, with the reason, if it is off because the file is unclear."""
        given = [typed(value, bool) for value in self.given.get(mod, ())]
        if given and not all(given):
            return False
        if mod in self.spoilt and (given or default):
            raise ValueError(f"line {self.spoilt[mod]} may switch it off")
        if given or not default:
            return bool(given)
        if line := self.doubts.get(mod) or self.doubts.get(None):
            raise ValueError(f"line {line} may switch it off")
        if mod in switched_off():
            raise ValueError("you switched it off, and the line that says so is gone")
        return True

    def _note_value(self, path: Keys, value: object, line: int) -> None:
        match path:
            case ("mods", mod, "enabled"):
                if mod in self.given and not _is_true(value):
                    # The heading of another mod may have been lost above it.
                    self.doubts[None] = line
                self.given.setdefault(mod, []).append(value)
            case _ if _is_true(value):
                pass
            case ("mods", mod):
                if value != {}:
                    self.doubts[mod] = line
            case ("mods", mod, name) if _like_enabled(name) and isinstance(value, bool):
                self.doubts[mod] = line
        if path[-1] == "enabled" and (path[0], len(path)) != ("mods", 3) and not _is_true(value):
            self.doubts[None] = line

    def _note_mistake(self, entry: Entry) -> None:
        words = [plain_name(word) for word in re.findall(r"[\w-]+", entry.text[:200])]
        match entry.path:
            case ("mods", mod, "enabled"):
                self.spoilt[mod] = entry.line
            case ("mods", mod, *key) if not key or _like_enabled(key[-1]):
                self.doubts[mod] = entry.line
            case _ if any(map(_like_enabled, words)):
                self.doubts[None] = entry.line
        # A heading may be so broken that it passes for another kind of line.
        if "mods" in words or entry.path == ("mods", *words[:1]):
            self.doubts.update(dict.fromkeys(words, entry.line))


def switched_off() -> set[str]:
    """The mods that were last switched off in the game, in case settings.toml loses the line."""
    with suppress(OSError):
        return set((home() / "mods-off.txt").read_text("utf-8-sig", "replace").split())
    return set()


def note_switch(mod: str, on: bool) -> None:
    before = switched_off()
    after = before - {mod} if on else before | {mod}
    # The choice is in settings.toml already: this is only a second copy.
    if after != before:
        with suppress(OSError), writing(home() / "mods-off.txt") as file:
            file.write("".join(f"{name}\n" for name in sorted(after)).encode())


def _is_true(value: object) -> bool:
    try:
        return typed(value, bool)
    except ValueError:
        return False


def _like_enabled(name: str) -> bool:
    return SequenceMatcher(None, name, "enabled").ratio() > 0.8
