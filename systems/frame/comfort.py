"""The player's choices about the picture."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from resources.scenery import Scenery

DIMMED = 0.45
"""What is left of a dimmed background."""


@dataclass(frozen=True)
class Comfort:
    shake: float = 1.0
    """From 0 to 1."""
    reduced_motion: bool = False
    """No shake, springs or flying stars, and a nebula that does not drift."""
    dim_background: bool = False
    high_contrast: bool = False
    """A black sky, dark rock and a white edge."""
    large_text: bool = False


HIGH_CONTRAST_ROCK = {"edge": "#ffffff", "shades": ("#606068", "#404048", "#303038", "#282830")}


@lru_cache(maxsize=4)
def adjusted(scenery: Scenery, comfort: Comfort) -> Scenery:
    """The scenery as this player wants to see it."""
    if not (comfort.dim_background or comfort.high_contrast):
        return scenery
    share = 0.0 if comfort.high_contrast else DIMMED
    layers = tuple(replace(layer, strength=layer.strength * share) for layer in scenery.layers)
    rock = replace(scenery.rock, **HIGH_CONTRAST_ROCK) if comfort.high_contrast else scenery.rock
    return replace(scenery, background="#000000", layers=layers, rock=rock)
