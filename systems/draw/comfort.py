"""The player's choices about the picture."""

from dataclasses import dataclass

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
