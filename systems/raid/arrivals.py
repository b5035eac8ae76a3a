"""Where bugs may arrive: in view of a ship and in its bay, but not on it or in its way."""

from dataclasses import dataclass

import esper

from components import HEADINGS, TILE, Bug, Cave, Position, Seats, Ship
from resources.chance import below
from systems.geometry import NOTCHES, Vector, heading_of, length, rotated
from systems.parts.formations import ROOM, pattern_of, places_round
from systems.physics.contact import sweep
from systems.physics.queries import is_rock, nearby
from systems.raid.objectives import bay_span
from systems.seats import ship_position, stats
from systems.world import call_as, rng, the

VIEW_X, VIEW_Y = 128.0, 68.0
"""So far from a ship is on the screen, nearly wherever the camera is."""
NEAREST = 44.0
LANE = 18.0
"""Half the width of the strip ahead of a ship in which nothing arrives."""
LANE_TIME = 2.0
"""The strip is as long as so many seconds of flight, or as a shot's flight if that is more."""
DOORWAY = 3 * TILE
ATTEMPTS = 14
FORWARD_ATTEMPTS = 9
"""The first attempts are forward of the ship's beam, where its next turns will fire."""


@dataclass(frozen=True, slots=True)
class Arrival:
    x: float
    y: float
    heading: int


def find_arrival(bug: Bug, ship: int, count: int = 1) -> Arrival | None:
    """For one bug, or for so many in formation. None if there seems to be no room just now."""
    cave, chance, at = the(Cave), rng(), ship_position(ship)
    left, right = call_as(ship, bay_span)
    facing = HEADINGS[esper.component_for_entity(ship, Ship).heading]
    radius = max(bug.radius + 1, ROOM)
    for attempt in range(ATTEMPTS):
        spread = NOTCHES // 4 if attempt < FORWARD_ATTEMPTS else NOTCHES // 2
        dx, dy = rotated(*facing, below(chance, 2 * spread + 1) - spread)
        reach = 1 / max(abs(dx) / VIEW_X, abs(dy) / VIEW_Y)
        stop = sweep(cave, at.x, at.y, dx * reach, dy * reach, 1.0)
        reach = reach if stop is None else reach * stop - radius
        if bug.home == "wall" and stop is None:
            continue
        if bug.home != "wall":
            reach *= 1 - 0.35 * chance.random()
        # A slanting wall needs more than the bug's radius.
        backed_off = (reach - back for back in range(0, 12, 2))
        reach = next(
            (r for r in backed_off if not is_rock(at.x + dx * r, at.y + dy * r, radius)), 0
        )
        x, y = at.x + dx * reach, at.y + dy * reach
        # A formation comes across the ship's bow, and not straight at it.
        heading = heading_of(facing[0] * 60 - dx * reach, facing[1] * 60 - dy * reach)
        places = [(x, y)]
        if bug.fodder:
            places += places_round(x, y, heading, pattern_of(bug.name).offsets(count))
        in_bay = all(left + DOORWAY < x < right - DOORWAY for x, _ in places)
        if in_bay and all(map(is_fair, places)) and not nearby(x, y, radius + TILE):
            return Arrival(x, y, heading)
    return None


def is_fair(place: Vector) -> bool:
    """Whether a place is neither near any ship nor dead ahead of one."""
    for entity in the(Seats).flying:
        ship, numbers = esper.component_for_entity(entity, Ship), stats(entity)
        at = esper.component_for_entity(entity, Position)
        dx, dy, (ahead_x, ahead_y) = place[0] - at.x, place[1] - at.y, HEADINGS[ship.heading]
        lane = max(ship.speed * LANE_TIME, numbers.bullet_speed * numbers.bullet_life)
        in_lane = 0 < dx * ahead_x + dy * ahead_y < lane and abs(dx * ahead_y - dy * ahead_x) < LANE
        if in_lane or length(dx, dy) < NEAREST:
            return False
    return True
