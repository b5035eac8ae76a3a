"""How an entity with a Position is drawn."""

from dataclasses import dataclass

from components.units import Color


@dataclass(slots=True)
class Sprite:
    """A named picture. It shows `frame`, or runs through all of them at `fps`.

    With `once`, it runs from `frame` as it appears or changes its name, and stays on the last.
    """

    name: str
    frame: int = 0
    fps: float = 0.0
    tint: Color = (255, 255, 255)
    once: bool = False

    def __post_init__(self) -> None:
        self.tint = _checked(self.tint)
        if self.once and not self.fps > 0:
            raise ValueError("a sprite that plays once needs a speed, such as fps=12")


@dataclass(slots=True)
class Glow:
    """Light that falls on the rock and the dust nearby. `pulse` is how deeply it breathes."""

    color: Color
    radius: float
    pulse: float = 0.0

    def __post_init__(self) -> None:
        self.color = _checked(self.color)


def _checked(color: Color) -> Color:
    """A wrong colour fails on the line that gave it, and not later in the painter."""
    if isinstance(color, str) or len(color) != 3 or not 0 <= min(color) <= max(color) <= 255:
        raise ValueError(f"a colour is (red, green, blue), each from 0 to 255, not {color!r}")
    return int(color[0]), int(color[1]), int(color[2])
