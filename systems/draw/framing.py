"""Where the camera should look. Places and velocities are complex numbers, x + yj."""

import esper
import numpy as np

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    TILE,
    Attack,
    Boss,
    BossFight,
    Cave,
    Creature,
    Hitbox,
    Opening,
    Position,
    WeakSpot,
)
from resources.caves.tiles import cells_of
from systems.world import find, the

LEAD_TIME = 0.2
MAX_LEAD = 40.0
AHEAD_TIME = 0.9
MAX_AHEAD = 70.0
"""The way that a ship will fly in that time is always on the screen, up to this length."""

SCREEN = complex(CANVAS_WIDTH, CANVAS_HEIGHT) / 2
"""Like each box below, it is half a width and half a height."""
CLEAR_OF_HUD = SCREEN - complex(12, 22)
SHIP_BOX = complex(104, 52)
"""A ship stays this near the middle of the screen."""
BORDER = complex(16, 16)
"""How far the screen may reach beyond the cave."""
AIR_BOX = complex(190, 115)
AIR_PULL = 1.5
"""How far the camera goes towards the middle of the open air in that box."""
AIR_SLACK = 10.0
"""So much of that pull is ignored, so that scattered rocks do not make the view wander."""
BOSS_BOX = complex(230, 140)
"""A boss any further from a ship cannot share the screen with it."""
BOSS_MARGIN = 14.0
FAR_BOSS_BOX = complex(400, 260)
BOSS_PULL = 0.35
"""How far the camera goes towards a BossFight in that box, even if it is in view already."""
SPOT_MARGIN = 10.0
BOSS_FIGHT_SHIP_BOX = complex(120, 56)
"""A ship may be further from the middle of the screen, to make room for a BossFight."""
NEAR_BUG = 70.0


def best_centre(ships: list[tuple[complex, complex]]) -> complex:
    """For ships' places and velocities. Each step may overrule those before it."""
    middle = sum(place + _limited(way * LEAD_TIME, MAX_LEAD) for place, way in ships) / len(ships)
    pull = _towards_air(middle) * AIR_PULL
    centre = _inside_cave(middle + (pull - _limited(pull, AIR_SLACK)))
    if threats := _threats([place for place, _ in ships]):
        centre = _showing(centre, threats, CLEAR_OF_HUD)
    ship_box = SHIP_BOX
    if esper.get_component(BossFight):
        centre, ship_box = _with_boss(centre, middle), BOSS_FIGHT_SHIP_BOX
    for place, way in reversed(ships):
        centre = _showing(centre, [place + _limited(way * AHEAD_TIME, MAX_AHEAD)], SCREEN)
        centre = _showing(centre, [place], ship_box)
    return centre


def _limited(way: complex, most: float) -> complex:
    return way * min(1.0, most / (abs(way) or 1.0))


def _towards_air(place: complex) -> complex:
    """To the middle of the air nearby. Weights fall to 0 with distance, so it never jumps."""
    cells, spans, offsets, weights = cells_of(the(Cave)), [], [], []
    axes = (place.imag, AIR_BOX.imag), (place.real, AIR_BOX.real)
    for (at, reach), count in zip(axes, cells.shape, strict=True):
        first, last = (int(min(count, max(0, x / TILE))) for x in (at - reach, at + reach + TILE))
        spans.append(slice(first, last))
        offsets.append(np.arange(first + 0.5, last) * TILE - at)
        weights.append(np.maximum(0, 1 - np.abs(offsets[-1]) / reach))
    air = ~cells[spans[0], spans[1]] * weights[1] * weights[0][:, None]
    total = air.sum()
    if not total:
        return 0j
    way = complex(air.sum(axis=0) @ offsets[1], air.sum(axis=1) @ offsets[0]) / total
    return complex(way)


def _inside_cave(centre: complex) -> complex:
    cave = the(Cave)
    middle = complex(cave.width, cave.height) * TILE / 2
    room = middle + BORDER - SCREEN
    return _showing(centre, [middle], complex(max(0, room.real), max(0, room.imag)))


def _threats(ships: list[complex]) -> list[complex]:
    """Bosses with their weak points, whatever is about to attack, and bugs close to a ship."""
    places = [
        complex(at.x, at.y)
        for _, (attack, at) in esper.get_components(Attack, Position)
        if attack.warning_ticks
    ]
    for ship in ships:
        x, y = ship.real, ship.imag
        for _, (_, at) in esper.get_components(Creature, Position):
            if abs(at.x - x) < NEAR_BUG and abs(at.y - y) < NEAR_BUG:
                places.append(complex(at.x, at.y))
        for _, (boss, at, hitbox) in esper.get_components(Boss, Position, Hitbox):
            if _within(complex(at.x, at.y) - ship, BOSS_BOX):
                size = max(hitbox.radius, boss.spread) + BOSS_MARGIN
                places += _corners(complex(at.x, at.y), size)
    return places


def _with_boss(centre: complex, ship: complex) -> complex:
    """Towards a BossFight. Of all that cannot be shown, its nearest open weak spot comes first."""
    bodies = [
        (complex(at.x, at.y), fight.size)
        for _, (fight, at) in esper.get_components(BossFight, Position)
    ]
    spots = [
        (complex(at.x, at.y), SPOT_MARGIN)
        for spot, (_, at) in esper.get_components(WeakSpot, Position)
        if (find(spot, Opening) or Opening()).open
    ]
    for things, pull in ((bodies, BOSS_PULL), (spots, 0.0)):
        if things:
            place, size = min(things, key=lambda thing: abs(thing[0] - ship))
            if _within(place - ship, FAR_BOSS_BOX):
                centre = _inside_cave(centre + (place - centre) * pull)
                centre = _showing(centre, _corners(place, size), CLEAR_OF_HUD)
    return centre


def _within(way: complex, box: complex) -> bool:
    return abs(way.real) < box.real and abs(way.imag) < box.imag


def _corners(place: complex, size: float) -> list[complex]:
    return [place - size * (1 + 1j), place + size * (1 + 1j)]


def _showing(centre: complex, places: list[complex], box: complex) -> complex:
    """The nearest centre whose box holds all the places, or else the middle of them."""
    x = _clamped(centre.real, [place.real for place in places], box.real)
    return complex(x, _clamped(centre.imag, [place.imag for place in places], box.imag))


def _clamped(centre: float, values: list[float], reach: float) -> float:
    low, high = max(values) - reach, min(values) + reach
    return min(high, max(low, centre)) if low <= high else (low + high) / 2
