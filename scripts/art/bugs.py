"""The bugs in flight. Each is painted facing up the sheet, about its own (0, 0)."""

from collections.abc import Callable, Iterable
from functools import partial

from scripts.art.kit.colors import BONE, CHITIN, FLESH, HOT, PINK, WHITE, Ramp
from scripts.art.kit.shapes import Shape, circle, ellipse, line, polygon, rod, star, tube
from scripts.art.kit.sheet import Sheet

SPRITE_FOLDER = "bugs"

HEADINGS = [90 - 45 * heading for heading in range(8)]
"""The angle for each of the game's headings, from east anticlockwise."""
TWO_STEPS = (1, -1)
FOUR_STEPS = (1, 0, -1, 0)

Painter = Callable[[Sheet, int], None]


def frames(paint: Painter, side: int, steps: Iterable[int], angles: Iterable[int]) -> list[Sheet]:
    """Each step at each angle, inside a dark line."""
    sheets = []
    for angle in angles:
        for step in steps:
            sheet = Sheet(side, side)
            with sheet.at(side // 2, side // 2, angle):
                paint(sheet, step)
            sheet.outline(sheet.painted)
            sheets.append(sheet)
    return sheets


def part(sheet: Sheet, shape: Shape, ramp: Ramp = FLESH, tone: float = 0.2) -> None:
    """At this size an ink line between parts would eat them, so the line is red."""
    sheet.solid(shape, ramp, tone=tone, outline=FLESH[2], gloss=False)


def limb(sheet: Sheet, *joints: tuple[float, float]) -> None:
    sheet.fill(line(*joints, width=1.15), HOT)
    sheet.fill(circle(*joints[-1], 0.75), PINK)


def core(sheet: Sheet, shape: Shape) -> None:
    """The bright middle that everything which hurts has."""
    sheet.fill(shape.grown(1), PINK)
    sheet.fill(shape, WHITE)


def eyes(sheet: Sheet, x: float, y: float) -> None:
    sheet.fill(circle(x, y, 0.72).symmetric(), WHITE)


def body(sheet: Sheet, shape: Shape, ramp: Ramp = FLESH, tone: float = 0.12) -> None:
    sheet.solid(shape, ramp, tone=tone, outline=None, gloss=False)


def hatchling(sheet: Sheet, step: int) -> None:
    """A gnat, with beating wings and open jaws."""
    for _ in sheet.both_sides():
        body(sheet, ellipse(4.2, 1.4 - step * 1.2, 2.9, 1.4, 25 - step * 28), BONE, 0.25)
        sheet.fill(line((1.4, -4), (2.2, -5.4), (1.2, -6.4), width=1.1), PINK)
    body(sheet, ellipse(0, -2.8, 2.5, 2), CHITIN, 0.25)
    body(sheet, ellipse(0, 1.8, 3.3, 3.9))
    core(sheet, ellipse(0, 1.8, 1.2, 1.6))
    eyes(sheet, 1.1, -3.1)


def crawler(sheet: Sheet, step: int) -> None:
    """A crab: wide, with claws."""
    for side in sheet.both_sides():
        stride = step * side * 0.9
        limb(sheet, (3, 0), (6, -0.5 + stride), (7.2, 1 + stride))
        limb(sheet, (3, 2), (5, 3.4 - stride), (5, 5.6 - stride))
        body(sheet, tube((3, -1.5, 1), (4.4, -4, 1.5), (2, -6.8, 0.5)), BONE, 0.32)
    body(sheet, ellipse(0, 0.8, 4.7, 3.6))
    core(sheet, ellipse(0, 1, 2, 1.1))
    eyes(sheet, 1.2, -3.2)


def spitter(sheet: Sheet, step: int) -> None:
    """A swollen sac with a trumpet for a mouth."""
    for _ in sheet.both_sides():
        for x, y in ((7.4, 0), (6, 5.6), (2, 8)):
            body(sheet, rod((x * 0.5, y * 0.5, 1.5), (x, y, 0.5)), CHITIN, 0.3)
    trumpet = polygon((-1.7, -2), (1.7, -2), (4.2, -8.4), (-4.2, -8.4))
    body(sheet, trumpet - circle(0, -9.6, 2.9), BONE, 0.3)
    body(sheet, circle(0, 1.5, 5 + step * 0.3))
    sheet.fill(circle(0, 1.5, 3.5).edge(0.9), FLESH[2])
    core(sheet, circle(0, 1.5, 1.7 + step * 0.4))


def beetle(sheet: Sheet, step: int) -> None:
    """A shield of bone in front, and a soft glow behind."""
    for side in sheet.both_sides():
        stride = step * side
        limb(sheet, (4, 1), (7.4, 1.4 + stride), (8.6, 3 + stride))
        limb(sheet, (4, 4), (6.2, 6 - stride), (6, 8 - stride))
    body(sheet, ellipse(0, 2.4, 5.8, 6.4), tone=0.18)
    sheet.fill(line((0, -3), (0, 3)), FLESH[1])
    core(sheet, ellipse(0, 4.6, 1.3, 2.3))
    shield = ellipse(0, -1, 8.2, 6.4) - ellipse(0, 3.4, 9, 5.2)
    sheet.solid(shield | rod((0, -6, 1.8), (0, -9.6, 0.5)), BONE, tone=0.26, outline=FLESH[0])
    sheet.fill(line((2, -3.6), (3.6, -4.2), width=1.3).symmetric(), HOT)


def mine(sheet: Sheet, step: int) -> None:
    """An urchin."""
    for angle in range(0, 360, 45):
        with sheet.at(0, 0, angle):
            sheet.fill(line((0, -3), (0, -6.4 + (angle % 90 > 0) * 0.6)), BONE[4])
    body(sheet, circle(0, 0, 4.3))
    sheet.fill(circle(0, 0, 3).edge(0.8), FLESH[2])
    core(sheet, star(0, 0, 1.9 + step * 0.6, 1.2 + step * 0.4, 4))


def weaver(sheet: Sheet, step: int) -> None:
    """A spider, on long pale legs."""
    for side in sheet.both_sides():
        legs = ((4, -6, 3, -9), (6.4, -4, 8.4, -5), (6.6, 0, 9, 2.6), (5.4, 3.4, 6, 7.6))
        for number, (x, y, toe_x, toe_y) in enumerate(legs):
            stride = step * side * (-1) ** number * 0.7
            sheet.fill(line((1, -2), (x, y), width=1.05), HOT)
            sheet.fill(line((x, y), (toe_x, toe_y + stride), width=1.05), BONE[4])
    body(sheet, circle(0, -2.6, 2.7), CHITIN, 0.25)
    body(sheet, ellipse(0, 3.4, 3.8, 4.6))
    core(sheet, ellipse(0, 3.4, 1.2, 2))
    eyes(sheet, 1.1, -3.4)


def burrower(sheet: Sheet, step: int) -> None:
    """A grub behind a drill, with digging claws."""
    for side in sheet.both_sides():
        dig = step * side * 0.8
        body(sheet, tube((4, 0, 1.4), (8, -1.6, 1.3), (7.4, -6.4 + dig, 0.4)), BONE, 0.32)
        limb(sheet, (3, 4), (6.4, 5 - dig), (7, 7 - dig))
    body(sheet, circle(step * 1.2, 7.4, 2.6))
    part(sheet, ellipse(step * 0.6, 4.4, 4.6, 3))
    part(sheet, ellipse(0, 0.2, 6.2, 3.8))
    core(sheet, ellipse(0, 1, 2.4, 1.1))
    drill = polygon((-3.8, -2.4), (3.8, -2.4), (0, -10.4))
    sheet.solid(drill, BONE, tone=0.3, outline=None)
    for y in (-4, -7):
        sheet.fill(drill & line((-5, y + 1.4 + step * 0.7), (5, y - 1.4 + step * 0.7)), BONE[2])


def nurse(sheet: Sheet, step: int) -> None:
    """A moth, heavy with eggs."""
    for _ in sheet.both_sides():
        with sheet.at(1.5, -2.5, angle=step * 12):
            body(sheet, ellipse(4.4, -1.4, 4.4, 2.6, -20), BONE, 0.24)
            sheet.fill(circle(5.2, -1.7, 1.3), HOT)
        sheet.fill(line((0.8, -6), (2.4, -9.2), width=1.05), PINK)
    part(sheet, ellipse(0, 3.6, 5.4, 5.8))
    for x, y in ((-2, 2.4), (2, 2.4), (0, 6)):
        core(sheet, circle(x, y, 0.9))
    body(sheet, ellipse(0, -4, 2.3, 3), CHITIN, 0.28)
    eyes(sheet, 1.1, -5.2)


TURNING = {
    hatchling: (17, FOUR_STEPS),
    crawler: (19, TWO_STEPS),
    spitter: (21, TWO_STEPS),
    weaver: (23, TWO_STEPS),
    burrower: (23, TWO_STEPS),
    nurse: (23, TWO_STEPS),
}
"""Those that face the way they go, each with its side in pixels and its steps."""

PICTURES = {
    "beetle": partial(frames, beetle, 23, TWO_STEPS, HEADINGS),
    "mine": partial(frames, mine, 15, FOUR_STEPS, [0]),
}
for bug, (side, steps) in TURNING.items():
    PICTURES[bug.__name__] = partial(frames, bug, side, steps, HEADINGS[:1])
    PICTURES[f"{bug.__name__}_turning"] = partial(frames, bug, side, steps, HEADINGS)
