"""What a mod builds a screen from. These only describe: game/interface/mod_screens draws them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Protocol

from game.suggest import nearest
from systems import Canvas

COLORS = ("blue", "violet", "orange", "teal", "green", "gold", "pink")
MOST_LEVELS = 5


class Screen(Protocol):
    """What a screen's function is given. The last three calls are for a press."""

    def play(self, sound: str, pitch: float = 1.0) -> None:
        """Play a named sound."""

    def notice(self, text: str) -> None:
        """Show a line at the foot of the screen, for a few seconds."""

    def open(self, name: str) -> None:
        """Go on to another of this mod's screens. Back returns to this one."""

    def back(self) -> None:
        """Go back, as the player can."""

    def start(self, mode: str = "classic", seed: str | None = None) -> None:
        """Begin a run of Classic, the Daily, the Raid or a mod's mode, by default on a new seed."""


@dataclass
class Widget:
    """It checks its fields as it is made, so that a mistake has its line."""

    def __post_init__(self) -> None:
        for each in fields(self):
            name, value = each.name, getattr(self, each.name)
            if each.type is str and not isinstance(value, str | int | float):
                raise TypeError(f"a {type(self).__name__}'s {name} is text, not {value!r}")
            if each.type is str:
                setattr(self, name, str(value))
            if name in ("press", "change", "draw") and not callable(value):
                raise TypeError(
                    f"a {type(self).__name__}'s {name} is a function, not {value!r}: "
                    "pass it with no brackets after it, or write `lambda: ...`"
                )
            if name == "color" and value not in ("", *COLORS):
                raise ValueError(f"there is no color {value!r}: {nearest(str(value), COLORS)}")


@dataclass
class Title(Widget):
    """The heading, with a `status` and its `icon` at the right, over a `picture` at the left."""

    text: str
    status: str = ""
    icon: str = ""
    picture: str = "ui_workbench"
    color: str = "blue"


@dataclass
class Text(Widget):
    """A row that only tells: with a `value` at its right, or else wrapped over several rows."""

    text: str
    value: str = ""
    icon: str = ""
    color: str = ""


@dataclass
class Control(Widget):
    """Something that the player can use. Its `note` shows at the foot while it is chosen."""

    label: str
    _: KW_ONLY
    note: str = ""
    icon: str = ""
    enabled: bool = True


@dataclass
class Button(Control):
    """A row that calls `press()`, with a `value` at its right."""

    press: Callable[[], object]
    value: str = ""


@dataclass
class Switch(Control):
    """A row that is `on` or off, and calls `change` with the other."""

    on: bool
    change: Callable[[bool], object]


@dataclass
class Choice(Control):
    """A row whose arrows call `change` with the option before or after `value`."""

    value: Any
    options: Sequence[Any]
    change: Callable[[Any], object]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.options = list(self.options)
        if not self.options:
            raise ValueError("a Choice needs at least one option")


@dataclass
class Field(Control):
    """A row that lets the player type up to `most` letters, and calls `change` with them."""

    value: str
    change: Callable[[str], object]
    most: int = 24

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.most not in range(1, 1001):
            raise ValueError(f"a Field takes from 1 to 1000 letters, not {self.most!r}")


@dataclass
class Card(Control):
    """A card, as in the shop, that calls `press()`. It has reached `level` of up to 5 `levels`.

    At the last it can be pressed no more.
    """

    press: Callable[[], object]
    text: str = ""
    price: int | None = None
    level: int = 0
    levels: int = 0
    color: str = "blue"

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (isinstance(self.level, int) and isinstance(self.price, int | None)):
            raise TypeError("a Card's price and level are whole numbers")
        if not isinstance(self.levels, int) or self.levels not in range(MOST_LEVELS + 1):
            raise ValueError(f"a Card has from 0 to {MOST_LEVELS} levels, not {self.levels!r}")

    @property
    def is_maxed(self) -> bool:
        """Whether it has all of its levels. It then cannot be pressed."""
        return self.level >= self.levels > 0


@dataclass
class Drawing(Widget):
    """Calls `draw(canvas, seconds)` in each frame, on top. Under reduced motion, time stays 0."""

    draw: Callable[[Canvas, float], object]


KINDS = Title, Text, Button, Switch, Choice, Field, Card, Drawing
Build = Callable[[Screen], Iterable[Widget]]
