"""The Queen's component, her measures, and what all her phases use."""

from dataclasses import dataclass, field

import esper

from components import DT, Creature, Opening, Position, Velocity, ticks
from systems.bosses.body import spawn_weak_spot, turned_towards
from systems.bugs.fodder import spawn_formation
from systems.geometry import Vector, heading_of, length, scaled
from systems.seats import nearest_ship, ship_position, to_ship

BROOD, THROAT, MORTAR, SCYTHES = range(4)
"""Her phases."""

RADIUS = 13.0
HEAD_AHEAD, HEAD_RADIUS = 19.0, 11.0
MOUTH_AHEAD = 33.0
BELLY_BEHIND, BELLY_RADIUS = 30.0, 19.0
ROAMS = 135.0, 78.0
"""How far she goes from home, across and up."""
TURN_RATE = 1.3
"""Radians a second."""
KEEPS_OFF = 105.0
"""She walks no nearer to the ship than this."""
REEL_TICKS = ticks(1.0)
PATIENCE = ticks(14)
"""After this she gives up a weak spot for another, in case it cannot be reached."""
MOST_BROOD = 16
FLANK = 62.0
"""Her brood gathers this far to her side, clear of her legs."""
STILL = 0.0, 0.0


@dataclass(slots=True)
class Queen:
    """What her rules keep, and her look shows."""

    home: Vector = STILL
    facing: Vector = (-1.0, 0.0)
    tail: Vector = (-1.0, 0.0)
    """From her belly to her chest. It lags behind `facing`."""
    doing: str = "waiting"
    """Or "reeling" from a hit, or a step of her phase. She has a weak spot only in such a step."""
    ticks: int = 0
    """Since she began what she is `doing`."""
    spots_opened: int = 0
    way: Vector = STILL
    """The direction that she is turning to face."""
    goal: Vector = STILL
    """Where her lunge ends."""
    head: int = field(default=0, compare=False)
    belly: int = field(default=0, compare=False)
    spot: int = field(default=0, compare=False)
    """Her one weak spot, or 0."""
    lane: int = field(default=0, compare=False)
    escort: list[int] = field(default_factory=list, compare=False)
    mirrors: list[int] = field(default_factory=list, compare=False)

    @property
    def side(self) -> int:
        """Where her brood comes out: 1 for her left or -1. It changes with each weak spot."""
        return 1 if self.spots_opened % 2 else -1


def begin(queen: Queen, doing: str) -> None:
    queen.doing, queen.ticks = doing, 0


def open_spot(boss: int, queen: Queen, radius: float, opening: Opening, *more: object) -> None:
    """Spawn her weak spot. Only a turn's own shot wounds it, so no upgrade can do the aiming."""
    opening.aimed = True
    queen.spot = spawn_weak_spot(boss, radius, opening, *more)
    queen.spots_opened += 1


def face_ship(queen: Queen, at: Position) -> None:
    queen.facing = turned_towards(queen.facing, to_ship(at), TURN_RATE * DT)


def towards(at: Position, place: Vector, speed: float) -> Vector:
    """The velocity that goes to a place, and stops there."""
    dx, dy = place[0] - at.x, place[1] - at.y
    return scaled(dx, dy, min(speed, length(dx, dy) / DT))


def within_reach(queen: Queen, x: float, y: float) -> Vector:
    """The nearest place to this one that she may go to."""
    (home_x, home_y), (across, up) = queen.home, ROAMS
    return min(home_x + across, max(home_x - across, x)), min(home_y + up, max(home_y - up, y))


def stalk(queen: Queen, at: Position, speed: float) -> Vector:
    face_ship(queen, at)
    dx, dy = to_ship(at)
    if length(dx, dy) < KEEPS_OFF:
        return STILL
    return towards(at, within_reach(queen, at.x + dx, at.y + dy), speed)


def ship_after(at: Position, seconds: float) -> Vector:
    """Where the ship that is nearest to a place will be, unless it turns."""
    ship = nearest_ship(at)
    there, flight = ship_position(ship), esper.component_for_entity(ship, Velocity)
    return there.x + flight.x * seconds, there.y + flight.y * seconds


def call_brood(name: str, queen: Queen, at: Position) -> None:
    """A formation sets out from her side. There is no end to them, so they score nothing."""
    if len(esper.get_component(Creature)) < MOST_BROOD:
        x, y = scaled(*queen.facing, FLANK * queen.side)
        spawn_formation(name, at.x - y, at.y + x, heading_of(*queen.facing), worth=0)
