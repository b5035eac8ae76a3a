"""The player's options. One row here gives an option its place in settings.toml and in the menu."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from game.names import plain_name, typed
from game.storage.settings import VERSION, Settings
from game.storage.settings.toml_edit import as_toml
from game.suggest import nearest
from systems.frame.comfort import Comfort

PERCENT = range(0, 101, 10)
OTHER_TABLES = ("version", "keys", "buttons", "mods")


@dataclass(frozen=True)
class Option:
    table: str
    help: str
    values: range | tuple[str, ...] | tuple[bool, ...] = (False, True)
    """The menu steps through these. The file may give any whole number within a range."""

    def checked(self, value: object) -> object:
        if isinstance(self.values, range):
            number, low, high = typed(value, int), self.values[0], self.values[-1]
            if not low <= number <= high:
                raise ValueError(f"{number} is not from {low} to {high}")
            return number
        if isinstance(self.values[0], bool):
            return typed(value, bool)
        word = plain_name(typed(value, str))
        if word not in self.values:
            raise ValueError(f"there is no {word!r}: {nearest(word, map(str, self.values))}")
        return word


def option(default: Any, *details: Any) -> Any:
    return field(default=default, metadata={"option": Option(*details)})


@dataclass
class Options:
    music: int = option(80, "sound", "How loud the music is.", PERCENT)
    effects: int = option(80, "sound", "How loud shots, bugs and the engine are.", PERCENT)

    fullscreen: bool = option(False, "window", "F11 or Alt+Enter switches it at any time.")
    scale: int = option(0, "window", "The window's size, times 320x180. 0 is auto.", range(13))
    vsync: bool = option(True, "window", "Wait for the display, so the picture never tears.")

    shake: int = option(100, "picture", "How hard kills and crashes shake the screen.", PERCENT)
    reduced_motion: bool = option(False, "picture", "No shake or streaks, and a calm sky.")
    dim_background: bool = option(False, "picture", "A darker nebula behind the cave.")
    high_contrast: bool = option(False, "picture", "A black sky, and rock with a white edge.")
    large_text: bool = option(False, "picture", "Taller letters.")

    key_repeat: bool = option(True, "controls", "Holding a turn keeps turning.")
    dead_zone: int = option(50, "controls", "How far the stick moves to turn.", range(20, 91, 5))
    rumble: bool = option(True, "controls", "The gamepad shakes with kills and crashes.")

    game_speed: int = option(100, "assists", "Slower runs rank apart.", range(50, 101, 10))
    practice: bool = option(False, "assists", "Rock bounces you from the next run. Ranks apart.")
    ghost: str = option("best", "assists", "Who flies beside you.", ("best", "expert", "off"))
    open_everything: bool = option(False, "assists", "Every ship, alert and entry of the codex.")

    @property
    def comfort(self) -> Comfort:
        switches = self.reduced_motion, self.dim_background, self.high_contrast, self.large_text
        return Comfort(self.shake / 100, *switches)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}
TABLES = tuple(dict.fromkeys(each.table for each in OPTIONS.values()))


def read_options(settings: Settings) -> Options:
    """A wrong value or an unknown name is reported, and the other options still count."""
    options = Options()
    for name in sorted(settings.values.keys() - {*TABLES, *OTHER_TABLES}):
        settings.complain(_unknown(name, name, dict.fromkeys((*TABLES, *OTHER_TABLES))))
    for table in TABLES:
        known = {name: each for name, each in OPTIONS.items() if each.table == table}
        for name, value in settings.table(table).items():
            if name not in known:
                settings.complain(_unknown(name, f"{table}.{name}", known))
                continue
            try:
                setattr(options, name, known[name].checked(value))
            except ValueError as error:
                settings.complain(
                    f"{table}.{name}: {error}; using {as_toml(getattr(options, name))}"
                )
    return options


def template() -> str:
    """A first settings.toml, which explains itself."""
    lines = ["# Warpbrood's settings. Your comments are kept.", f"version = {VERSION}"]
    for table in TABLES:
        lines.append(f"\n[{table}]")
        for name, each in OPTIONS.items():
            if each.table == table:
                values = each.values
                span = f"{values[0]} to {values[-1]}" if isinstance(values, range) else ""
                lines.append(f"# {each.help} ({span or ', '.join(map(as_toml, values))})")
                lines.append(f"{name} = {as_toml(getattr(Options, name))}")
    return "\n".join(lines) + "\n"


def _unknown(name: str, path: str, known: Mapping[str, object]) -> str:
    if name in OPTIONS:
        return f"{path} belongs under [{OPTIONS[name].table}]"
    return f"there is no setting {path}: {nearest(name, known)}"
