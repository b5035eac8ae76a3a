"""The Raid's map: the hive cut open, and the heads of its bosses."""

import numpy as np

from scripts.art.kit.colors import BONE, CHITIN, CRUST, FLESH, HOT, INK, color, ramp
from scripts.art.kit.shapes import box, circle, ellipse, line, rod, tube, turned
from scripts.art.kit.sheet import Sheet
from scripts.art.kit.textures import cells, noise
from scripts.art.subjects.brood import eye, queen_head, warden_head

ZONES = (
    ramp("0a0e1c 141c34 222e4c 364668 5870a0"),
    ramp("120a1c 281230 44204a 6c3060 a85078"),
    ramp("140a12 2c181c 482824 70442c b07840"),
    ramp("0a1012 16241c 26382a 3e5838 709050"),
    ramp("10081e 24103c 3c1860 5c2488 9848c0"),
)
"""The rock of each zone, from the stern."""


DECK_STARTS = ((0, 42, 124, 202, 258), (0, 26, 82, 202, 258), (0, 26, 82, 160, 258))
"""On the map, where each zone starts when each deck is in focus."""


def layers() -> list[Sheet]:
    """The map's hive: all rock, all far wall, and all lit edge. The game cuts its tunnels."""
    tones = (0.52, 1), (0.1, 0.4), (0.95, 0.2)
    return [_layer(starts, *tone) for starts in DECK_STARTS for tone in tones]


def _layer(starts: tuple[int, ...], tone: float, relief: float) -> Sheet:
    sheet = Sheet(320, 116)
    with sheet.at(0, 58):
        shock = circle(246, 0, 72).edge(1) & box(286, -58, 40, 116)
        sheet.halo(shock, color("2c68dc"), 5, 1.2)
        sheet.fill(shock, color("64dcff"))
        for up in (1, -1):
            for x, y in ((52, 33), (88, 39), (128, 44), (216, 46), (262, 43)):
                horn = tube((x, y * up, 5), (x - 5, (y + 7) * up, 3), (x - 17, (y + 11) * up, 0.4))
                sheet.solid(horn, BONE, tone=-0.1)
            sheet.solid(rod((26, 20 * up, 5), (7, 23 * up, 6)), CHITIN)
            eye(sheet, ellipse(4, 23 * up, 2.2, 4.4))
        body = rod((24, 0, 21), (62, 0, 42), (150, 0, 54), (240, 0, 55), (272, 0, 41))
        body = body.grown(noise(sheet, 12, 3, 3) * 2.6)
        plates = np.minimum(cells(sheet, 8, 5, 1.3).border, 2.5)
        sheet.solid(body, CRUST, bevel=7, bumps=plates, tone=0.12, gloss=False, rim=color("3c58c8"))
        inside = sheet.mask(body.grown(noise(sheet, 8, 9) * 1.8 - 5) | box(0, -4, 20, 9))
    stones, along = cells(sheet, 6, 2, 1.3), sheet.x + noise(sheet, 10, 6) * 7
    bumps = (stones.chance - 0.5) * 0.25 - stones.down * 0.3 - (stones.border < 0.9) * 0.3
    inside &= sheet.painted
    sheet.outline(inside)
    for start, rock in zip(starts, ZONES, strict=True):
        sheet.shade(inside & (along >= start - 9 * (start == 0)), rock, tone + bumps * relief, 0.2)
    return sheet


def nodes(radius: float) -> list[Sheet]:
    """A chamber's rim, by its danger: plain, plain, horned, and spiked all round."""
    sheets = []
    for spikes in ((), (), (-32, 32), (-108, -72, -36, 0, 36, 72, 108)):
        sheets.append(sheet := Sheet(25, 25))
        with sheet.at(12, 12, scale=radius / 7.4):
            for angle in spikes:
                horn = rod((*turned(0, -7, angle), 2.2), (*turned(0, -11, angle), 0.4))
                sheet.solid(horn, BONE, tone=0.25)
        sheet.fill(circle(12, 12, radius + 1), INK)
        sheet.fill(circle(12, 12, radius), HOT if spikes else color("8890b4"))
        sheet.fill(circle(12, 12, radius - 1), color("240618" if spikes else "0e0e20"))
    return sheets


def warden() -> Sheet:
    sheet = Sheet(28, 28)
    with sheet.at(13.5, 14):
        warden_head(sheet)
    return sheet


def wyrm() -> Sheet:
    """A round mouth, ringed with teeth."""
    sheet = Sheet(28, 28)
    with sheet.at(13.5, 14.5):
        for angle in (-100, -52, 0, 52, 100):
            sheet.solid(rod((*turned(0, -8, angle), 2.6), (*turned(0, -13.4, angle), 0.3)), BONE)
        sheet.solid(circle(0, 0.5, 10.6), CHITIN, tone=0.14, rim=HOT)
        sheet.solid(circle(0, 2.5, 7.4), FLESH, bevel=2, tone=0.1)
        sheet.fill(circle(0, 2.5, 5.8), INK)
        sheet.fill(circle(0, 2.5, 1.5), HOT)
        for angle in range(22, 382, 45):
            tooth = line(turned(0, -5.8, angle), turned(0, -3.6, angle), width=1.2)
            sheet.fill(tooth.moved(0, 2.5), BONE[5])
        for _ in sheet.both_sides():
            sheet.outline(box(3.5, -7, 3, 2))
            sheet.fill(box(3.5, -7, 3, 2), BONE[5])
    return sheet


def queen() -> Sheet:
    sheet = Sheet(40, 40)
    with sheet.at(19.5, 21, scale=0.6):
        queen_head(sheet, gape=0.6, rim=BONE[2])
    return sheet


def large_queen() -> Sheet:
    sheet = Sheet(56, 58)
    with sheet.at(27.5, 31, scale=0.85):
        queen_head(sheet, gape=0.6, rim=BONE[2])
    return sheet


SPRITE_FOLDER = "scenes"
PICTURES = {
    "map_hive": layers,
    "map_node": lambda: nodes(7.4),
    "map_small_node": lambda: nodes(5.9),
    "map_queen": large_queen,
    "ui_warden": warden,
    "ui_wyrm": wyrm,
    "ui_queen": queen,
}
