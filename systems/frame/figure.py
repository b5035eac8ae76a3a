"""A sprite as it is to be painted in one frame."""

from dataclasses import dataclass

from components import Color
from resources.pictures import Picture


@dataclass(slots=True)
class Figure:
    picture: Picture
    x: float
    y: float
    scale: float
    tint: Color
    flash: bool = False
