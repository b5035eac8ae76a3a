"""The parts of the second edition's Warden, seen from above."""

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, CRUST, FLESH, HOT, INK, PINK, POD
from scripts.art.kit.shapes import circle, curve, ellipse, line, polygon, rod, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import handed, still, turning

SPRITE_FOLDER = "bosses"


def shield(sheet: Sheet, damage: int) -> None:
    for side in sheet.both_sides():
        reach = 0.55 if damage > (side > 0) else 1.0
        tusk = tube((7, -3, 3), (9.5, -3 - 7 * reach, 2.2), (6.5, -3 - 14 * reach, 0.4))
        sheet.solid(tusk, BONE, tone=0.16)
    plate = polygon((-1, -12), (6, -9), (13, -3), (17, 8), (10, 5), (6, 9), (-1, 7)).symmetric()
    sheet.solid(plate.grown(0.8), BONE, bevel=5, tone=0.16, rim=HOT)
    sheet.solid(polygon((0, -5), (4.5, 3), (0, 12), (-4.5, 3)), CHITIN, bevel=3, tone=0.16)
    for _ in sheet.both_sides():
        slant = polygon((3.6, -5.6), (9, -2.6), (11.5, 2.4), (6, -0.6))
        sheet.fill(slant.grown(1.5), INK)
        eye(sheet, slant.grown(0.4))
    horn = 19 if damage < 2 else 11
    sheet.solid(rod((0, -4, 2.6), (0, -horn, 0.4 + (damage == 2))), BONE, tone=0.3)
    cracks = ((-13, 5), (-10, 1), (-11, -3)), ((3, 7), (7, 4), (12, 5), (14, 2))
    for crack in cracks[:damage]:
        sheet.fill(line(*crack, width=1.2), FLESH[1])


def chest(sheet: Sheet, _pose: int) -> None:
    sheet.solid(ellipse(0, 2, 12.5, 8), CHITIN, tone=0.1, rim=HOT)
    sheet.solid(ellipse(0, -3, 13, 7), CHITIN, tone=0.18, rim=HOT)
    for _ in sheet.both_sides():
        eye(sheet, circle(6.5, 0, 1.7))
    sheet.solid(rod((0, 1, 2.6), (0, 12, 0.4)), BONE, tone=0.24)


def back(sheet: Sheet, bared: int) -> None:
    for _ in sheet.both_sides():
        sheet.solid(tube((6, 7, 2), (8, 11, 1.4), (6, 14.5, 0.3)), BONE, tone=0.1)
    sheet.solid(ellipse(0, 0, 10.5, 12), FLESH, tone=-0.06, gloss=False)
    for y in (-8, -5):
        sheet.fill(line(*curve([(-8, y + 2), (0, y), (8, y + 2)])), FLESH[1])
    with sheet.at(0, 3):
        if bared:
            egg(sheet, ellipse(0, 0, 7.6, 8), 4)
        else:
            sheet.fill(ellipse(0, 0, 7, 7.6), POD[2])


def case(sheet: Sheet, broken: int) -> None:
    shape = ellipse(-3, -1, 12, 14) & polygon((-3, -12), (12, -12), (12, 15), (-3, 15))
    if broken:
        shape -= polygon((12, -2), (4, 2), (7, 4), (3, 8), (12, 10))
    for x, y in ((8, -5), (7, 3), (3, 9))[: 3 - 2 * broken]:
        sheet.solid(rod((x - 2, y - 1, 2.2), (x + 4.5, y + 4, 0.3)), BONE, tone=0.2)
    sheet.solid(shape, CHITIN, bevel=6, tone=0.14, rim=HOT)
    for y in (-5, 1, 6):
        sheet.fill(sheet.mask(line((-2, y + 2), (8, y - 1))) & sheet.mask(shape), CHITIN[1])
    sheet.fill(circle(2, -7, 1.2), PINK)


def thigh(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 6.5, 2), (0.5, 1, 3.1), (0, -6, 2)), CHITIN, tone=0.16, rim=HOT)
    sheet.solid(circle(0, -6.5, 2.4), BONE, tone=0.2)


def shin(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 0, 2.1), (0.4, -4, 1.5), (2, -9, 0.3)), BONE, tone=0.22)
    sheet.solid(tube((0, 7, 1.9), (-0.5, 3, 2.5), (0, -0.5, 1.9)), CHITIN, tone=0.16)


def claw(sheet: Sheet, _pose: int) -> None:
    for y in (1, -3, -7):
        sheet.solid(rod((0, y, 1.7), (-5.5, y - 0.5, 0.3)), BONE, tone=0.34)
    blade = tube((0, 9, 2.6), (2.2, 2, 4.2), (1, -6, 3), (-5, -13.5, 0.3))
    sheet.solid(blade, FLESH, tone=0.08, rim=PINK)
    sheet.solid(circle(0, 9, 2.9), BONE, tone=0.2)


def horn(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 5, 2.8), (-0.6, -1, 2.2), (2, -8, 0.3)), BONE, tone=0.2)


def whole(sheet: Sheet, step: int) -> None:
    """For lists of bugs. In flight the parts are drawn one by one."""
    for _ in sheet.both_sides():
        for y, angle in ((-2, 80), (4, 105), (10, 130)):
            with sheet.at(9, y, angle + (8 if (y == 4) == step else -4)):
                for paint, out in ((shin, 20), (thigh, 6)):
                    with sheet.at(0, -out):
                        paint(sheet, 0)
        with sheet.at(20, -21, -10 + step * 12):
            claw(sheet, 0)
        with sheet.at(4, 18):
            case(sheet, 0)
    chest(sheet, 0)
    with sheet.at(0, -13):
        shield(sheet, 0)


def rock(sheet: Sheet, pose: int) -> None:
    with sheet.at(0, 0, pose * 130):
        lump = polygon((-8, -4), (-2, -9), (6, -7), (9, 1), (4, 8), (-6, 7))
        sheet.solid(lump, CRUST, bevel=4, tone=0.1, gloss=False, rim=HOT)
        sheet.fill(line((-2, -6), (1, -1), (-3, 4)) | line((1, -1), (6, 1)), CRUST[1])


PICTURES = {
    "warden_shield": turning(shield, 43, range(3)),
    "warden_chest": turning(chest, 29),
    "warden_back": turning(back, 35, range(2)),
    "warden_case": turning(handed(case), 33, range(4)),
    "warden_thigh": turning(handed(thigh), 21, range(2)),
    "warden_shin": turning(handed(shin), 21, range(2)),
    "warden_claw": turning(handed(claw), 33, range(2)),
    "warden_horn": turning(handed(horn), 21, range(2)),
    "warden_rock": still(rock, 25, range(3)),
    "warden_whole": still(whole, 81, range(2)),
}
