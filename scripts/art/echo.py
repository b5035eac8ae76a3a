"""The parts of the Echo: the brood's copy of a dart, in bone and skin."""

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, INK, PINK, POD
from scripts.art.kit.shapes import circle, ellipse, line, polygon, rod, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import handed, still, turning

SPRITE_FOLDER = "bosses"


def mask(sheet: Sheet, damage: int) -> None:
    """The nose, with a face where the canopy would be."""
    for _ in sheet.both_sides():
        sheet.solid(tube((6, 5, 2), (9, -2, 1.6), (7, -10, 0.3)), FLESH, tone=0.14)
    tip = -17 if damage < 2 else -11
    plate = polygon((-1, tip), (0.6, tip), (5, -3), (10.5, 9), (5, 6), (-1, 8)).symmetric()
    sheet.solid(plate.grown(0.7), BONE, bevel=4, tone=0.2, rim=HOT)
    sheet.solid(polygon((0, -9), (1.6, -2), (0, 8), (-1.6, -2)), CHITIN, tone=0.2, outline=None)
    for side in sheet.both_sides():
        slant = polygon((2.2, -3.4), (5, -0.4), (7, 4.4), (3, 1.8))
        sheet.fill(slant.grown(1.3), INK)
        if damage < 1 or side < 0:
            eye(sheet, slant.grown(0.4))


def ribs(sheet: Sheet, _pose: int) -> None:
    for _ in sheet.both_sides():
        sheet.solid(rod((6, 6, 3.6), (6.5, 15, 2.8)), CHITIN, tone=0.16, rim=HOT)
        eye(sheet, ellipse(6.5, 16, 2.2, 1.8))
    sheet.solid(ellipse(0, 0, 11, 12), CHITIN, tone=0.16, rim=HOT)
    sheet.solid(rod((0, 9, 2.4), (0, 19.5, 0.3)), BONE, tone=0.26)
    sheet.fill(circle(0, 0, 8), FLESH[0])


def heart(sheet: Sheet, pose: int) -> None:
    """Dull while it is shut, and then two beats."""
    if pose:
        egg(sheet, circle(0, 0, 6.8 + 0.5 * pose), 3.6)
    else:
        sheet.fill(circle(0, 0, 6.5), POD[2])


def lid(sheet: Sheet, _pose: int) -> None:
    shape = ellipse(-4, 0, 8, 9) & polygon((-3, -10), (6, -10), (6, 10), (-3, 10))
    sheet.solid(shape, BONE, bevel=3, tone=0.14, rim=HOT)
    for y in (-3, 2):
        sheet.fill(sheet.mask(line((-3, y), (4, y + 2))) & sheet.mask(shape), BONE[1])


def wing(sheet: Sheet, torn: int) -> None:
    """It points from the shoulder to the tip, with its skin trailing to the right."""
    fingers = (5, -15), (12, -6), (13, 4)
    skin = polygon((-2, 13), (-3, -2), *fingers, (8, 13))
    skin -= circle(12.5, -13.5, 5) | circle(16, -1.5, 4.6) | circle(14, 10.5, 4.4)
    if torn:
        skin -= polygon((14, -3), (3, 0), (6, 2), (4, 6), (14, 6)) | circle(4, -8, 2)
    sheet.solid(skin, FLESH, bevel=3, tone=0.02, gloss=False, rim=PINK)
    for x, y in fingers[1:]:
        sheet.solid(rod((-2, 1, 1.2), (x, y, 0.5)), CHITIN, tone=0.02, outline=None)
    sheet.solid(tube((-2, 13, 2.6), (-3.4, 1, 2.4), (0, -9, 1.6), (6, -17, 0.3)), BONE, tone=0.24)
    sheet.solid(rod((-3.4, 1, 2.3), (-9, -3, 0.3)), BONE, tone=0.3)
    eye(sheet, circle(3, 7, 1.9))


def vertebra(sheet: Sheet, last: int) -> None:
    if last:
        sheet.solid(polygon((0, -5), (4, 1), (0, 7), (-4, 1)), FLESH, tone=0.2, rim=PINK)
    else:
        sheet.solid(polygon((0, -4), (3.2, 2.6), (0, 1.4), (-3.2, 2.6)).grown(0.4), BONE, tone=0.26)


def whole(sheet: Sheet, step: int) -> None:
    """For lists of bugs. In flight the parts are drawn one by one."""
    for _ in sheet.both_sides():
        with sheet.at(18, 3 + step * 2, 112 + step * 9):
            wing(sheet, 0)
    ribs(sheet, 0)
    for _ in sheet.both_sides():
        with sheet.at(3.5, 0):
            lid(sheet, 0)
    with sheet.at(0, -15):
        mask(sheet, 0)


def portrait(sheet: Sheet, _pose: int) -> None:
    with sheet.at(0, 0, 180):
        for _ in sheet.both_sides():
            with sheet.at(7, 4, 140, scale=0.5):
                wing(sheet, 0)
        with sheet.at(0, 1, scale=0.82):
            mask(sheet, 0)


PICTURES = {
    "echo_mask": turning(mask, 39, range(3)),
    "echo_ribs": turning(ribs, 43),
    "echo_heart": still(heart, 19, range(3)),
    "echo_lid": turning(handed(lid), 23, range(2)),
    "echo_wing": turning(handed(wing), 41, range(4)),
    "echo_vertebra": turning(vertebra, 17, range(2)),
    "echo_whole": still(whole, 73, range(2)),
    "ui_echo": still(portrait, 29),
}
