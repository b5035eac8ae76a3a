"""Checks the stage of the current run as it stands, with none of the code that laid it out."""

from math import dist

import esper
import numpy as np

from components import (
    HEADINGS,
    Boss,
    BossFight,
    Bulkhead,
    Cave,
    Crate,
    Door,
    EggPod,
    Generator,
    Hitbox,
    Position,
)
from components.terrain import PORTAL_RADIUS, Current, Gate, Line, Portal, Rail
from resources.caves.tiles import pixels_of
from systems import despawn, is_rock, ship_position, the
from systems.terrain.geometry import ends
from tests.systems.helpers import every, place_of

GRID = 4
"""The pixels between the places at which the ship is tried."""
ROOMY = 10
"""A way counts only if a circle of this radius, over three times the ship's, can pass along it."""
FREE_FLIGHT = 96
SHIP_ROOM = 40
GOAL_ROOM = 20
"""Between any terrain and the start, a generator or a door."""
PORTAL_ROOM = 24
RUN_OUT = 56
"""The free flight where rails end."""
DOWNSTREAM = 16


def faults():
    """Every way in which the stage breaks its rules. It opens the doors as it goes."""
    x, y = spawn = ship_position().x, ship_position().y
    if any(is_rock(x + along, y, 3) for along in range(0, FREE_FLIGHT, 2)):
        yield "there is no free flight ahead"
    for _, (at, hitbox) in esper.get_components(Position, Hitbox):
        if is_rock(at.x, at.y, min(hitbox.radius, 6)):
            yield f"something is in rock at {at}"
        if hitbox.group != "ship" and dist(spawn, (at.x, at.y)) < SHIP_ROOM + hitbox.radius:
            yield f"something is on the ship at {at}"
    yield from _terrain_faults(spawn)
    yield from _route_faults(spawn)


def boss_faults(kind, spawn):
    """Ask about a BossFight once it has made its entrance, which may break rock."""
    for boss in every(kind):
        # A boss that moves may stand by a wall, so it is enough to reach its rim.
        (x, y), radius = place_of(boss), esper.component_for_entity(boss, Hitbox).radius
        reached = _roomy_reach(spawn)
        if not any(reached[_index(x + dx * radius, y + dy * radius)] for dx, dy in HEADINGS):
            yield "the boss cannot be reached"


def _route_faults(spawn):
    """The way must need no brittle rock broken and no portal, and be open in both sets of gates."""
    bosses = every(Boss) + every(BossFight)
    generators = {part.circuit: entity for entity, part in esper.get_component(Generator)}
    if len(generators) != len(every(Bulkhead)) or not (generators or bosses):
        yield "a generator or a boss is missing"
    yield from boss_faults(Boss, spawn)
    reached = _roomy_reach(spawn)
    left = 0
    for door, part in sorted(esper.get_component(Door)):
        door_x, door_y = place_of(door)
        if not reached[_index(*place_of(generators[part.circuit]))]:
            yield f"generator {part.circuit} cannot be reached"
        reached = _flood(~_rock(), spawn)
        if reached[:, int(door_x) // GRID :].any():
            yield f"door {part.circuit} can be bypassed"
        for x, y in map(place_of, every(EggPod) + every(Crate)):
            if left < x < door_x and not reached[_index(x, y)]:
                yield f"the pod or crate at {x, y} cannot be reached"
        for _, (at, portal) in esper.get_components(Position, Portal):
            if at.x < door_x < portal.x:
                yield f"door {part.circuit} can be bypassed by a portal"
        despawn(door)
        left = door_x
        reached = _roomy_reach(spawn)
        if not reached[_index(door_x + 48, door_y)]:
            yield f"doorway {part.circuit} cannot be flown through"


def _terrain_faults(spawn):
    goals = [spawn, *map(place_of, every(Generator) + every(Door))]
    for name, x, y in _terrain_places():
        if any(dist(goal, (x, y)) < GOAL_ROOM for goal in goals):
            yield f"a {name} crowds the start, a generator or a door at {x:.0f}, {y:.0f}"
            break
    for _, (at, _) in esper.get_components(Position, Portal):
        if is_rock(at.x, at.y, PORTAL_ROOM):
            yield f"the portal at {at} leads into rock"
    rails = esper.get_components(Position, Rail)
    starts = [ends(rail, at)[0] for _, (at, rail) in rails]
    for _, (at, rail) in rails:
        is_last = all(dist(start, ends(rail, at)[1]) > 12 for start in starts)
        if any(is_rock(x, y, 3) for x, y in _along(rail, at, RUN_OUT * is_last)):
            yield f"the rail at {at} leads into rock"
    for _, (at, current) in esper.get_components(Position, Current):
        dx, dy = HEADINGS[current.heading]
        if any(is_rock(x + dx * DOWNSTREAM, y + dy * DOWNSTREAM) for x, y in _over(current, at)):
            yield f"the current at {at} leads into rock"


def _terrain_places():
    for kind in Line.__subclasses__():
        for _, (at, line) in esper.get_components(Position, kind):
            yield from ((kind.__name__.lower(), *place) for place in _along(line, at))
    for _, (at, current) in esper.get_components(Position, Current):
        yield from (("current", *place) for place in _over(current, at))
    for portal in every(Portal):
        yield "portal", *place_of(portal)


def _along(line, at, beyond=0):
    dx, dy = HEADINGS[line.heading]
    steps = np.arange(-line.half_length + 1, line.half_length + beyond, GRID).tolist()
    return [(at.x + dx * step, at.y + dy * step) for step in steps]


def _over(current, at):
    across = np.linspace(-1, 1, 5) * (current.half_width - 1)
    up = np.linspace(-1, 1, 5) * (current.half_height - 1)
    return [(at.x + x, at.y + y) for x in across.tolist() for y in up.tolist()]


def _roomy_reach(start):
    obstacles = _rock()
    rows, columns = np.ogrid[: obstacles.shape[0], : obstacles.shape[1]]
    for x, y in map(place_of, every(Portal)):
        obstacles |= np.hypot(columns * GRID - x, rows * GRID - y) < PORTAL_RADIUS
    gates, reached = esper.get_components(Position, Gate), True
    for shut in (True, False) if gates else (True,):
        walls = obstacles.copy()
        for _, (at, gate) in gates:
            for place in _along(gate, at) if gate.shut == shut else ():
                walls[_index(*place)] = True
        reached &= _flood(~_widened(walls, ROOMY / GRID), start)
    return reached


def _rock():
    """For each square of the grid, whether any of it is rock."""
    squares = pixels_of(the(Cave)).view(np.uint32) > 0
    return squares.reshape(-1, GRID, squares.shape[1]).any(axis=1)


def _index(x, y):
    return int(y) // GRID, int(x) // GRID


def _widened(walls, radius):
    margin, (height, width) = int(radius), walls.shape
    padded, side = np.pad(walls, margin), range(2 * margin + 1)
    offsets = [(x, y) for x in side for y in side if dist((x, y), (margin, margin)) <= radius]
    return np.any([padded[y : y + height, x : x + width] for x, y in offsets], axis=0)


def _flood(free, start):
    """The grid is held as the bits of one number, which is many times faster than as an array."""
    width, (row, column) = free.shape[1], _index(*start)
    bits = int.from_bytes(np.packbits(free, bitorder="little").tobytes(), "little")
    before, reached = 0, 1 << (row * width + column)
    while reached != before:
        before = reached
        reached = (
            reached | reached << 1 | reached >> 1 | reached << width | reached >> width
        ) & bits
    packed = np.frombuffer(reached.to_bytes(free.size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=free.size, bitorder="little").reshape(free.shape) > 0
