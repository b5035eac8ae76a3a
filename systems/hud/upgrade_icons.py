"""The ship's upgrades, each on a plate, down the right edge under the minimap."""

from functools import lru_cache

from PIL import Image, ImageDraw

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Catalogue, Color, Upgrade, Upgrades
from resources.palette import BLUE, INK, WHITE
from resources.pictures import Picture
from systems.frame.canvas import Canvas
from systems.frame.frame import Frame
from systems.hud.minimap import TALLEST
from systems.hud.panel import MARGIN, Panel
from systems.world import the

PLATE = 15
PLATE_COLOR = (16, 22, 58)
SPACING = 14
"""Neighbours share a border."""
IN_A_COLUMN = 8
MOST_COLUMNS = 3
"""Only a mod or a practice run gives more. The latest are shown."""
TOP = CANVAS_HEIGHT - MARGIN - TALLEST - 2
RIGHT = CANVAS_WIDTH - MARGIN + 1


def draw_icon(
    frame: Frame,
    canvas: Canvas,
    icon: str,
    x: float,
    y: float,
    alpha: float = 1.0,
    color: Color | None = None,
) -> None:
    """An upgrade's sprite on its plate, by its centre. Its family's `color` rims the plate."""
    canvas.picture(_on_plate(frame.art[icon][0], color), x, y, alpha=alpha)


def color_of(upgrade: Upgrade) -> Color | None:
    """Its family's, if it has one in this edition."""
    family = the(Catalogue).families.get(upgrade.family)
    return family.color if family else None


def upgrades_held() -> list[Upgrade]:
    """Those in the ship's slots, and then its boons."""
    owned, rows = the(Upgrades), the(Catalogue)
    in_slots = [rows.upgrades[name] for name in owned.names if name in rows.upgrades]
    return in_slots + rows.boons(owned.bonuses)


class UpgradeIcons:
    def __init__(self) -> None:
        self.panel = Panel()

    def draw(self, frame: Frame, dt: float) -> None:
        owned, shown = the(Upgrades), upgrades_held()[-MOST_COLUMNS * IN_A_COLUMN :]
        if not shown:
            return
        width, height = columns(len(shown)) * SPACING, min(len(shown), IN_A_COLUMN) * SPACING
        alpha = self.panel.update(frame, dt, RIGHT - width, TOP - height, width, height)
        for number, upgrade in enumerate(shown):
            column, row = divmod(number, IN_A_COLUMN)
            x, y = RIGHT - PLATE / 2 - column * SPACING, TOP - PLATE / 2 - row * SPACING
            draw_icon(frame, frame.hud, upgrade.icon, x, y, alpha, color_of(upgrade))
            if (level := owned.levels.get(upgrade.name, 1)) > 1:
                frame.hud.text(str(level), x + 7, y - 6, WHITE, "right", alpha=alpha)


def columns(upgrades: int) -> int:
    return min(MOST_COLUMNS, -(-upgrades // IN_A_COLUMN))


@lru_cache(maxsize=128)
def _on_plate(icon: Picture, color: Color | None) -> Picture:
    """A mod's icon that is too large is shrunk to fit."""
    plate = Image.new("RGBA", (PLATE, PLATE))
    pen = ImageDraw.Draw(plate)
    face = tuple(channel // 3 for channel in color) if color else PLATE_COLOR
    pen.rounded_rectangle((0, 0, PLATE - 1, PLATE - 1), 2, face, INK)
    if not color:
        pen.line((2, 1, PLATE - 3, 1), BLUE)
    image = icon.image.copy()
    image.thumbnail((PLATE, PLATE), Image.Resampling.NEAREST)
    plate.alpha_composite(image, ((PLATE - image.width) // 2, (PLATE - image.height) // 2))
    if color:
        pen.rounded_rectangle((0, 0, PLATE - 1, PLATE - 1), 2, None, color)
    return Picture(plate)
