"""Which shots would wound a target, as its armour and its marks show.

A set of shots is a whole number, with one bit for each side of turn and heading of shot.
"""

from collections.abc import Iterable
from functools import cache

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    Armour,
    Boss,
    BossFight,
    Health,
    Opening,
    PartOf,
    Ship,
    Shot,
    WeakSpot,
)
from systems import find, the
from systems.bugs.lumbering import FRONT
from systems.esper_internals import every_entity
from systems.parts.openings import admits_shot

WAYS = range(len(HEADINGS))


def shot_bit(side: int, heading: int) -> int:
    return 1 << (heading + len(HEADINGS) * (side == RIGHT))


@cache
def shots_of(sides: Iterable[int], headings: Iterable[int]) -> int:
    return sum({shot_bit(side, heading) for side in sides for heading in headings})


def headings_of(shots: int) -> list[int]:
    return [way for way in WAYS if shots & shots_of((LEFT, RIGHT), (way,))]


ANY_SHOT = shots_of((LEFT, RIGHT), WAYS)


def wounding_shots(entity: int, mirrored: bool = False) -> int:
    """The shots that would wound it if they flew straight to it, or if they were `mirrored`."""
    parts = every_entity()[entity]
    if Health not in parts or Boss in parts:
        return 0
    fight = find(parts[PartOf].whole, BossFight) if PartOf in parts else parts.get(BossFight)
    if fight and (fight.state != "fighting" or WeakSpot not in parts):
        return 0
    shots = ANY_SHOT
    if armour := parts.get(Armour):
        shots &= _past_armour(armour.heading)
    if opening := parts.get(Opening):
        shots &= _admitted(opening, mirrored)
    return shots


def _admitted(opening: Opening, mirrored: bool) -> int:
    if not opening.open:
        return 0
    shots = [Shot(side, the(Ship).speed, aimed=True, mirrored=mirrored) for side in (LEFT, RIGHT)]
    return sum(
        shot_bit(shot.side, way)
        for shot in shots
        for way in WAYS
        if admits_shot(opening, shot, way)
    )


@cache
def _past_armour(front: int) -> int:
    front_x, front_y = HEADINGS[front]
    ways = (way for way, (x, y) in enumerate(HEADINGS) if x * front_x + y * front_y >= FRONT)
    return shots_of((LEFT, RIGHT), tuple(ways))
