"""The parts of the second edition's Wyrm, seen from above."""

from cmath import phase, rect
from math import degrees

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, INK, PINK, POD, ROCK
from scripts.art.kit.shapes import circle, curve, ellipse, line, polygon, rod, star, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import handed, still, turning

SPRITE_FOLDER = "bosses"


def skull(sheet: Sheet, damage: int) -> None:
    sheet.solid(ellipse(0, 6, 14, 10), CHITIN, tone=0.14, rim=HOT)
    eye(sheet, ellipse(0, -12, 4.5, 5))
    for _ in sheet.both_sides():
        sheet.solid(tube((4.5, -9, 1.8), (4.6, -15, 1.3), (2.8, -19.5, 0.3)), BONE, tone=0.36)
    plate = polygon((-1, -13), (5, -11), (11, -3), (14.5, 8), (8, 5), (4, 10), (-1, 7)).symmetric()
    sheet.solid(plate.grown(0.7), BONE, bevel=5, tone=0.17, rim=HOT, shadow=2)
    sheet.solid(polygon((0, -7), (3.6, 3), (0, 16), (-3.6, 3)), CHITIN, bevel=3, tone=0.2)
    for side in sheet.both_sides():
        slant = polygon((3, -8), (8, -4.6), (10.2, 1), (5, -2.6))
        sheet.fill(slant.grown(1.5), INK)
        if damage < 2 or side > 0:
            eye(sheet, slant.grown(0.4))
        eye(sheet, circle(6, 3, 1.3))
    cracks = ((-12, 6), (-9, 2), (-10, -2)), ((1, -12), (-2, -8), (-1, -5))
    for crack in cracks[:damage]:
        sheet.fill(line(*crack, width=1.2), FLESH[1])


def jaw(sheet: Sheet, _pose: int) -> None:
    for y in (2, -2.5, -7):
        sheet.solid(rod((1, y, 1.8), (-5.5, y - 1.5, 0.3)), BONE, tone=0.36)
    blade = tube((0, 11, 3), (3.4, 3, 4), (2.4, -6, 2.8), (-5, -15, 0.3))
    sheet.solid(blade, FLESH, tone=0.1, rim=PINK)


def horn(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 8, 3), (1.4, 0, 2.3), (-2, -11, 0.3)), BONE, tone=0.24, rim=HOT)


def segment(sheet: Sheet, pose: int) -> None:
    """Whole, with the eye that every third one has, torn open, and small."""
    with sheet.at(0, 0, scale=0.78 if pose == 3 else 1):
        sheet.solid(ellipse(0, 0, 7.4, 8), FLESH, tone=0.06, gloss=False)
        if pose == 2:
            for y in (-3.5, 0.5, 4.5):
                rib = tube((0, y - 1, 1.2), (4.5, y, 1.1), (8, y + 2.5, 0.4)).symmetric()
                sheet.solid(rib, BONE, tone=0.3, outline=FLESH[0])
            sheet.solid(rod((0, -6, 1.6), (0, 7, 1.4)), BONE, tone=0.3, outline=None)
            return
        shell = polygon((-1, -7), (6, -6), (9, -1), (9, 5), (5, 2.6), (-1, 5)).symmetric()
        sheet.solid(shell.grown(0.5), CHITIN, bevel=5, tone=0.18, rim=HOT)
        if pose == 1:
            eye(sheet, ellipse(0, 0.5, 3, 3))
        else:
            sheet.solid(rod((0, -1.5, 2.3), (0, 8.5, 0.3)), BONE, tone=0.28)


def leg(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 5, 2.1), (-0.8, 0, 1.7), (2, -5.6, 0.3)), BONE, tone=0.24)


def sting(sheet: Sheet, _pose: int) -> None:
    for _ in sheet.both_sides():
        sheet.solid(tube((3, 5, 2.4), (8, -2, 1.8), (6.5, -11, 0.3)), BONE, tone=0.22)
    sheet.solid(tube((0, 0, 3), (0, -8, 1.9), (0, -16, 0.3)), BONE, tone=0.3)
    sheet.solid(ellipse(0, 4, 5, 7), CHITIN, tone=0.18, rim=HOT)
    eye(sheet, ellipse(0, 2, 1.8, 2.6))


def gland(sheet: Sheet, ripeness: int) -> None:
    """Three buds, and then two beats of the ripe one."""
    if ripeness < 3:
        sheet.solid(circle(0, 0, 3 + ripeness * 1.3), POD, tone=-0.14, outline=POD[0])
    else:
        egg(sheet, circle(0, 0, 6.6 + 0.5 * (ripeness - 3)), 3.4)


def burrow(sheet: Sheet, _pose: int) -> None:
    sheet.solid(star(0, 0, 21, 17, 9, 10).grown(0.5), ROCK, bevel=4, tone=0.2)
    sheet.fill(circle(0, 0, 15), FLESH[0])
    sheet.fill(circle(0, 0, 12), INK)
    for angle in range(0, 360, 45):
        with sheet.at(0, 0, angle):
            sheet.fill(line(*curve([(0, -15), (1, -13), (0, -11)])), ROCK[3])


def whole(sheet: Sheet, step: int) -> None:
    """For lists of bugs. In flight the parts are drawn one by one."""
    for number in range(12, 0, -1):
        at = rect(24, 2.6 + number * 0.41)
        with sheet.at(at.real, at.imag, degrees(phase(at))):
            if number == 12:
                with sheet.at(0, 0, 180):
                    sting(sheet, 0)
            else:
                segment(sheet, number % 3 == 0)
    with sheet.at(-17, 9, 150):
        for _ in sheet.both_sides():
            with sheet.at(11 + step, -13, step * 14):
                jaw(sheet, 0)
        skull(sheet, 0)


PICTURES = {
    "wyrm_skull": turning(skull, 43, range(3)),
    "wyrm_jaw": turning(handed(jaw), 35, range(2)),
    "wyrm_horn": turning(handed(horn), 27, range(2)),
    "wyrm_segment": turning(segment, 25, range(4)),
    "wyrm_leg": turning(handed(leg), 17, range(2)),
    "wyrm_sting": turning(sting, 35),
    "wyrm_gland": still(gland, 19, range(5)),
    "wyrm_burrow": still(burrow, 47),
    "wyrm_whole": still(whole, 81, range(2)),
}
