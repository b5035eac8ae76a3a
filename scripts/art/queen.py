"""The parts of the second edition's Queen, seen from above."""

from math import cos, radians, sin

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, INK, PINK, POD, WHITE
from scripts.art.kit.shapes import circle, curve, ellipse, line, polygon, rod, star, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import handed, still, turning

SPRITE_FOLDER = "bosses"


def skull(sheet: Sheet, damage: int) -> None:
    for _ in sheet.both_sides():
        sheet.solid(rod((3, -11, 1.6), (2.2, -17.5, 0.3)), BONE, tone=0.34)
    mask = polygon((-1, -12), (4, -14), (8, -8), (14, -1), (14.5, 7), (8, 12), (-1, 9)).symmetric()
    sheet.solid(mask.grown(0.6), BONE, bevel=6, tone=0.2, rim=HOT)
    sheet.solid(polygon((0, -5), (5.5, 7), (0, 15), (-5.5, 7)), CHITIN, bevel=3, tone=0.14)
    eye(sheet, ellipse(0, 6, 2, 3.6))
    for side in sheet.both_sides():
        slant = polygon((3.4, -8), (8.4, -4.6), (12, 3), (6.6, -0.6))
        sheet.fill(slant.grown(1.7), INK)
        if damage and side < 0:
            sheet.fill(slant.grown(-0.4), FLESH[1])
            sheet.fill(line((11, 3), (8, 6), (10, 8), (8, 12), width=1.2), INK)
        else:
            eye(sheet, slant.grown(0.5))
            eye(sheet, circle(9, 7, 1.4))


def jaw(sheet: Sheet, _pose: int) -> None:
    for y in (1, -4):
        sheet.solid(rod((2, y, 1.6), (-3.5, y - 1.5, 0.3)), BONE, tone=0.3)
    fang = tube((-1, 9, 3), (3.2, 2, 3.2), (2.4, -6, 2.2), (-4, -12.5, 0.3))
    sheet.solid(fang, BONE, tone=0.22, rim=HOT)


def horn(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 8, 3.2), (0, -1, 2.4), (0, -12, 0.3)), BONE, tone=0.24)


def chest(sheet: Sheet, _pose: int) -> None:
    sheet.solid(ellipse(0, 11, 9, 6), FLESH, tone=-0.08, gloss=False)
    sheet.solid(ellipse(0, 4, 14, 9.5), CHITIN, tone=0.06, rim=HOT)
    sheet.solid(ellipse(0, -4, 15.5, 10), CHITIN, tone=0.14, rim=HOT, shadow=2)
    for _ in sheet.both_sides():
        sheet.fill(line(*curve([(5, -10), (7, -3), (5, 4)])), CHITIN[1])
        sheet.fill(circle(10.5, -2, 1.1), PINK)


def belly(sheet: Sheet, _pose: int) -> None:
    for _ in sheet.both_sides():
        for angle in (52, 80, 108, 136, 164):
            with sheet.at(0, 1, angle):
                spike = tube((0, -18, 2.9), (0.4, -24, 1.9), (2.6, -29, 0.3))
                sheet.solid(spike, BONE, tone=0.2)
    sac = ellipse(0, 2, 21, 21).melted(circle(0, -13, 9), 6)
    inside = sheet.solid(sac, CHITIN, tone=0.14, rim=HOT)
    for y in (-14, -6, 3, 12):
        rib = curve([(-22, y - 3), (-11, y + 2), (0, y + 4), (11, y + 2), (22, y - 3)])
        sheet.fill(sheet.mask(line(*rib)) & inside, CHITIN[1])
        sheet.fill(sheet.mask(line(*rib).moved(0, 1.2)) & inside, CHITIN[4], 0.35)


def sac(sheet: Sheet, state: int) -> None:
    """An egg in her belly: sealed, bare or burst."""
    if state == 0:
        sheet.solid(circle(0, 0, 4.9), POD, tone=-0.02)
    elif state == 1:
        egg(sheet, circle(0, 0, 5.6), 2.6)
    else:
        sheet.fill(star(0, 0, 6.6, 4.4, 7), BONE[3])
        sheet.fill(circle(0, 0, 4.4), INK)
        sheet.fill(star(0, 0, 4.2, 2.2, 5, 20), FLESH[2])
        sheet.fill(circle(0, 0, 1.6), HOT)


def spot(sheet: Sheet, beat: int) -> None:
    egg(sheet, ellipse(0, 0, 6.4 + beat * 0.5, 7 + beat * 0.3), 3 + beat * 0.6)


def ember(sheet: Sheet, size: int) -> None:
    eye(sheet, circle(0, 0, 2.4 + size))


def thigh(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 8, 2.3), (0, 1, 3.7), (0, -7, 2.4)), CHITIN, tone=0.2, rim=HOT)
    sheet.fill(line((-2.6, 2), (2.6, 2)), CHITIN[1])
    sheet.solid(circle(0, -8, 3.1), BONE, tone=0.24)


def shin(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 2, 2.6), (0, -5, 2.1), (4, -13, 0.3)), BONE, tone=0.22)
    sheet.solid(tube((0, 10, 2.2), (-0.4, 6, 2.9), (0, 2.5, 2.3)), CHITIN, tone=0.2)


def scythe(sheet: Sheet, _pose: int) -> None:
    for x, y, long in ((2, 6, 8), (3, 0, 9), (2, -6, 8), (0, -11, 6)):
        sheet.solid(rod((x, y, 2.2), (x - long, y + 1.5, 0.3)), FLESH, tone=0.14)
    blade = tube((0, 16, 3), (4.4, 6, 5), (3.6, -7, 3.8), (-8, -20, 0.3))
    sheet.solid(blade, FLESH, tone=0.12, rim=PINK)
    sheet.fill(line(*curve([(5, 9), (6, 0), (4, -9), (-3, -16)]), width=0.9), WHITE, 0.8)
    sheet.solid(circle(0, 16, 3.9), BONE, tone=0.24)


def cocoon(sheet: Sheet, pose: int) -> None:
    """Its upper half, and then its lower."""
    with sheet.at(0, 0, 180 * pose):
        seam = [(x, 2.5 * (-1) ** (x // 9)) for x in range(-63, 64, 9)]
        half = ellipse(0, 0, 52, 35) & polygon(*seam, (63, -50), (-63, -50))
        inside = sheet.solid(half, BONE, bevel=20, tone=-0.02, rim=HOT)
        for number in range(-5, 6):
            lean = radians(number * 14)
            strand = (number * 9, 4), (number * 10 + 4, -16), (56 * sin(lean), -38 * cos(lean))
            sheet.fill(sheet.mask(line(*curve(strand), width=1.3)) & inside, BONE[1])
            sheet.fill(sheet.mask(line(*curve(strand)).moved(1.5, 0)) & inside, BONE[4], 0.6)
        sheet.fill(sheet.mask(line(*seam, width=3)) & inside, HOT)
        sheet.fill(sheet.mask(line(*seam, width=1.4)) & inside, PINK)


def whole(sheet: Sheet, step: int) -> None:
    """For lists of bugs. In flight the parts are drawn one by one."""
    with sheet.at(0, 0, scale=0.66):
        for _ in sheet.both_sides():
            for y, angle in ((-8, 80), (-2, 105)):
                for paint, out in ((shin, 27), (thigh, 8)):
                    with sheet.at(11, y, angle + 6 * step), sheet.at(0, -out):
                        paint(sheet, 0)
            with sheet.at(27, -33, 8 + 5 * step):
                scythe(sheet, 0)
            with sheet.at(6, -43):
                jaw(sheet, 0)
        with sheet.at(0, 24):
            belly(sheet, 0)
        for x, y in ((-10, 21), (10, 21), (0, 28), (-9, 35), (9, 35)):
            eye(sheet, circle(x, y, 3.4))
        for paint, y in ((chest, -6), (skull, -25)):
            with sheet.at(0, y):
                paint(sheet, 0)


PICTURES = {
    "queen_skull": turning(skull, 39, range(2)),
    "queen_jaw": turning(handed(jaw), 29, range(2)),
    "queen_horn": turning(horn, 27),
    "queen_chest": turning(chest, 39),
    "queen_belly": turning(belly, 65),
    "queen_thigh": turning(thigh, 25),
    "queen_shin": turning(handed(shin), 31, range(2)),
    "queen_scythe": turning(handed(scythe), 47, range(2)),
    "queen_sac": still(sac, 15, range(3)),
    "queen_spot": still(spot, 19, range(2)),
    "queen_ember": still(ember, 15, range(4)),
    "queen_cocoon": still(cocoon, 109, range(2)),
    "queen_whole": still(whole, 77, range(2)),
}
