"""The mouse. A screen names its clickable boxes as it draws them."""

from collections.abc import Callable
from dataclasses import dataclass

Action = Callable[[], object]


@dataclass
class Spot:
    x: float
    y: float
    width: float
    height: float
    click: Action
    hover: Action | None


class Pointer:
    def __init__(self) -> None:
        self.x = self.y = -1.0
        """In canvas pixels."""
        self.spots: list[Spot] = []
        self.owner: object = None
        """The screen that drew the spots. They are dead as soon as another is up."""

    def forget(self, owner: object) -> None:
        self.spots, self.owner = [], owner

    def spot(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        click: Action,
        hover: Action | None = None,
    ) -> None:
        """A box, by its bottom-left corner. One named later lies on top."""
        self.spots.append(Spot(x, y, width, height, click, hover))

    def move(self, screen: object, x: float, y: float) -> None:
        self.x, self.y = x, y
        if (spot := self._under(screen)) and spot.hover:
            spot.hover()

    def click(self, screen: object) -> bool:
        """False if there is nothing to click here."""
        if spot := self._under(screen):
            self.spots = []
            spot.click()
        return spot is not None

    def _under(self, screen: object) -> Spot | None:
        for spot in reversed(self.spots if screen is self.owner else []):
            if 0 <= self.x - spot.x < spot.width and 0 <= self.y - spot.y < spot.height:
                return spot
        return None
