"""Her second phase. She breathes fans of fire, and her throat is open to one heading."""

from components import DT, HEADINGS, Attacked, BossFight, Danger, Opening, Position, ticks
from systems.bosses.body import paced, place_part, spawn_beam, turned_towards
from systems.bosses.fights.queen.state import (
    MOUTH_AHEAD,
    STILL,
    Queen,
    begin,
    call_brood,
    open_spot,
    ship_after,
    stalk,
)
from systems.geometry import Vector, heading_of, rotated, scaled
from systems.physics.queries import free_share
from systems.seats import to_ship
from systems.world import emit

THROAT_RADIUS = 8.0
WALK_SPEED, AIM_RATE = 26.0, 3.0
STALK_TIME, BREATH_EVERY, LEAD_TIME = 0.8, 2.5, 1.0
BREATHS = 4
"""After so many she shuts her jaws, and turns to the ship again."""
LINE_LENGTH = 150.0
"""The room that she leaves between her chest and the rock, for a ship to shoot from."""
FANS = ((-6, -4, -2, 2, 4, 6), (-5, -3, 0, 3, 5))
"""In steps of 15 degrees from ahead. Every other one spares the line to her throat."""
LANE_RADIUS = 5.5
WARNING_TICKS, FIRE_TICKS = ticks(1.1), ticks(0.5)


def breathe_fire(boss: int, queen: Queen, fight: BossFight, at: Position) -> Vector:
    match queen.doing:
        case "waiting":
            if queen.ticks >= paced(STALK_TIME):
                queen.way = HEADINGS[_choose_line(at)]
                begin(queen, "turning")
            return stalk(queen, at, WALK_SPEED)
        case "turning":
            queen.facing = turned_towards(queen.facing, queen.way, AIM_RATE * DT)
            if queen.facing == scaled(*queen.way):
                inwards = heading_of(-queen.way[0], -queen.way[1])
                open_spot(boss, queen, THROAT_RADIUS, Opening(headings=(inwards,)))
                place_part(queen.spot, at, queen.facing, MOUTH_AHEAD)
                call_brood("mite", queen, at)
                begin(queen, "gaping")
        case "gaping":
            _gape(boss, queen, at)
    return STILL


def _choose_line(at: Position) -> int:
    """The heading that the ship is making for, or the nearest to it that has room."""
    x, y = ship_after(at, LEAD_TIME)
    ship = heading_of(x - at.x, y - at.y)
    lines = [(ship + step) % len(HEADINGS) for step in (0, 1, -1, 2, -2, 3, -3)]
    return max(lines, key=lambda n: free_share((at.x, at.y), *scaled(*HEADINGS[n], LINE_LENGTH)))


def breath_ticks() -> int:
    """From one fan's warning to the next."""
    return max(WARNING_TICKS + FIRE_TICKS + 2, paced(BREATH_EVERY))


def _gape(boss: int, queen: Queen, at: Position) -> None:
    breaths, tick = divmod(queen.ticks - 1, breath_ticks())
    (ahead_x, ahead_y), (ship_x, ship_y) = queen.facing, to_ship(at)
    mouth = at.x + ahead_x * MOUTH_AHEAD, at.y + ahead_y * MOUTH_AHEAD
    behind = ship_x * ahead_x + ship_y * ahead_y < 0
    if tick == 0 and (breaths >= BREATHS or (breaths and behind)):
        begin(queen, "waiting")
    elif tick == 0:
        for notches in FANS[breaths % len(FANS)]:
            lane = Danger(
                LANE_RADIUS,
                warning_ticks=WARNING_TICKS,
                active_ticks=FIRE_TICKS,
                cause="the queen's breath",
            )
            spawn_beam(boss, mouth, rotated(*queen.facing, notches), lane)
    elif tick == WARNING_TICKS:
        emit(Attacked(boss, "breath", *mouth))
