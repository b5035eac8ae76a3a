"""Her last phase. Rid of her belly, she lunges and slashes, and then her scythe's elbow is bare.

Her left one is wounded only by the shot of a left turn, and then her right by that of a right.
"""

from components import (
    DT,
    LEFT,
    RIGHT,
    Attacked,
    BossFight,
    Danger,
    Opening,
    PartOf,
    Position,
    ticks,
)
from systems.bosses.body import paced, place_part, start_move, turned_towards
from systems.bosses.fights.queen.state import (
    HEAD_AHEAD,
    STILL,
    Queen,
    begin,
    call_brood,
    open_spot,
    ship_after,
    stalk,
    towards,
    within_reach,
)
from systems.geometry import Vector, length, rotated, scaled
from systems.parts.dangers import spawn_danger
from systems.world import emit, find

WALK_SPEED, AIM_RATE = 44.0, 5.0
STALK_TIME, SPENT_TIME, CALL_EVERY = 0.4, 3.8, 4.0
WARNING_TICKS, LUNGE_TICKS, SLASH_TICKS = ticks(1.2), ticks(0.3), ticks(0.25)
LONGEST_LUNGE, LUNGE_RADIUS = 100.0, 14.0
REACH, SLASH_RADIUS = 48.0, 14.0
SLASH = (-4, -2, 0, 2, 4, 6)
"""The places that it passes, in steps of 15 degrees from ahead towards its own side."""
ELBOW, ELBOW_RADIUS = (13.0, 39.0), 9.0
"""After a slash: so far ahead, and so far out."""
CAUSE = "the queen's scythe"


def scythe_in_use(fight: BossFight) -> int:
    return LEFT if fight.hits < fight.phases[fight.phase] / 2 else RIGHT


def lunge_and_slash(boss: int, queen: Queen, fight: BossFight, at: Position) -> Vector:
    side = scythe_in_use(fight)
    if fight.ticks % paced(CALL_EVERY) == 0:
        call_brood("locust", queen, at)
    match queen.doing:
        case "waiting" if queen.ticks >= paced(STALK_TIME):
            _take_aim(boss, queen, at, side)
        case "waiting":
            return stalk(queen, at, WALK_SPEED)
        case "rearing":
            queen.facing = turned_towards(queen.facing, queen.way, AIM_RATE * DT)
            if queen.ticks >= WARNING_TICKS:
                if lane := find(queen.lane, Danger):
                    lane.drawn = False  # Its fire would hide her.
                emit(Attacked(boss, "scythe", at.x, at.y))
                begin(queen, "slashing")
        case "slashing" if queen.ticks < LUNGE_TICKS + SLASH_TICKS:
            return towards(at, queen.goal, LONGEST_LUNGE / LUNGE_TICKS / DT)
        case "slashing":
            open_spot(boss, queen, ELBOW_RADIUS, Opening(side=side))
            place_part(queen.spot, at, queen.facing, ELBOW[0], ELBOW[1] * side)
            start_move(queen.head, "ring")
            begin(queen, "spent")
        case "spent" if queen.ticks == paced(SPENT_TIME) // 2:
            start_move(queen.head, "ring")
        case "spent" if queen.ticks >= paced(SPENT_TIME):
            begin(queen, "waiting")
    return STILL


def _take_aim(boss: int, queen: Queen, at: Position, side: int) -> None:
    """So that the blade passes where the ship will be."""
    x, y = ship_after(at, (WARNING_TICKS + LUNGE_TICKS) * DT)
    run = min(LONGEST_LUNGE, max(0.0, length(x - at.x, y - at.y) - REACH))
    dx, dy = scaled(x - at.x, y - at.y, run)
    queen.goal = end_x, end_y = within_reach(queen, at.x + dx, at.y + dy)
    queen.way = scaled(x - end_x, y - end_y)
    dx, dy = scaled(*queen.way, HEAD_AHEAD)
    lane = Danger(
        LUNGE_RADIUS, end_x + dx - at.x, end_y + dy - at.y, WARNING_TICKS, LUNGE_TICKS, CAUSE
    )
    queen.lane = spawn_danger(at.x, at.y, lane, PartOf(boss))
    for number, notches in enumerate(SLASH):
        dx, dy = rotated(*scaled(*queen.way, REACH), notches * side)
        warning = WARNING_TICKS + LUNGE_TICKS + number * SLASH_TICKS // len(SLASH)
        cut = Danger(SLASH_RADIUS, warning_ticks=warning, cause=CAUSE)
        spawn_danger(end_x + dx, end_y + dy, cut, PartOf(boss))
    begin(queen, "rearing")
