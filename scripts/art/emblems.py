"""Round emblems: a badge for each achievement, and a sign for each sector of the Raid.

Each emblem is a function that paints about (0, 0), within 11 pixels for a badge and 7 for a sign.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from resources import FOLDER
from scripts.art.kit.colors import (
    BONE,
    BRONZE,
    COBALT,
    CYAN,
    FIRE,
    FLESH,
    GOLD,
    HOT,
    HULL,
    INK,
    METAL,
    ORANGE,
    POD,
    VIOLET,
    WHITE,
    Ramp,
)  # fmt: skip
from scripts.art.kit.shapes import (
    Shape,
    box,
    circle,
    ellipse,
    lettering,
    line,
    polygon,
    rod,
    star,
    tube,
    turned,
    union,
)  # fmt: skip
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.brood import eye, warden_head

Emblem = Callable[[Sheet], None]


def badge(emblem: Emblem, metal: Ramp, enamel: Ramp) -> Sheet:
    sheet = Sheet(31, 33)
    with sheet.at(15, 14):
        for _ in sheet.both_sides():
            tail = polygon((2, 10), (10, 6), (14, 15.5), (9.5, 14.5), (7, 17.8))
            sheet.solid(tail, enamel, bevel=1, tone=0.05, gloss=False)
        _plate(sheet, 13.5, 11.5, metal, enamel)
        emblem(sheet)
    return sheet


def sign(emblem: Emblem, enamel: Ramp) -> Sheet:
    sheet = Sheet(17, 17)
    with sheet.at(8, 8):
        _plate(sheet, 8.4, 7.4, enamel, enamel)
        emblem(sheet)
    return sheet


def _plate(sheet: Sheet, radius: float, inside: float, rim: Ramp, enamel: Ramp) -> None:
    sheet.solid(circle(0, 0, radius), rim, bevel=2, tone=0.2)
    sheet.shade(circle(0, 0, inside), enamel, 0.02 + sheet.y / sheet.height * 0.36, 0.7)


def _flat(sheet: Sheet, shape: Shape, ramp: Ramp, tone: float = 0.3) -> None:
    sheet.solid(shape, ramp, bevel=1.4, tone=tone, gloss=False)


def _ship(sheet: Sheet, x: float, y: float, angle: float = 0, scale: float = 1) -> None:
    """Flying up."""
    with sheet.at(x, y, angle, scale):
        _flat(sheet, polygon((0, -3), (5.6, 4.6), (0, 3), (-5.6, 4.6)), COBALT)
        sheet.fill(polygon((0, -6.5), (1.9, 0), (1.6, 4), (-1.6, 4), (-1.9, 0)), WHITE)
        sheet.fill(box(0, -1, 1, 2), COBALT[1])


def _egg(sheet: Sheet, x: float, y: float, size: float = 3.4) -> None:
    sheet.solid(ellipse(x, y, size, size * 1.25), POD, tone=0.22)
    sheet.fill(ellipse(x, y + 0.3, 0.6, size * 0.55), POD[0])


def _crown(sheet: Sheet, ramp: Ramp) -> None:
    points = polygon((-1, -8), (0, -8), (3.5, -1), (8, -6), (6.4, 5.4), (-1, 5.4)).symmetric()
    _flat(sheet, points, ramp)


def flight_school(sheet: Sheet) -> None:
    """A pilot's wings."""
    for _ in sheet.both_sides():
        for y, reach in ((3, 7), (0, 10), (-3, 13)):
            sheet.solid(rod((2, y + 1, 1.4), (reach, y - 1.5, 1.1)), HULL, tone=0.35)
    _flat(sheet, star(0, 0.5, 6, 3, 5), GOLD)


def dead_ahead(sheet: Sheet) -> None:
    sheet.fill(line((0, 2), (0, -3)), CYAN)
    _egg(sheet, 0, -7, 2.8)
    for _ in sheet.both_sides():
        sheet.fill(line((5, -8), (7, -8), (7, -4), (5, -4)), WHITE)
    _ship(sheet, 0, 6, scale=0.95)


def long_shot(sheet: Sheet) -> None:
    """A pod in the cross-hairs."""
    hairs = (line((-11, 0), (11, 0)) | line((0, -11), (0, 11))) - circle(0, 0, 5.5)
    sheet.fill(circle(0, 0, 8).edge() | hairs, WHITE)
    _egg(sheet, 0, 0)


def hands_off(sheet: Sheet) -> None:
    fingers = [
        rod((x * 0.8, 2, 1.3), (x, y, 1.2)) for x, y in ((-4, -6), (-1, -8), (2, -8), (5, -5))
    ]
    hand = union([*fingers, ellipse(0.4, 3.6, 4.8, 4.8), rod((-3, 5, 1.6), (-7.5, 0.5, 1.2))])
    _flat(sheet, hand, HULL, 0.36)
    sheet.fill(union(line((x, -6), (x, -1)) for x in (-2.4, 0.6, 3.4)), HULL[1])


def whole_clutch(sheet: Sheet) -> None:
    for x, y in ((0, -6), (-6, 0), (6, 0), (0, 5)):
        _egg(sheet, x, y)


def chain_reaction(sheet: Sheet) -> None:
    sheet.fill(star(0, 0, 11.6, 7.6, 10), FIRE[3])
    sheet.fill(star(0, 0, 9, 6.6, 10), FIRE[2])
    times_eight = lettering("x8", -6, 3)
    sheet.outline(times_eight)
    sheet.fill(times_eight, WHITE)


def clean_sweep(sheet: Sheet) -> None:
    """A broom."""
    with sheet.at(0, 0, angle=35):
        sheet.solid(rod((0, -12, 1.2), (0, 1, 1.2)), BRONZE, tone=0.2)
        _flat(sheet, polygon((-3, 0), (3, 0), (5.6, 9), (-5.6, 9)), GOLD)
        sheet.fill(line((-1, 4), (-2, 9)) | line((1.5, 4), (2.4, 9)), GOLD[1])
        sheet.fill(line((-3, 1.5), (3, 1.5), width=1.6), HOT)
    sheet.fill(star(-6, -5, 3.4, 1, 4) | star(7, 3, 2.6, 0.9, 4), WHITE)


def under_par(sheet: Sheet) -> None:
    """A golfer's flag."""
    sheet.solid(ellipse(0, 7, 7.5, 2.6), POD, tone=0.05, gloss=False)
    _flat(sheet, polygon((-2, -9), (8, -5), (-2, -0.5)), FLESH, 0.16)
    _flat(sheet, box(-3, -9, 1, 17), HULL, 0.6)
    sheet.solid(circle(3, 5, 1.6), HULL, tone=0.5)


def every_turn_counts(sheet: Sheet) -> None:
    arrow = line((-6, 8), (-6, 2), (0, -4), width=3) | polygon((-3, -7), (4, -8), (3, -1))
    _flat(sheet, arrow.moved(-1, 0), COBALT, 0.4)
    _flat(sheet, star(4, 4, 6, 2.9, 5), GOLD)


def short_cut(sheet: Sheet) -> None:
    """A stopwatch."""
    _flat(sheet, box(-2, -10, 5, 2) | box(0, -9, 1, 4) | line((5, -5), (7, -7), width=2), GOLD)
    _flat(sheet, circle(0, 1.5, 7.6), COBALT)
    face = circle(0, 1.5, 5.8)
    sheet.fill(face, WHITE)
    sheet.fill(face & polygon((0, 1.5), (0, -9), (11, -5)), HOT)
    sheet.fill(line((0, -3), (0, 1.5), (4, -0.5)), INK)


def regular(sheet: Sheet) -> None:
    """A calendar's third day."""
    _flat(sheet, box(-7, -7, 15, 15, 1), HULL, 0.5)
    sheet.fill(box(-7, -7, 15, 4), HOT)
    for _ in sheet.both_sides():
        _flat(sheet, box(4, -9, 1, 3), HULL, 0.5)
    sheet.fill(lettering("3", -3, 5), COBALT[0])


def lights_out(sheet: Sheet) -> None:
    bolt = polygon((1, -11), (5, -11), (2, -3), (7, -3), (-3, 11), (-1, 1.5), (-6, 1.5))
    _flat(sheet, bolt, GOLD)
    _flat(sheet, line((-7, -7), (7, 7), width=2.2), FLESH, 0.16)


def big_brake(sheet: Sheet) -> None:
    """A parachute."""
    sheet.fill(union(line((x, -1), (0, 8)) for x in (-8, -3, 3, 8)), HULL[3])
    canopy = circle(0, 0, 9.4) & box(-11, -11, 23, 11)
    sheet.solid(canopy, ORANGE, tone=0.16)
    sheet.fill(canopy & ellipse(0, 0, 3, 10), WHITE)
    _flat(sheet, box(-2, 7, 5, 3), COBALT)


def not_a_scratch(sheet: Sheet) -> None:
    shield = polygon((-1, -9), (0, -9), (7.5, -6.5), (7, 3), (0, 10), (-1, 9)).symmetric()
    _flat(sheet, shield, HULL, 0.4)
    sheet.shade(shield.grown(-1.6), COBALT, np.where(sheet.x < 15, 0.6, 0.4), 0)
    sheet.fill(line((-3, 0), (-1, 3), (3.4, -3), width=2), WHITE)


def giant_killer(sheet: Sheet) -> None:
    with sheet.at(0, 0, scale=0.85):
        warden_head(sheet)
    sheet.fill(ellipse(0, 0.6, 5.4, 4), INK)
    sheet.fill(line((-3, -2), (3, 4)) | line((3, -2), (-3, 4)), WHITE)


def regicide(sheet: Sheet) -> None:
    with sheet.at(0, 0, angle=-14, scale=1.15):
        _crown(sheet, GOLD)
        for x in (-3.6, 3.6):
            sheet.fill(circle(x, 2.6, 1.2), HOT)
        sheet.fill(line((1.5, -3), (-1, 0), (1, 2.5), (-0.5, 6), width=1.1), INK)


def same_line(sheet: Sheet) -> None:
    """Two paths side by side, to one pod."""
    for down, ramp in ((0, VIOLET), (5, COBALT)):
        _flat(sheet, line((-8, 2), (-3, 2), (2, -3), width=2.6).moved(down / 2, down), ramp, 0.5)
    sheet.solid(ellipse(5.5, -4.5, 3, 3.8), POD, tone=0.2)


def world_tour(sheet: Sheet) -> None:
    """Six worlds in a ring."""
    for number, ramp in enumerate((POD, HULL, COBALT, VIOLET, ORANGE, FLESH)):
        with sheet.at(0, 0, angle=60 * number):
            sheet.solid(circle(0, -6.2, 2.8), ramp, tone=0.25)


def all_rise(sheet: Sheet) -> None:
    """A podium, under a star."""
    for left, height in ((-9, 5), (3, 3), (-3, 8)):
        _flat(sheet, box(left, 7 - height, 6, height), HULL, 0.4)
    _flat(sheet, star(-0.5, -5.5, 5, 2.4, 5), GOLD)


def _chip(sheet: Sheet, x: int, y: int, ramp: Ramp, size: int = 7) -> None:
    """An upgrade."""
    _flat(sheet, box(x, y, size, size, 1), ramp, 0.36)
    sheet.fill(box(x + size // 2 - 1, y + size // 2 - 1, 3, 3), WHITE)


def _number(sheet: Sheet, text: str, baseline: int) -> None:
    digits = lettering(text, -3 * len(text), baseline)
    sheet.outline(digits)
    sheet.fill(digits, WHITE)


def two_of_a_kind(sheet: Sheet) -> None:
    for x in (-9, 1):
        _chip(sheet, x, -4, ORANGE, 9)


def transformed(sheet: Sheet) -> None:
    sheet.fill(star(0, 0, 11.6, 6, 8), GOLD[4])
    for x, y in np.ndindex(2, 2):
        _chip(sheet, 8 * x - 7, 8 * y - 7, VIOLET)


def fully_tuned(sheet: Sheet) -> None:
    for y in (7, 2, -3):
        _flat(sheet, line((-6, y), (0, y - 5), (6, y), width=2.8), GOLD)


def full_load(sheet: Sheet) -> None:
    for slot in range(8):
        x, y = turned(0, -7.6, slot * 45)
        _flat(
            sheet,
            box(round(x) - 1, round(y) - 1, 3, 3),
            (POD, ORANGE, FLESH, VIOLET)[slot % 4],
            0.45,
        )
    _ship(sheet, 0, 0.5, scale=0.7)


def trade_in(sheet: Sheet) -> None:
    """A coin, between two arrows."""
    for angle in (0, 180):
        with sheet.at(0, 0, angle):
            _flat(
                sheet, line((-6, -7), (3, -7), width=2) | polygon((2, -11), (8, -7), (2, -3)), HULL
            )
    sheet.solid(circle(0, 0, 4.2), GOLD, tone=0.25)


def danger_money(sheet: Sheet) -> None:
    _flat(sheet, polygon((0, -10.5), (9.5, 6), (-9.5, 6)), FLESH, 0.16)
    sheet.fill(box(-2, -4, 2, 5).moved(1, 0) | box(-1, 2, 2, 2), WHITE)
    sheet.solid(circle(6, 6, 4), GOLD, tone=0.25)


def odd_jobs(sheet: Sheet) -> None:
    """A list, ticked off."""
    _flat(sheet, box(-7, -9, 15, 19, 1), HULL, 0.5)
    for y in (-5, 0, 5):
        sheet.fill(line((-5, y), (-4, y + 1.4), (-1.5, y - 1.5), width=1.3), POD[2])
        sheet.fill(box(1, y, 5, 1), COBALT[1])


def untouched(sheet: Sheet) -> None:
    """A ship between two beams."""
    for _ in sheet.both_sides():
        _flat(sheet, line((3, -10), (9, 6), width=2.4), FLESH, 0.2)
    _ship(sheet, 0, 3, scale=0.9)


def big_game(sheet: Sheet) -> None:
    with sheet.at(0, -1, scale=0.85):
        warden_head(sheet)
    _number(sheet, "7", 9)


def new_wings(sheet: Sheet) -> None:
    """An open padlock."""
    _flat(sheet, (circle(4, -5, 5) - circle(4, -5, 2.8)) & box(-9, -11, 20, 10), HULL)
    _flat(sheet, box(-7, -2, 13, 11, 1), GOLD)
    sheet.fill(box(-1, 1, 1, 5) | box(-2, 1, 3, 2), INK)


def test_pilot(sheet: Sheet) -> None:
    for x, y in ((-6, 4), (6, 4), (0, -4)):
        _ship(sheet, x, y, scale=0.8)


def full_hangar(sheet: Sheet) -> None:
    _flat(sheet, circle(0, 1, 10) & box(-11, -11, 23, 19), HULL, 0.3)
    sheet.fill(circle(0, 2, 7.4) & box(-11, -11, 23, 19), INK)
    _number(sheet, "8", 5)


def siren(sheet: Sheet, rung: str = "") -> None:
    sheet.fill(
        union(line(turned(0, -9, a), turned(0, -11, a)) for a in (-70, -35, 0, 35, 70)), WHITE
    )
    sheet.solid(rod((0, -1, 6.6), (0, 5, 6.6)) & box(-9, -9, 19, 15), FLESH, tone=0.1)
    _flat(sheet, box(-7, 6, 15, 3), HULL)
    if rung:
        _number(sheet, rung, 3)


def first_alarm(sheet: Sheet) -> None:
    siren(sheet, "1")


def high_alert(sheet: Sheet) -> None:
    siren(sheet, "6")


def top_rung(sheet: Sheet) -> None:
    siren(sheet, "12")


def field_notes(sheet: Sheet) -> None:
    """A bug under a lens."""
    _flat(sheet, line((3, 3), (8, 8), width=3), BRONZE)
    _flat(sheet, circle(-2, -2, 7.4), HULL)
    sheet.fill(circle(-2, -2, 5.6), COBALT[1])
    sheet.fill(union(line((-6, -2 + y), (2, -2 - y)) for y in (-2.5, 0, 2.5)), BONE[4])
    sheet.solid(ellipse(-2, -2, 2.2, 3.2), FLESH, tone=0.1)


def bare(emblem: Emblem) -> Sheet:
    """With no plate, it fits in a notice."""
    sheet = Sheet(21, 21)
    with sheet.at(10, 10):
        emblem(sheet)
    return sheet


def shuttle_bay(sheet: Sheet) -> None:
    _ship(sheet, 0, 0, 90, 0.95)


def hatchery(sheet: Sheet) -> None:
    _egg(sheet, 0, 0, 4.2)


def engine_ducts(sheet: Sheet) -> None:
    """A fan."""
    blades = union(ellipse(*turned(0, -3.6, a), 2.1, 3.1, a) for a in (0, 120, 240))
    _flat(sheet, blades, ORANGE, 0.36)
    sheet.fill(circle(0, 0, 1.3), INK)


def brood_warrens(sheet: Sheet) -> None:
    """Eyes in a burrow."""
    sheet.fill(circle(0, 0.5, 6), INK)
    for _ in sheet.both_sides():
        eye(sheet, tube((1.6, 0, 1), (4, -2, 1.3)))
        sheet.fill(rod((2, 3, 0.7), (2, 5, 0.5)), BONE[4])


def queens_chamber(sheet: Sheet) -> None:
    with sheet.at(0, 0.5, scale=0.72):
        _crown(sheet, BONE)
    sheet.fill(circle(0, 2, 1.2), HOT)


def crystal_mine(sheet: Sheet) -> None:
    """Three crystals."""
    for angle, top in ((-42, -7), (42, -7), (0, -10)):
        with sheet.at(0, 4, angle):
            _flat(sheet, polygon((0, top), (2, top + 3), (1.4, 1), (-1.4, 1), (-2, top + 3)), HULL)


def freight_yard(sheet: Sheet) -> None:
    """A wagon."""
    _flat(sheet, box(-5, -4, 11, 6), ORANGE, 0.36)
    sheet.fill(union(line((x, -3), (x, 0)) for x in (-2, 2)), ORANGE[1])
    for _ in sheet.both_sides():
        _flat(sheet, circle(3, 3, 1.7), HULL)


def warp_core(sheet: Sheet) -> None:
    """A whirlpool."""
    for angle in (0, 120, 240):
        with sheet.at(0, 0, angle):
            sheet.fill(tube((0, 0, 1), (2.6, -2, 1), (1.6, -5, 0.8), (-2, -5.8, 0.5)), VIOLET[4])
    sheet.fill(circle(0, 0, 1.5), WHITE)


def brig(sheet: Sheet) -> None:
    """A padlock."""
    _flat(sheet, circle(0, -2.4, 3.6) - circle(0, -2.4, 1.9), HULL)
    _flat(sheet, box(-4, -1, 9, 7, 1), HULL, 0.4)
    sheet.fill(box(0, 1, 1, 3), INK)


def good_company(sheet: Sheet) -> None:
    """Two ships, side by side."""
    _ship(sheet, -5, 2, scale=0.85)
    _ship(sheet, 5, 2, scale=0.85)
    _flat(sheet, star(0, -7, 3.6, 1.7, 5), GOLD)


def comeback(sheet: Sheet) -> None:
    """A chequered flag."""
    sheet.fill(box(-7, -8, 1, 17), WHITE)
    for row in range(3):
        for column in range(5):
            square = box(column * 3 - 6, row * 3 - 7 + column // 2 % 2, 3, 3)
            sheet.fill(square, INK if (row + column) % 2 else WHITE)


BADGES = {
    flight_school: (BRONZE, COBALT),
    dead_ahead: (BRONZE, VIOLET),
    long_shot: (BRONZE, FLESH),
    hands_off: (BRONZE, POD),
    whole_clutch: (BRONZE, VIOLET),
    chain_reaction: (HULL, FLESH),
    clean_sweep: (BRONZE, POD),
    under_par: (HULL, COBALT),
    every_turn_counts: (GOLD, VIOLET),
    short_cut: (GOLD, POD),
    regular: (HULL, COBALT),
    lights_out: (BRONZE, METAL),
    big_brake: (HULL, COBALT),
    not_a_scratch: (HULL, VIOLET),
    giant_killer: (GOLD, POD),
    regicide: (GOLD, FLESH),
    two_of_a_kind: (BRONZE, COBALT),
    transformed: (HULL, FLESH),
    fully_tuned: (BRONZE, VIOLET),
    full_load: (BRONZE, METAL),
    trade_in: (BRONZE, POD),
    danger_money: (BRONZE, METAL),
    odd_jobs: (HULL, POD),
    untouched: (HULL, VIOLET),
    big_game: (GOLD, FLESH),
    new_wings: (BRONZE, COBALT),
    test_pilot: (HULL, VIOLET),
    full_hangar: (GOLD, COBALT),
    first_alarm: (BRONZE, METAL),
    high_alert: (HULL, VIOLET),
    top_rung: (GOLD, COBALT),
    field_notes: (HULL, POD),
    same_line: (BRONZE, METAL),
    world_tour: (HULL, METAL),
    all_rise: (GOLD, VIOLET),
    good_company: (BRONZE, VIOLET),
    comeback: (HULL, COBALT),
}
"""The metal of its rim, which says how hard it is to earn, and its enamel."""
SIGNS = {
    shuttle_bay: COBALT,
    hatchery: FLESH,
    engine_ducts: BRONZE,
    brood_warrens: POD,
    queens_chamber: VIOLET,
    crystal_mine: VIOLET,
    freight_yard: METAL,
    warp_core: COBALT,
    brig: FLESH,
}

DRAWN_SMALL = {path.stem.removeprefix("badge_") for path in FOLDER.glob("sprites/ui/badges/*.txt")}
"""These have a small badge in text."""

SPRITE_FOLDER = "scenes"
PICTURES = {
    "ui_alert": partial(bare, siren),
    **{f"badge_{e.__name__}": partial(bare, e) for e in BADGES if e.__name__ not in DRAWN_SMALL},
    **{f"award_{e.__name__}": partial(badge, e, *colors) for e, colors in BADGES.items()},
    **{f"sector_{e.__name__}": partial(sign, e, enamel) for e, enamel in SIGNS.items()},
}
