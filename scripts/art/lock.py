"""The parts of the Lock."""

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, INK, PINK, POD, WHITE
from scripts.art.kit.shapes import box, circle, ellipse, line, polygon, rod, star, tube
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import still, turning
from systems.bosses.looks.lock import LIT, NEXT, OPEN, SHUT

SPRITE_FOLDER = "bosses"

PLATE = polygon((-9.6, -5), (9.6, -5), (5.6, 5.5), (-5.6, 5.5))


def face(sheet: Sheet, pose: int) -> None:
    if pose in (SHUT, NEXT):
        sheet.solid(PLATE | rod((0, -3, 3), (0, -8, 0.5)), BONE, bevel=3, tone=0.2, rim=HOT)
        keyhole = circle(0, -1.2, 2.2) | rod((0, 0, 0.9), (0, 3, 1.3))
        sheet.fill(keyhole, INK)
        if pose == NEXT:
            sheet.fill(keyhole.grown(-0.5), POD[4])
        return
    sheet.solid(PLATE, CHITIN, bevel=3, tone=-0.1)
    for _ in sheet.both_sides():
        shutter = tube((7, 2, 2), (9, -4, 2.2), (7.6 + (pose == OPEN), -10.5, 0.4))
        sheet.solid(shutter, BONE, tone=0.2 if pose == LIT else -0.05)
    if pose == LIT:
        egg(sheet, ellipse(0, -2, 6.4, 7), 3.4)
    else:
        sheet.solid(rod((0, 2, 3.8), (0, -5, 3.2)), FLESH, tone=-0.05)
        eye(sheet, circle(0, -5, 2.6))


def dial(sheet: Sheet, _pose: int) -> None:
    sheet.solid(circle(0, 0, 22), FLESH, tone=-0.25, gloss=False)
    sheet.solid(star(0, 0, 18, 14, 16) | circle(0, 0, 15), CHITIN, bevel=4, tone=0.18, rim=HOT)
    for angle in range(45, 360, 45):
        with sheet.at(0, 0, angle):
            sheet.fill(circle(0, -13, 1.1), BONE[4])
    sheet.solid(polygon((0, -18), (4, -10), (-4, -10)), BONE, tone=0.35)


def eyeball(sheet: Sheet, damage: int) -> None:
    sheet.solid(circle(0, 0, 10), BONE, tone=0.45)
    for angle in (20, 150, 260, 80, 200, 320)[: damage * 3]:
        with sheet.at(0, 0, angle):
            sheet.fill(line((0, -9.5), (1, -7), (-1, -5)), FLESH[3])


def pupil(sheet: Sheet, wide: int) -> None:
    sheet.fill(circle(0, 0, 4.8), FLESH[2])
    sheet.fill(circle(0, 0, 3.9), HOT)
    keyhole = circle(0, -1, 1.7) | rod((0, 0, 0.6), (0, 2.4, 1.1))
    sheet.fill(circle(0, 0, 3.2) if wide else keyhole, INK)
    sheet.fill(box(-3, -3, 1, 1), WHITE)


def lid(sheet: Sheet, parted: int) -> None:
    shape = circle(0, 0, 10.4)
    sheet.solid(shape - ellipse(0, 0, 12, 4) if parted else shape, CHITIN, tone=0.2, rim=PINK)
    if not parted:
        sheet.fill(line((-10, 0), (-4, 2), (4, 2), (10, 0)), INK)


def arm(sheet: Sheet, _pose: int) -> None:
    sheet.solid(tube((0, 6, 2.6), (0, 0, 3), (0, -5.5, 2)), CHITIN, tone=0.18, rim=HOT)
    sheet.solid(circle(0, -6, 2.3), FLESH, tone=0.15)


def key(sheet: Sheet, _pose: int) -> None:
    bit = rod((0, -6.5, 1.2), (-4.6, -6.5, 0.9)) | rod((0, -2, 1.2), (-3.6, -2, 0.9))
    sheet.solid(rod((0, 6, 1.8), (0, -6, 1.4), (0, -10, 0.4)) | bit, BONE, tone=0.3)
    sheet.solid(circle(0, 7, 2.9), FLESH, tone=0.15)


def head(sheet: Sheet) -> None:
    dial(sheet, 0)
    for number in range(8):
        with sheet.at(0, 0, number * 45), sheet.at(0, -22):
            face(sheet, SHUT)
    eyeball(sheet, 0)
    pupil(sheet, 0)


def whole(sheet: Sheet, step: int) -> None:
    for number in range(8):
        with sheet.at(0, 0, number * 45 + 22.5):
            with sheet.at(0, -26):
                arm(sheet, 0)
            with sheet.at(-6 + step, -34, -64 + step * 14):
                key(sheet, 0)
    head(sheet)


def portrait(sheet: Sheet, _pose: int) -> None:
    sheet.solid(star(0, 0, 13, 12, 8, 22.5), CHITIN, tone=0.1)
    for number in range(8):
        with sheet.at(0, 0, number * 45), sheet.at(0, -9.6, scale=0.42):
            sheet.solid(PLATE, BONE if number else POD, bevel=2, tone=0.3)
    with sheet.at(0, 0, scale=0.62):
        eyeball(sheet, 0)
    with sheet.at(0, 0, scale=0.9):
        pupil(sheet, 0)


PICTURES = {
    "lock_face": turning(face, 31, (SHUT, LIT, OPEN, NEXT)),
    "lock_dial": turning(dial, 49),
    "lock_eye": still(eyeball, 25, range(3)),
    "lock_pupil": still(pupil, 13, range(2)),
    "lock_lid": still(lid, 25, range(2)),
    "lock_arm": turning(arm, 21),
    "lock_key": turning(key, 25),
    "lock_whole": still(whole, 87, range(2)),
    "ui_lock": still(portrait, 29),
}
