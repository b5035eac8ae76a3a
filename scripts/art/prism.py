"""The parts of the Prism."""

from itertools import pairwise

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, HOT, INK, PINK, WHITE, ramp
from scripts.art.kit.shapes import Point, circle, ellipse, line, polygon, rod, tube, turned
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import handed, still, turning

SPRITE_FOLDER = "bosses"

CRYSTAL = ramp("3c0c48 7c1878 c02c94 f456a4 ffa4cc fff0f0")


def crystal(sheet: Sheet, peak: Point, *corners: Point) -> None:
    """A facet from each edge up to the peak, as light as it faces the top left of the sheet."""
    shape = polygon(*corners)
    whole = sheet.mask(shape)
    sheet.outline(whole)
    sheet.fill(whole, CRYSTAL[2])
    for number, edge in enumerate(pairwise([*corners, corners[0]])):
        facet = sheet.mask(polygon(peak, *edge).grown(0.2)) & whole
        if facet.any():
            x, y = (axis[facet].mean() - axis[whole].mean() for axis in (sheet.x, sheet.y))
            light = -(x * 0.6 + y * 0.8) / (abs(complex(x, y)) + 0.5)
            sheet.shade(facet, CRYSTAL, 0.5 + 0.3 * light + 0.08 * (-1) ** number, 0)
    sheet.fill(sheet.mask(line(peak, corners[0])) & whole, CRYSTAL[5])


def wing(sheet: Sheet, _pose: int) -> None:
    crystal(sheet, (0, -3), (-1, -17), (5, -8), (6.5, 2), (0, 13), (-4.5, -2))
    eye(sheet, ellipse(1, -1, 1.7, 2.8))
    sheet.solid(circle(0, 12.5, 2.3), BONE, tone=0.2)


def blade(sheet: Sheet, _pose: int) -> None:
    crystal(sheet, (0, -1), (-0.5, -13), (4.6, -2), (0, 9), (-3.6, -1))
    sheet.solid(circle(0, 8.5, 2.1), BONE, tone=0.2)


def bone(sheet: Sheet, _pose: int) -> None:
    sheet.solid(rod((0, 5, 2.6), (0, -4, 1.8)), CHITIN, tone=0.2, rim=HOT)


def bead(sheet: Sheet, _pose: int) -> None:
    crystal(sheet, (0, 1), (0, -5), (2.8, 1), (0, 4), (-2.8, 1))


def gem(sheet: Sheet, damage: int) -> None:
    crystal(sheet, (0, 0), *(turned(0, -15, angle) for angle in range(0, 360, 60)))
    for angle in (40, 170, 280, 100, 220, 340)[: damage * 3]:
        with sheet.at(0, 0, angle):
            sheet.fill(line((0, -7), (1.5, -10), (-1, -13)), INK)
    for angle in range(60, 420, 120):
        with sheet.at(0, 0, angle):
            sheet.solid(rod((0, -14, 2.2), (0, -8, 0.4)), BONE, tone=0.25)


def heart(sheet: Sheet, shut: int) -> None:
    if shut:
        crystal(sheet, (-1, -1), *(turned(0, -8, angle) for angle in range(0, 360, 90)))
    else:
        egg(sheet, circle(0, 0, 6.6), 3.4)
        sheet.fill(line((-5, -2), (-2, -5)), WHITE)


def head(sheet: Sheet, _pose: int) -> None:
    for _ in sheet.both_sides():
        sheet.solid(tube((4, 0, 1.6), (9, -5, 1.2), (9.5, -12, 0.3)), CHITIN, tone=0.3, rim=PINK)
        sheet.solid(tube((2.4, -4, 1.7), (3.4, -8, 1.3), (1, -12, 0.3)), BONE, tone=0.3)
    mask = polygon((-1, -7), (4, -5), (8.5, 1), (8, 6), (-1, 4)).symmetric()
    sheet.solid(mask, BONE, bevel=3, tone=0.22, rim=HOT)
    for _ in sheet.both_sides():
        slant = polygon((1.6, -3.4), (5, -1.6), (6.6, 2.6), (3, 0.8))
        sheet.fill(slant.grown(1.2), INK)
        eye(sheet, slant.grown(0.3))


def whole(sheet: Sheet, step: int) -> None:
    for _ in sheet.both_sides():
        for angle, paint, out in ((140, blade, 26), (55, blade, 26), (98, wing, 25)):
            with sheet.at(0, 0, angle + step * 7):
                for part, place in ((bone, 15), (paint, out)):
                    with sheet.at(0, -place):
                        part(sheet, 0)
    with sheet.at(0, -17):
        head(sheet, 0)
    gem(sheet, 0)
    heart(sheet, 1)


def portrait(sheet: Sheet, _pose: int) -> None:
    for _ in sheet.both_sides():
        for angle in (45, 95, 140):
            with sheet.at(0, 0, angle), sheet.at(0, -7, scale=0.5):
                blade(sheet, 0)
    crystal(sheet, (0, 0), (0, -13), (7.5, 0), (0, 13), (-7.5, 0))
    egg(sheet, circle(0, 0, 4), 2.2)


PICTURES = {
    "prism_wing": turning(handed(wing), 37, range(2)),
    "prism_blade": turning(handed(blade), 29, range(2)),
    "prism_bone": turning(bone, 19),
    "prism_bead": turning(bead, 13),
    "prism_gem": turning(gem, 37, range(3)),
    "prism_heart": still(heart, 21, range(2)),
    "prism_head": turning(head, 35),
    "prism_whole": still(whole, 87, range(2)),
    "ui_prism": still(portrait, 29),
}
