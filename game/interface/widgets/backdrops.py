"""What lies behind a page: a room or the stars, and the page's large picture on its stand."""

from functools import cache

import numpy as np

from game.interface.widgets.plates import blit, dithered_light, fill
from game.interface.widgets.screen import Ui
from game.interface.widgets.theme import BLACK, BLUE, SCREEN, SUBJECT, Box
from resources.hues import Hue
from resources.pictures import Picture

FLOOR = 66
"""Where a room's wall meets its floor."""


def room_backdrop(ui: Ui, hue: Hue) -> None:
    """A ship's hold in one hue, over the whole screen."""
    fill(ui, SCREEN)
    if ui.fade.light and not ui.options.high_contrast:
        blit(ui, _room(), SCREEN, hue.mid, ui.fade.light)


def star_backdrop(ui: Ui) -> None:
    """Stars that stream past, over the whole screen."""
    fill(ui, SCREEN, BLACK if ui.options.high_contrast else BLUE.deep)
    for star in range(0 if ui.options.high_contrast else 36):
        speed = 20 + star % 4 * 45
        x, y = (star * 97 - ui.time * speed) % (SCREEN.width + 40) - 40, 41 + star * 53 % 115
        ui.hud.streak(x + speed / 6, y, x, y, BLUE.bright if star % 4 == 3 else BLUE.mid, 0.7)


def page_picture(ui: Ui, sprite: str, hue: Hue, box: Box = SUBJECT) -> None:
    """A page's large picture, which floats over a stand in a beam of light."""
    if light := ui.fade.light:
        stand(ui, box, hue)
        x, bob = box.middle_x - ui.slide(24), ui.bob()
        ui.hud.sprite(sprite, x, box.middle_y + 3 + bob, alpha=light)


def stand(ui: Ui, box: Box, hue: Hue) -> None:
    if not ui.options.high_contrast:
        blit(ui, _stand(box.width, box.height), box, hue.bright, ui.fade.light)
    for mote in range(7 if ui.time else 0):
        risen = (ui.time * (0.11 + mote % 3 * 0.03) + mote * 0.37) % 1
        x, y = box.x + 12 + mote * 29 % (box.width - 24), box.y + 10 + risen * (box.height - 20)
        ui.hud.rect(x, y, 1, 1, hue.pale, 1 - risen)


@cache
def _room() -> Picture:
    y, x = np.ogrid[SCREEN.height : 0 : -1, : SCREEN.width]
    across, up = (x + y // 23 * 20) % 40, y % 23
    seams = (across == 0) | (up == 0)
    rivets = np.isin(across, (3, 37)) & np.isin(up, (3, 20))
    wall = 0.26 + up / 23 * 0.07 - 0.2 * seams + 0.3 * rivets + 0.12 * (up == 22)
    # The floor's lines run towards a point behind the subject.
    depth = (FLOOR + 50 - y).clip(1)
    lines = (abs((x - SUBJECT.middle_x) / depth * 3 % 1 - 0.5) < 1.6 / depth) | (depth % 11 == 0)
    floor = 0.36 - 0.24 * lines
    skirting = 0.1 + 0.3 * ((x + y) % 8 < 4)
    surface = np.where(y > FLOOR + 2, wall, np.where(y > FLOOR - 1, skirting, floor))
    light = 1.25 - np.hypot((x - SUBJECT.middle_x) / 330, (y - 95) / 130)
    return dithered_light(surface * light, 20)


@cache
def _stand(width: int, height: int) -> Picture:
    y, x = np.ogrid[height:0:-1, -width // 2 : width // 2]
    ring = np.hypot(x / (width / 2 - 4), (y - 11) / 8.5)
    beam = (abs(x) < width / 2 - 4) & (y > 11)
    rim = (abs(ring - 0.94) < 0.07) & (np.arctan2((y - 11) * 4, x) * 5 // 1 % 4 > 0)
    glow = 0.34 * (1 - y / height) ** 2 * (1 - abs(x) / width)
    return dithered_light(np.where(ring < 1, 0.16 + 0.3 * (1 - ring), glow * beam) + 0.7 * rim, 16)
