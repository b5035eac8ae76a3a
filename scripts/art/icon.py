"""The window's icon: the ship, against the glow of the hive."""

from functools import partial

import numpy as np

from scripts.art.kit.colors import INK
from scripts.art.kit.models import View
from scripts.art.kit.pixels import facing, shrunk
from scripts.art.kit.shapes import box
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.dart import dart
from scripts.art.title import BACKLIGHT


def icon(side: int) -> Sheet:
    inside = Sheet(side, side)
    to_light = np.hypot(inside.x - side * 0.85, inside.y - side * 0.15) / side
    inside.shade(inside.everywhere, BACKLIGHT, 1 - to_light * 1.15, 0.7)
    dart(inside, View(side * 0.55, side * 0.44, side / 112, yaw=-45), thrust=44)
    sheet = Sheet(side, side)
    plate = sheet.mask(box(1, 1, side - 2, side - 2, side / 6))
    sheet.lay(inside, plate)
    sheet.fill(facing(shrunk(plate), 0, -1), BACKLIGHT[-1], 0.5)
    sheet.fill(plate & ~shrunk(plate), INK)
    return sheet


SPRITE_FOLDER = "scenes"
PICTURES = {f"icon_{side}": partial(icon, side) for side in (32, 64)}
