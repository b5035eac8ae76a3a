"""How a formation finds its way: along the eight headings, round rock and back to the ships."""

from components import HEADINGS, Position
from systems.geometry import heading_of, length
from systems.parts.formations import ROOM, Formation
from systems.physics.queries import free_share
from systems.seats import nearest_ship, ship_position

LEASH = 64.0
"""Further than this from a ship, it turns back. Nearer, it holds its line, to be shot along."""
SHY_WITHIN = 44.0
"""Nearer than this, it veers off from a ship that is ahead of it."""
TURNS = (0, 1, -1, 2, -2, 3, -3, 4)


def steer(formation: Formation, look_ahead: float, may_turn_back: bool = True) -> None:
    """Take the heading nearest to the one that it wants, of those that are clear of rock."""
    ship = ship_position(nearest_ship(Position(formation.x, formation.y)))
    dx, dy = ship.x - formation.x, ship.y - formation.y
    off = (heading_of(dx, dy) - formation.heading) % len(HEADINGS)
    side = 1 if off <= len(HEADINGS) // 2 else -1
    distance, wanted = length(dx, dy), 0
    if distance > LEASH and may_turn_back and off:
        wanted = 1
    elif distance < SHY_WITHIN and off in (0, 1, len(HEADINGS) - 1):
        wanted = -1
    for turn in (wanted, *TURNS):
        heading = (formation.heading + turn * side) % len(HEADINGS)
        if _clear_share(formation, heading, look_ahead) == 1:
            formation.heading = heading
            return
    formation.heading = max(
        range(len(HEADINGS)), key=lambda heading: _clear_share(formation, heading, look_ahead)
    )


def move_on(formation: Formation, distance: float) -> None:
    """Along its heading, as far as the rock allows."""
    distance *= _clear_share(formation, formation.heading, distance)
    formation.x += HEADINGS[formation.heading][0] * distance
    formation.y += HEADINGS[formation.heading][1] * distance


def _clear_share(formation: Formation, heading: int, distance: float) -> float:
    x, y = HEADINGS[heading]
    return free_share((formation.x, formation.y), x * distance, y * distance, ROOM)
