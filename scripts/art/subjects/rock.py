"""Rock."""

from scripts.art.kit.colors import Color, Ramp
from scripts.art.kit.pixels import Mask, depth, shrunk
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells


def rock_face(
    sheet: Sheet, mask: Mask, ramp: Ramp, edge: Color, fade: int = 16, stone: float = 7
) -> None:
    """Stones as in flight: a lit edge, and darkness `fade` pixels in."""
    stones = cells(sheet, stone, seed=1, stretch=1.5)
    relief = (stones.chance - 0.5) * 0.3 - stones.right * 0.2 - stones.down * 0.5
    nearness = 1 - depth(mask, fade) / fade
    sheet.outline(mask)
    sheet.shade(mask, ramp, nearness * (0.9 + relief - (stones.border < 1) * 0.45), 0.3)
    sheet.fill(mask & ~shrunk(mask), edge)
