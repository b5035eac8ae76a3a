"""The bugs, each about its own (0, 0) and seen from the front or from above."""

from math import sin, tau

from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, INK, PINK, POD, WHITE, Color, Ramp
from scripts.art.kit.shapes import Point, Shape, circle, curve, ellipse, line, polygon, rod, tube
from scripts.art.kit.sheet import Sheet


def eye(sheet: Sheet, shape: Shape) -> None:
    """Hot pink, with a bright core."""
    distance = sheet.distance(shape)
    deepest = distance.min()
    sheet.outline(shape)
    sheet.fill(shape, HOT)
    sheet.fill(distance < deepest * 0.4, PINK)
    sheet.fill(distance < deepest * 0.7, WHITE)


def pod(sheet: Sheet, sway: float = 0) -> None:
    """Its stalk stands on (0, 0), and it is 24 high."""
    stalk = tube((0, 1, 3.6), (sway * 0.3, -5, 1.6), (sway, -11, 2.4))
    sheet.solid(stalk, POD, tone=-0.2, gloss=False)
    with sheet.at(sway, -16, angle=sway * 4):
        sheet.solid(ellipse(0, 0, 6, 7.6), POD, tone=0.14)
        sheet.fill(ellipse(0.3, 0.6, 3.3, 4.6), POD[4])
        sheet.fill(ellipse(0.3, 0.6, 2.3, 3.6), POD[5])
        sheet.fill(tube((1, -1.6, 1.1), (-0.2, 0.6, 0.9), (1, 2.8, 0.4)), POD[1])
        for _ in sheet.both_sides():
            sheet.solid(tube((0, 7, 1.6), (4.5, 5, 1.6), (7, 0, 0.3)), POD, tone=-0.16, gloss=False)


def mite(sheet: Sheet, beat: float = 0) -> None:
    """Flying up the sheet, 20 long. `beat` runs from 0 to 1 over a beat of its wings."""
    flap = sin(beat * tau)
    for _ in sheet.both_sides():
        for y, reach in ((-1, -3), (2, 3)):
            sheet.solid(rod((3, y, 0.8), (7, y + reach + flap, 0.5)), CHITIN, tone=0.2)
        sheet.solid(tube((2, -5, 1.3), (3.6 + flap * 0.6, -8, 1), (1.5, -11, 0.4)), BONE, tone=0.3)
    sheet.solid(ellipse(0, 3.5, 4.6, 5.6), FLESH, tone=0.05)
    sheet.fill(ellipse(0, 4, 2.6, 3.4), PINK)
    sheet.fill(ellipse(0, 4, 1.5, 2.2), WHITE)
    sheet.solid(ellipse(0, -3.5, 3.8, 3), CHITIN, tone=0.16)
    for _ in sheet.both_sides():
        sheet.fill(circle(1.8, -4, 0.8), WHITE)
        sheet.fill(ellipse(7, 2 + flap * 2, 5, 1.8, 25 + flap * 25), PINK, 0.55)


def leg(sheet: Sheet, joints: list[Point], radius: float, shell: Ramp, rim: Color) -> None:
    """Hip, knee, ankle and toe: two swollen segments and a claw."""
    hip, knee, ankle, toe = joints
    sheet.solid(rod((*ankle, radius * 0.8), (*toe, 0.4)), shell, rim=rim)
    for (x1, y1), (x2, y2) in ((knee, ankle), (hip, knee)):
        middle = x1 * 0.6 + x2 * 0.4, y1 * 0.6 + y2 * 0.4
        segment = tube((x1, y1, radius * 0.7), (*middle, radius * 1.1), (x2, y2, radius * 0.55))
        sheet.solid(segment, shell, rim=rim)
    spur = rod((*knee, radius * 0.9), (knee[0] + radius * 0.8, knee[1] - radius * 2.6, 0.3))
    sheet.solid(spur | circle(*knee, radius), shell, tone=0.06, rim=rim)
    sheet.solid(circle(*ankle, radius * 0.85), shell, tone=0.06)


def queen_head(
    sheet: Sheet, gape: float = 0, bone: Ramp = BONE, shell: Ramp = CHITIN, rim: Color = HOT
) -> None:
    """Face on, 48 wide, from her crown at y = -34 to her jaws at 30. `gape` runs from 0 to 1."""
    for _ in sheet.both_sides():
        sheet.solid(tube((10, 0, 3.6), (19, -5, 3), (24, -14, 1.7), (23, -24, 0.3)), bone, rim=rim)
        sheet.solid(tube((6, -6, 3.4), (12, -15, 2.6), (13, -29, 0.3)), bone, rim=rim, shadow=2)
    sheet.solid(tube((0, -6, 4), (0, -19, 3), (0, -34, 0.3)), bone, rim=rim, shadow=2)
    eye(sheet, ellipse(0, 14, 4, 4 + gape * 2))
    for _ in sheet.both_sides():
        sheet.solid(tube((3.6, 10, 1.5), (3.6, 15, 1.2), (2, 19, 0.3)), bone, tone=0.2)
        with sheet.at(8, 7, angle=-gape * 16):
            jaw = tube((0, 0, 3.4), (4.5, 8, 3.4), (3, 16, 2.2), (-3.5, 23, 0.3))
            teeth = rod((3, 10, 1.8), (-2.5, 12.5, 0.3)) | rod((2.5, 15, 1.4), (-2, 17, 0.3))
            sheet.solid(jaw | teeth, bone, rim=rim)
    skull = polygon((-4, -9), (7, -12), (14, -6), (15, 1), (9, 8), (4, 12.5), (-4, 9)).symmetric()
    sheet.solid(skull.grown(0.6), bone, bevel=6, tone=0.12, rim=rim, shadow=3)
    sheet.solid(polygon((0, -15), (5, -7), (0, 5), (-5, -7)), shell, bevel=3, tone=0.1)
    eye(sheet, ellipse(0, -6.5, 1.8, 3.2))
    for _ in sheet.both_sides():
        slant = polygon((3, 6.6), (9, 4.4), (12, -2.2), (6.4, 1))
        sheet.fill(slant.grown(1.6), INK)
        eye(sheet, slant.grown(0.3))
        eye(sheet, circle(8.6, -6, 1.4))
        sheet.fill(line(*curve([(2, 4.6), (6, -0.8), (13, -4.4)])), INK)


def warden_head(sheet: Sheet) -> None:
    """Face on, 26 across."""
    for _ in sheet.both_sides():
        sheet.solid(tube((6, -3, 2.6), (10.5, -7, 2), (9, -13, 0.3)), BONE, tone=0.1)
        sheet.solid(tube((6, 4, 2.2), (7, 9, 1.7), (2.5, 12.4, 0.3)), BONE, tone=0.1)
    sheet.solid(ellipse(0, 0, 10, 8.4), CHITIN, tone=0.12, rim=HOT)
    eye(sheet, ellipse(0, 0.5, 6, 4.4))
    sheet.fill(ellipse(0, 0.5, 1.2, 3.6), INK)
    sheet.solid(tube((-8, -4, 1), (0, -5.4, 1.8), (8, -4, 1)), BONE, tone=0.15)
