"""Bars that show a share."""

from components import Color
from resources.palette import INK, SLATE
from systems.frame.canvas import Canvas


def meter(
    hud: Canvas,
    x: float,
    y: float,
    width: int,
    share: float,
    color: Color,
    height: int = 2,
    alpha: float = 1.0,
) -> None:
    """A thin bar, filled from the left."""
    hud.rect(x - 1, y - 1, width + 2, height + 2, INK, alpha)
    hud.rect(x, y, width, height, SLATE, alpha)
    hud.rect(x, y, width * min(1.0, max(0.0, share)), height, color, alpha)


def slanted(hud: Canvas, x: float, y: float, width: float, color: Color, alpha: float) -> None:
    """A bar four pixels high that leans to the right."""
    hud.rect(x, y, width, 2, color, alpha)
    hud.rect(x + 1, y + 2, width, 2, color, alpha)
