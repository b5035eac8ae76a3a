"""The parts of the Clock: an eye in a dial of bone, with gears and arms that grew there."""

from scripts.art.bosses import egg
from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, INK, PINK, POD
from scripts.art.kit.shapes import circle, ellipse, line, polygon, rod, star, tube, turned, union
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye
from scripts.art.subjects.jointed import still, turning

SPRITE_FOLDER = "bosses"


def gear(sheet: Sheet, step: int, radius: float = 25, teeth: int = 18) -> None:
    """Four steps move it on by a tooth."""
    angles = [(tooth + step / 4) * 360 / teeth for tooth in range(teeth)]
    tips = [
        rod((*turned(0, 2 - radius, a), 2.6), (*turned(0, -3 - radius, a), 1.2)) for a in angles
    ]
    sheet.solid(union(tips) | circle(0, 0, radius), CHITIN, bevel=3, tone=0.14, rim=HOT)
    sheet.fill(circle(0, 0, radius * 0.8).edge(), CHITIN[1])


def cog(sheet: Sheet, step: int) -> None:
    gear(sheet, step, 5.5, 6)
    eye(sheet, circle(0, 0, 2))


def dial(sheet: Sheet, damage: int) -> None:
    sheet.solid(circle(0, 0, 20), BONE, bevel=5, tone=0.2, rim=HOT)
    for hour in range(12):
        with sheet.at(0, 0, hour * 30):
            sheet.fill(line((0, -17.5), (0, -15), width=1.1 if hour % 3 else 2.2), CHITIN[1])
    cracks = (
        ((-18, -8), (-14, -7), (-13, -3), (-10, -3)),
        ((8, 18), (9, 13), (6, 12), (6, 9)),
        ((17, -10), (12, -9), (11, -6)),
        ((-12, 16), (-11, 11), (-7, 10)),
    )
    for crack in cracks[: damage * 2]:
        sheet.fill(line(*crack, width=1.5), FLESH[2])
    sheet.solid(circle(0, 0, 12.4), CHITIN, bevel=3, tone=0.1)
    sheet.fill(circle(0, 0, 10), INK)


def iris(sheet: Sheet, _pose: int) -> None:
    eye(sheet, circle(0, 0, 6.6))
    sheet.fill(ellipse(0, 0, 1.7, 5), INK)


def lids(sheet: Sheet, shut: int) -> None:
    """From wide open, at 0, to closed, at 3."""
    gap = ellipse(0, 0, 11, (9, 6, 3, 0.6)[shut])
    sheet.solid(circle(0, 0, 11.4) - gap, CHITIN, bevel=3, tone=0.2, outline=None)


def spike(sheet: Sheet, _pose: int) -> None:
    sheet.solid(polygon((0, -8), (3.6, 2), (0, 6), (-3.6, 2)).grown(0.3), BONE, tone=0.24, rim=HOT)


def link(sheet: Sheet, _pose: int) -> None:
    """Its barb is on the right, the side that leads."""
    sheet.solid(tube((1, 1, 2.2), (5, 0, 1.5), (8, -4.5, 0.3)), BONE, tone=0.3)
    sheet.solid(tube((0, 7, 2.4), (0, 1, 4), (0, -7, 2.6)), CHITIN, tone=0.2, rim=HOT)
    sheet.fill(line((0, 3), (0, -2)), PINK)


def joint(sheet: Sheet, _pose: int) -> None:
    sheet.solid(circle(0, 0, 3.9), BONE, tone=0.2)
    eye(sheet, circle(0, 0, 1.8))


def blade(sheet: Sheet, _pose: int) -> None:
    """The spade at the end of a clock's hand."""
    spade = polygon((-1, -18), (0.4, -18), (3, -6), (8, 3), (6, 8), (2, 7), (2, 14), (-1, 14))
    sheet.solid(spade.symmetric().grown(0.5), FLESH, bevel=4, tone=0.12, rim=PINK)
    sheet.solid(rod((0, 14, 2), (0, -12, 0.4)), BONE, tone=0.3, outline=None)
    eye(sheet, circle(0, 3, 2.6))


def jewel(sheet: Sheet, pose: int) -> None:
    """Shut, ajar, and then two beats of the open one."""
    sheet.solid(star(0, 0, 11, 8.6, 8), CHITIN, bevel=3, tone=0.1)
    egg(sheet, circle(0, 0, 6.4 + 0.6 * (pose == 3)), 3.4)
    if pose < 2:
        sheet.fill(circle(0, 0, 7), POD[2])
        shutter = circle(0, 0, 7.6) - ellipse(0, 0, 1 + 2.4 * pose, 9)
        sheet.solid(shutter, BONE, bevel=3, tone=0.1, outline=None)


def whole(sheet: Sheet, step: int) -> None:
    """For lists of bugs. In flight the parts are drawn one by one."""
    for hour in range(12):
        with sheet.at(*turned(0, -29, hour * 30), hour * 30):
            spike(sheet, 0)
    gear(sheet, step * 2)
    dial(sheet, 0)
    iris(sheet, 0)
    lids(sheet, 0)


def portrait(sheet: Sheet, _pose: int) -> None:
    gear(sheet, 0, 10, 12)
    sheet.solid(circle(0, 0, 9), BONE, bevel=3, tone=0.2)
    for angle, reach in ((-55, 8), (55, 11)):
        sheet.fill(rod((0, 0, 1.6), (*turned(0, -reach, angle), 0.6)), INK)
    for angle in (0, 90, 180, 270):
        sheet.fill(circle(*turned(0, -7, angle), 0.9), CHITIN[1])
    eye(sheet, circle(0, 0, 3.6))
    sheet.fill(ellipse(0, 0, 0.8, 2.6), INK)


PICTURES = {
    "clock_gear": still(gear, 63, range(4)),
    "clock_cog": still(cog, 23, range(4)),
    "clock_dial": still(dial, 45, range(3)),
    "clock_iris": still(iris, 17),
    "clock_lids": still(lids, 27, range(4)),
    "clock_spike": turning(spike, 21),
    "clock_link": turning(link, 23),
    "clock_joint": still(joint, 11),
    "clock_blade": turning(blade, 41),
    "clock_jewel": still(jewel, 27, range(4)),
    "clock_whole": still(whole, 79, range(2)),
    "ui_clock": still(portrait, 29),
}
