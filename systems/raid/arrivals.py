"""Where bugs may arrive: in view of a ship and in its bay, but not on it or in its way."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

import esper
import numpy as np

from components import HEADINGS, TILE, Bug, Cave, Position, Seats, Ship
from resources.chance import below
from resources.palette import PLUM
from resources.sound.tone import Tone
from systems.bugs.fodder import pattern_of
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import NOTCHES, Vector, heading_of, length, rotated
from systems.parts.formations import ROOM, place_beside
from systems.physics.contact import sweep
from systems.physics.queries import is_rock, nearby
from systems.raid.objectives import bay_span
from systems.seats import ship_position, stats
from systems.world import call_as, rng, the

VIEW_X, VIEW_Y = 132.0, 72.0
"""So far from a ship is on the screen, nearly wherever the camera is."""
NEAREST = 44.0
LANE = 18.0
"""Half the width of the strip ahead of a ship in which nothing arrives."""
LANE_TIME = 2.0
"""The strip is as long as so many seconds of flight, or as a shot's flight if that is more."""
INWARD_SHARE = 0.35
PACK_GAP = 10.0
DOORWAY = 3 * TILE
ATTEMPTS = 20
FORWARD_ATTEMPTS = 12
"""So many attempts are within 90 degrees of the ship's heading, where its turns will fire."""
CHITTER = Tone("noise", (900, 4000), 0.35, 0.12, attack=0.15, floor=600, tremolo=(28, 1))


@dataclass(frozen=True, slots=True)
class Arrival:
    x: float
    y: float
    heading: int
    places: list[Vector]
    """Of each member of the formation or the pack."""


@dataclass(slots=True)
class Arrived:
    """A wave put bugs at these places."""

    places: list[Vector]


def find_arrival(bug: Bug, ship: int, room: float = 0.0) -> Arrival | None:
    """For a pack, or for a formation of fodder. None if there seems to be no place just now.

    All within `room` of the first bug is in view and out of the way too.
    """
    at, (left, right) = ship_position(ship), call_as(ship, bay_span)
    facing = HEADINGS[esper.component_for_entity(ship, Ship).heading]
    offsets = _offsets(bug)

    def is_allowed(place: Vector) -> bool:
        shown = abs(place[0] - at.x) <= VIEW_X and abs(place[1] - at.y) <= VIEW_Y
        return shown and left + DOORWAY < place[0] < right - DOORWAY and _is_fair(place)

    for attempt in range(ATTEMPTS):
        spread = NOTCHES // 4 if attempt < FORWARD_ATTEMPTS else NOTCHES // 2
        way = rotated(*facing, below(rng(), 2 * spread + 1) - spread)
        if (place := _place_along(at, way, bug)) is None:
            continue
        x, y = place
        # Across the line of sight and towards the ship's course, so that the shot has to be timed.
        side = 1 if facing[0] * way[1] < facing[1] * way[0] else -1
        heading = heading_of(-way[1] * side, way[0] * side)
        # Most attempts fail, and a place is costly to find, so stop at the first bad one.
        places = list(takewhile(is_allowed, (place_beside(x, y, heading, to) for to in offsets)))
        rim = [(x + dx * room, y + dy * room) for dx, dy in HEADINGS if room]
        if len(places) == len(offsets) and all(map(is_allowed, rim)) and _is_free(places, bug):
            return Arrival(x, y, heading, places)
    return None


def _offsets(bug: Bug) -> list[Vector]:
    if bug.fodder:
        pattern = pattern_of(bug.name)
        return pattern.offsets(pattern.count)
    return [(-member * (2 * bug.radius + PACK_GAP), 0.0) for member in range(bug.pack)]


def _is_free(places: list[Vector], bug: Bug) -> bool:
    """Of rock and of other things, and not so cramped by rock that they pile up."""
    return (
        all(length(x - u, y - v) > bug.radius for (x, y), (u, v) in pairwise(places))
        and not any(is_rock(x, y, bug.radius) for x, y in places)
        and not nearby(*places[0], bug.radius + 2 * TILE)
    )


def _place_along(at: Position, way: Vector, bug: Bug) -> Vector | None:
    """Towards the end of a ship's line of sight. For a bug of the walls, rock must end it."""
    dx, dy = way
    radius = max(bug.radius + 1, ROOM)
    reach = 1 / max(abs(dx) / VIEW_X, abs(dy) / VIEW_Y)
    stop = sweep(the(Cave), at.x, at.y, dx * reach, dy * reach, 1.0)
    if stop is not None:
        reach = reach * stop - radius
    elif bug.home == "wall":
        return None
    if bug.home != "wall":
        reach *= 1 - INWARD_SHARE * rng().random()
    # A slanting wall needs more than the bug's radius.
    for back in range(0, 12, 2):
        x, y = at.x + dx * (reach - back), at.y + dy * (reach - back)
        if not is_rock(x, y, radius):
            return x, y
    return None


def _is_fair(place: Vector) -> bool:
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


class ArrivalPuffs(esper.Processor):
    """Each bug comes out of a violet cloud."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for event in frame.happened(Arrived):
            places = np.array([complex(*place) for place in event.places])
            still, seeds = np.zeros_like(places), np.arange(len(places)) * 0.37 % 1
            frame.effects.emit(Shape.CLOUD, places, still, 9, PLUM, frame.time, 0.7, seeds)
            frame.play("arrival", event.places[0][0])


def setup(app: Registry) -> None:
    app.add_system(ArrivalPuffs, after="Tells", phase="frame")
    app.add_sound("arrival", CHITTER)
