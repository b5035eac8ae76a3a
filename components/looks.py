"""How an entity with a Position is drawn."""

from dataclasses import dataclass

from components.units import Color


@dataclass(slots=True)
class Sprite:
    """A named picture. It shows `frame`, or runs through all of them at `fps`."""

    name: str
    frame: int = 0
    fps: float = 0.0
    tint: Color = (255, 255, 255)


@dataclass(slots=True)
class Glow:
    """Light that falls on the rock and the dust nearby. `pulse` is how deeply it breathes."""

    color: Color
    radius: float
    pulse: float = 0.0
