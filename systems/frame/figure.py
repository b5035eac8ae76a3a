"""A sprite as it is to be painted in one frame."""

from dataclasses import dataclass

from components import Color
from resources.pictures import Picture


@dataclass(slots=True)
class Figure:
    sprite: str
    picture: Picture
    x: float
    y: float
    tint: Color
    scale_x: float = 1.0
    scale_y: float = 1.0
    angle: float = 0.0
    """In degrees, anticlockwise."""
    flash: bool = False
    """Whether it is all white."""
