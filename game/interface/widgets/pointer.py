"""The mouse. A screen names its clickable boxes as it draws them."""

from collections.abc import Callable
from typing import NamedTuple

from game.interface.widgets.theme import Box

Action = Callable[[], object]


class Spot(NamedTuple):
    box: Box
    click: Action
    hover: Action | None
    label: str


class Pointer:
    def __init__(self) -> None:
        self.x = self.y = -1.0
        """In canvas pixels."""
        self.spots: list[Spot] = []

    @property
    def place(self) -> tuple[float, float]:
        return self.x, self.y

    def forget(self) -> None:
        self.spots = []

    def spot(self, box: Box, click: Action, hover: Action | None = None, label: str = "") -> None:
        """Make a box clickable for this frame. One that is added later lies on top."""
        self.spots.append(Spot(box, click, hover, label))

    def move(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        if (spot := self._under()) and spot.hover:
            spot.hover()

    def click(self) -> bool:
        """False if there is nothing to click here."""
        if spot := self._under():
            # The click may change the screen, so a second one must wait for the next frame.
            self.forget()
            spot.click()
        return spot is not None

    def _under(self) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.box.holds(*self.place)), None)
