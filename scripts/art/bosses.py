"""The three bosses, face on, and their weak points, which are green as pods are."""

from functools import partial

from scripts.art.bugs import FOUR_STEPS, TWO_STEPS, frames
from scripts.art.kit.colors import BONE, FLESH, HOT, INK, PINK, POD
from scripts.art.kit.shapes import Shape, circle, curve, ellipse, line, rod, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye, queen_head

SPRITE_FOLDER = "bugs"


def shell(sheet: Sheet, shape: Shape, tone: float = 0.16) -> None:
    sheet.solid(shape, FLESH, tone=tone, gloss=False)


def bone(sheet: Sheet, shape: Shape) -> None:
    sheet.solid(shape, BONE, tone=0.32)


def warden(sheet: Sheet, step: int) -> None:
    for _ in sheet.both_sides():
        for number, y in enumerate((-8, -2, 4)):
            lift = step * (-1) ** number * 1.5
            knee = 17, y - 5 + lift
            bone(sheet, rod((*knee, 1.6), (22, y + 2 + lift, 0.4)))
            sheet.solid(rod((10, y, 2.2), (*knee, 1.8)), FLESH, tone=0.14)
        bone(sheet, tube((5, -10, 2.6), (8.5, -16, 1.8), (6, -22, 0.4)))
    shell(sheet, ellipse(0, -2, 14, 12.5))
    for _ in sheet.both_sides():
        for y in (-9, -3):
            sheet.fill(line(*curve([(3, y), (8, y - 0.5), (12, y + 3)])), FLESH[2])
        jaw = tube((8, 6, 3.4), (14, 12, 3.2), (10 + step, 18, 2), (3 + step * 2, 21, 0.4))
        bone(sheet, jaw | rod((12, 13, 1.8), (7, 14.5, 0.3)))
    bone(sheet, tube((0, 2, 3.4), (0, -8, 2.6), (0, -17, 0.4)))
    bone(sheet, ellipse(0, 7, 8.5, 5.5) | rod((2, 10, 1.5), (2.4, 15, 0.3)).symmetric())
    for _ in sheet.both_sides():
        eye(sheet, rod((2.2, 8, 1), (6, 5.6, 1.7)))
        eye(sheet, circle(8, -4, 2.2))


def wyrm(sheet: Sheet, step: int) -> None:
    for angle in range(0, 360, 40):
        with sheet.at(0, 0, angle + step * 3):
            bone(sheet, tube((0, -9, 2.8), (0.6, -13, 1.7), (2.4, -16.4, 0.3)))
    shell(sheet, circle(0, 0, 11.8))
    gape = 6.6 + step * 0.7
    with sheet.at(0, 2):
        sheet.fill(circle(0, 0, gape + 1), PINK)
        sheet.fill(circle(0, 0, gape), INK)
        eye(sheet, circle(0, 0, 3))
        for angle in range(0, 360, 60):
            with sheet.at(0, 0, angle + 30):
                sheet.fill(rod((0, -gape - 1, 1.6), (0, 2.2 - gape, 0.4)), BONE[4])
    for _ in sheet.both_sides():
        eye(sheet, rod((3, -7.4, 0.9), (6.6, -8, 1.5)))


def queen(sheet: Sheet, step: int) -> None:
    for _ in sheet.both_sides():
        for tip, girth in (((28, -23 - step * 2), 4.4), ((30, -8 - step * 2), 3.4)):
            middle = tip[0] * 0.6, tip[1] * 0.6 - 3
            sheet.solid(tube((6, -3, 2), (*middle, girth), (*tip, 0.5)), FLESH, tone=0.14, rim=HOT)
            sheet.fill(line(*curve([(6, -3), middle, tip])), PINK)
        for number, y in enumerate((0, 5, 10)):
            lift = step * (-1) ** number * 1.5
            knee = 21 - number, y - 1 + lift + number * 2
            bone(sheet, rod((*knee, 1.9), (27 - number * 3, y + 10 + lift + number * 2, 0.4)))
            sheet.solid(rod((8, y, 2.4), (*knee, 2)), FLESH, tone=0.14)
    bone(sheet, rod((0, 24, 3), (0, 31, 0.4)))
    for y, across, down in ((20, 10, 7), (14, 14, 8), (7, 15, 9)):
        shell(sheet, ellipse(0, y, across + step * 0.4, down), tone=0.2)
    for x, y in ((-9, 9), (9, 9), (0, 19)):
        eye(sheet, circle(x, y, 2.8))
    with sheet.at(0, -9, scale=0.64):
        queen_head(sheet, gape=0.5 + step * 0.5, bone=BONE[2:])


def egg(sheet: Sheet, shape: Shape, slit: float) -> None:
    """Green, pale in the middle, and with a slit of this half height."""
    sheet.solid(shape, POD, tone=0.16, outline=POD[0])
    distance = sheet.distance(shape)
    sheet.fill(distance < distance.min() * 0.42, POD[4])
    sheet.fill(distance < distance.min() * 0.62, POD[5])
    sheet.fill(ellipse(0, 0.5, 0.95 if slit < 3 else 1.3, slit), INK)


def warden_eye(sheet: Sheet, step: int) -> None:
    egg(sheet, ellipse(0, 0, 6.6, 6.2), 3 + step * 0.6)


def wyrm_tail(sheet: Sheet, step: int) -> None:
    for angle in range(45, 360, 90):
        with sheet.at(0, 0, angle + step * 6):
            sheet.solid(rod((0, -4, 2.2), (0, -9, 0.4)), POD, tone=0.05, outline=None)
    egg(sheet, circle(0, 0, 6.2), 2.6)


def egg_sac(sheet: Sheet, step: int) -> None:
    egg(sheet, ellipse(0, 1, 6 + step * 0.3, 6).melted(circle(0, -3.4, 3.8), 2), 2.7 + step * 0.5)


PICTURES = {
    "warden": partial(frames, warden, 49, FOUR_STEPS, [0]),
    "wyrm": partial(frames, wyrm, 37, FOUR_STEPS, [0]),
    "queen": partial(frames, queen, 65, FOUR_STEPS, [0]),
    "eye": partial(frames, warden_eye, 17, TWO_STEPS, [0]),
    "wyrm_tail": partial(frames, wyrm_tail, 17, TWO_STEPS, [0]),
    "egg_sac": partial(frames, egg_sac, 17, TWO_STEPS, [0]),
}
