"""Choices, and how the keyboard, the gamepad and the mouse move among them. Subclasses draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game.interface.widgets.screen import Ui
from game.interface.widgets.theme import Box
from resources.hues import Hue

T = TypeVar("T")

STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}


def cycled(now: T, among: Sequence[T], step: int = 1) -> T:
    """The value `step` places on, wrapping round. One that is not among them leads to the first."""
    return among[(among.index(now) + step) % len(among)] if now in among else among[0]


@dataclass
class Item:
    label: str
    choose: Callable[[], object] | None = None
    note: str = ""
    icon: str = ""
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Given -1 or 1 by left and right; by confirm too, if there is nothing to choose."""
    other: tuple[str, Callable[[], object]] | None = None
    """A second thing that can be done with it, and its name."""
    share: float | None = None
    """From 0 to 1, shown as a meter."""
    switch: bool | None = None
    """Shown as a switch, if it is not None."""
    cells: tuple[str, ...] = ()
    """One for each of a table's columns."""
    keys: tuple[str, ...] = ()
    """Names of controls, shown as keys at the end of its row."""
    badge: str = ""
    """A sprite at the end of its row."""
    hue: Hue | None = None
    dim: bool = False
    """Whether it is locked, or otherwise cannot be used."""
    indent: bool = False
    group: int = 0
    """Its row in a `Grid`. Items of one group stand together."""


class Menu:
    """`build` is asked for the items again after each change, so that they never go stale."""

    def __init__(self, ui: Ui, build: Callable[[], Sequence[Item]]) -> None:
        self.ui, self.build = ui, build
        self.index = 0
        self.first = 0
        """How many items are scrolled out of view, before the first that shows."""
        self.refresh()

    @property
    def item(self) -> Item:
        return self.items[self.index]

    def refresh(self) -> None:
        self.items = self.build() or [Item("NOTHING HERE YET", dim=True)]
        self.index = min(self.index, len(self.items) - 1)

    def neighbour(self, index: int, command: str) -> int | None:
        """Where a command leads from an item. None if it is not a move."""
        return (index + STEPS[command]) % len(self.items) if command in ("up", "down") else None

    def select(self, index: int) -> None:
        if index != self.index and index < len(self.items):
            self.index = index
            self.ui.sound("menu_move")

    def command(self, command: str) -> None:
        ui, item, screen = self.ui, self.item, self.ui.screen
        if (index := self.neighbour(self.index, command)) is not None:
            self.select(index)
            return
        if command == "confirm" and item.choose:
            ui.sound("menu_confirm")
            item.choose()
        elif command in ("confirm", "left", "right") and item.adjust:
            ui.sound("menu_change", 1 if item.share is None else 0.75 + item.share / 2)
            item.adjust(STEPS.get(command, 1))
        elif command == "other" and item.other:
            ui.sound("menu_confirm")
            item.other[1]()
        else:
            if command == "confirm" and item.dim:
                ui.sound("menu_deny")
            return
        if ui.screen is screen:
            self.refresh()

    def prompts(self, verb: str = "CHOOSE") -> dict[str, str]:
        """What each command would do to the chosen item."""
        item = self.item
        does = {"confirm": verb if item.choose else "CHANGE"} if item.choose or item.adjust else {}
        return does | ({"other": item.other[0]} if item.other else {})

    def in_view(self, among: Sequence[int], most: int) -> Sequence[int]:
        """As many of these items as there is room for, scrolled to show the chosen one."""
        if self.index in among:
            chosen = among.index(self.index)
            # One beyond it stays in view, but nothing ever moves under the mouse.
            margin = 0 if self.ui.device == "mouse" else 1
            self.first = min(max(self.first, chosen + margin + 1 - most), chosen - margin)
        self.first = max(0, min(self.first, len(among) - most))
        return among[self.first : self.first + most]

    def clickable(self, index: int, box: Box, command: str = "confirm") -> None:
        """Pointing at the box selects an item, and a click there gives it a command."""
        point, label = partial(self._point, index), self.items[index].label
        name = label if command == "confirm" else f"{label} {command}"
        self.ui.pointer.spot(box, partial(point, command), point, name)

    def _point(self, index: int, command: str = "") -> None:
        self.ui.device = "mouse"
        self.select(index)
        self.command(command)


class Grid(Menu):
    """Items in rows, by their `group`. In a single row, up and down move along it too."""

    def refresh(self) -> None:
        super().refresh()
        groups = dict.fromkeys(item.group for item in self.items)
        self.rows = [
            [index for index, item in enumerate(self.items) if item.group == group]
            for group in groups
        ]

    def neighbour(self, index: int, command: str) -> int | None:
        if command not in STEPS:
            return None
        row = next(row for row in self.rows if index in row)
        if command in ("left", "right") or len(self.rows) == 1:
            return row[(row.index(index) + STEPS[command]) % len(row)]
        other = self.rows[(self.rows.index(row) + STEPS[command]) % len(self.rows)]
        return other[row.index(index) * len(other) // len(row)]
