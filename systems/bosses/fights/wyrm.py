"""The Wyrm lunges across the ship's way, and its body stays there as a wall.

One gland at a time is ripe, on one flank. It coils round a ship that stays in one spot.
"""

from dataclasses import dataclass, field
from math import inf

import esper

from components import (
    DT,
    HEADINGS,
    TILE,
    Attacked,
    BossFight,
    BossHit,
    Cave,
    Danger,
    Opening,
    PartOf,
    Position,
    Ship,
    Tuning,
    Velocity,
    ticks,
)
from resources.chance import pick
from systems.bosses.body import (
    paced,
    place_part,
    remove_plain_body,
    shorten_lane,
    spawn_armour,
    spawn_weak_spot,
    start_move,
    turned_towards,
)
from systems.geometry import NOTCHES, Vector, length, rotated, scaled, swung
from systems.parts.dangers import spawn_danger
from systems.physics.despawning import despawn
from systems.physics.queries import free_share, is_rock
from systems.physics.tracking import teleport
from systems.raid.shelling import Loitering
from systems.seats import nearest_ship, ship_position, to_ship
from systems.world import emit, find, rng, the


@dataclass(frozen=True)
class Phase:
    hits: int
    segments: int
    crawl_time: float
    """Between lunges."""
    spits: bool
    """From its tail."""
    most_lunges: int | None = None
    """After so many it coils, whatever the ship does."""


PHASES = (
    Phase(hits=2, segments=25, crawl_time=3.0, spits=False),
    Phase(hits=3, segments=20, crawl_time=3.0, spits=True),
    Phase(hits=3, segments=17, crawl_time=2.6, spits=False, most_lunges=2),
)

RADIUS, SEGMENT_RADIUS, GLAND_RADIUS = 11.0, 6.5, 7.0
NECK, SPACING, GLAND_OUT = 16.0, 10.0, 9.0
TRAIL_STEP = 2.0
TRAIL_POINTS = int((NECK + SPACING * PHASES[0].segments) / TRAIL_STEP) + 2

CRAWL_SPEED, REAR_SPEED, LUNGE_SPEED, EMERGING_SPEED = 33.0, 8.0, 112.0, 105.0
TURN_RATE, AIM_RATE, COIL_RATE = 1.5, 4.0, 7.0
"""Radians a second."""
WARNING_TICKS = ticks(1.2)
CUT_AHEAD = 1.9
"""It lunges through the place that the ship would reach in so many seconds."""
SHORTEST_WALL, LONGEST_WALL = 130.0, 250.0
SHARPEST_TURN = -0.3
"""The cosine of the widest angle between the way that it faces and a lunge."""
WALL_ROOM, ARENA_RADIUS = 30.0, 200.0
RIPENING_TIME = 2.0
CLENCHED = 0.7
"""The gland is no riper than this while the ship circles."""
FIRING_ROOM, SLIDE_RATE = 56.0, 5.0
"""With rock this near to its flank, the gland slides over to the other."""
ON_THE_FLANK = 0.3
"""The least that a shot's heading must point into the gland's flank: three headings do."""

CIRCLING_TICKS = ticks(2.5)
WIDEST_COIL, TIGHTEST_COIL = 62.0, 27.0
TIGHTENING_TICKS, SPENT_TICKS = ticks(2.6), ticks(1.6)
RUMBLE_TICKS = ticks(0.9)
EMERGING_BENDS = ((0.35, 0.0), (1.25, -2.3), (2.7, 2.3), (inf, -1.5))
"""Until so many seconds after it erupts, it turns at so many radians a second."""
UNRAVEL_SHARE = 0.8
"""The share of its death in which its segments burst, from the tail up."""


@dataclass(slots=True)
class Wyrm:
    """What its rules keep, and its look shows."""

    doing: str = "crawling"
    """Then "rearing" and "lunging"; and after that, if it has a coil, "coiling" and "spent"."""
    ticks: int = 0
    facing: Vector = (0.0, 1.0)
    goal: Vector = (0.0, 0.0)
    """The end of its lunge."""
    coil: Vector | None = None
    """The centre of the coil that it is making."""
    lunges: int = 1
    """Since its last coil. It never makes two coils running."""
    trail: list[Vector] = field(default_factory=list)
    """Where its head has been, latest first."""
    gland_on: int = 0
    """The segment that has the gland."""
    flank: int = 1
    """1 for its left, and -1 for its right."""
    out: float = 0.0
    """How far the gland has slid towards a flank, from -1 to 1."""
    ripeness: float = 0.0
    """The gland is open at 1."""
    torn: list[int] = field(default_factory=list)
    """The segments whose glands have burst."""
    segments: list[int] = field(default_factory=list, compare=False)
    gland: int = field(default=0, compare=False)
    lane: int = field(default=0, compare=False)


class WyrmMoves(esper.Processor):
    needs = Wyrm

    def process(self, dt: float) -> None:
        rows = esper.get_components(Wyrm, BossFight, Position, Velocity)
        for boss, (wyrm, fight, at, velocity) in sorted(rows):
            if not wyrm.gland:
                _hatch(boss, wyrm, at)
            wyrm.ticks += 1
            if fight.state == "fighting":
                speed = _fight(boss, wyrm, PHASES[fight.phase], at)
            elif fight.state == "entering":
                speed = _emerge(boss, wyrm, fight, at)
            else:
                speed = _writhe(wyrm, fight, at)
            velocity.x, velocity.y = scaled(*wyrm.facing, speed)
            _follow(wyrm, at.x + velocity.x * DT, at.y + velocity.y * DT)
            _carry_gland(wyrm, fight)


def _hatch(boss: int, wyrm: Wyrm, at: Position) -> None:
    remove_plain_body(boss)
    wyrm.trail = [(at.x, at.y)] * TRAIL_POINTS
    wyrm.segments = [spawn_armour(boss, SEGMENT_RADIUS) for _ in range(PHASES[0].segments)]
    wyrm.gland = spawn_weak_spot(boss, GLAND_RADIUS, Opening(open=False, aimed=True))


def _follow(wyrm: Wyrm, x: float, y: float) -> None:
    """Each segment lies on the trail of the head, which is now at (x, y)."""
    trail = wyrm.trail
    while (gap := length(x - trail[0][0], y - trail[0][1])) >= TRAIL_STEP:
        dx, dy = scaled(x - trail[0][0], y - trail[0][1], TRAIL_STEP)
        trail.insert(0, (trail[0][0] + dx, trail[0][1] + dy))
        trail.pop()
    share = gap / TRAIL_STEP
    for number, segment in enumerate(wyrm.segments):
        point = int((NECK + SPACING * number) / TRAIL_STEP)
        (ahead_x, ahead_y), (x, y) = trail[point - 1 : point + 1]
        at = esper.component_for_entity(segment, Position)
        at.x, at.y = x + (ahead_x - x) * share, y + (ahead_y - y) * share


def _emerge(boss: int, wyrm: Wyrm, fight: BossFight, at: Position) -> float:
    """It leaves its burrow in a great S. Like the other steps, this gives its speed."""
    if fight.ticks == RUMBLE_TICKS:
        emit(Attacked(boss, "erupt", at.x, at.y))
    swum = (fight.ticks - RUMBLE_TICKS) * DT
    bend = next(rate for until, rate in EMERGING_BENDS if swum < until)
    wyrm.facing = swung(wyrm.facing, bend * DT)
    _begin(wyrm, "crawling")
    return EMERGING_SPEED if swum > 0 else 0.0


def _writhe(wyrm: Wyrm, fight: BossFight, at: Position) -> float:
    """Between phases it drops the end of its tail, and in its death all the rest."""
    _begin(wyrm, "crawling")
    wyrm.coil, kept = None, PHASES[fight.phase].segments
    if fight.state == "dying":
        kept = int(kept * (1 - fight.death_share / UNRAVEL_SHARE))
    if len(wyrm.segments) > max(0, kept) and fight.ticks % 10 == 9:
        despawn(wyrm.segments.pop())
    _steer_clear(wyrm, at, swung(wyrm.facing, 1 if fight.ticks // 25 % 2 else -1), AIM_RATE)
    return CRAWL_SPEED * 2 * (1 - fight.ticks / fight.death_ticks)


def _fight(boss: int, wyrm: Wyrm, phase: Phase, at: Position) -> float:
    way = wyrm.goal[0] - at.x, wyrm.goal[1] - at.y
    match wyrm.doing:
        case "crawling":
            return _crawl(boss, wyrm, phase, at)
        case "rearing":
            wyrm.facing = turned_towards(wyrm.facing, way, AIM_RATE * DT)
            if wyrm.ticks >= WARNING_TICKS - 1:
                _begin(wyrm, "lunging")
                emit(Attacked(boss, "lunge", at.x, at.y))
            return REAR_SPEED
        case "lunging":
            return _lunge(wyrm, at, way)
        case "coiling" if wyrm.coil:
            return _tighten(boss, wyrm, at, wyrm.coil)
        case "spent" if wyrm.ticks >= SPENT_TICKS:
            _begin(wyrm, "crawling")
    return 0.0


def _crawl(boss: int, wyrm: Wyrm, phase: Phase, at: Position) -> float:
    """Round the arena, so that its next wall is well apart from its last."""
    middle_x, middle_y = _middle(at)
    x, y = middle_x - at.x, middle_y - at.y
    x, y = (y, -x) if y * wyrm.facing[0] > x * wyrm.facing[1] else (-y, x)
    _steer_clear(wyrm, at, (x, y), TURN_RATE)
    if phase.spits and wyrm.ticks == 10:
        start_move(wyrm.segments[-1], "fan")

    ship = nearest_ship(at)
    if wyrm.lunges and (spot := _circled_spot(ship)):
        _aim_coil(boss, wyrm, at, spot)
    elif wyrm.ticks >= paced(phase.crawl_time):
        if wyrm.lunges == phase.most_lunges:
            _aim_coil(boss, wyrm, at, _ahead_of(ship))
        else:
            wyrm.lunges += 1
            _rear(boss, wyrm, at, _end_of_wall(wyrm, at, _ahead_of(ship)))
    return CRAWL_SPEED


def _circled_spot(ship: int) -> Vector | None:
    spot = find(ship, Loitering)
    if spot and spot.ticks >= CIRCLING_TICKS:
        return spot.sum_x / spot.ticks, spot.sum_y / spot.ticks
    return None


def _end_of_wall(wyrm: Wyrm, at: Position, through: Vector) -> Vector:
    """As nearly through a place as it can, if it is to be long and not run back along its neck."""
    for notches in sorted(range(-NOTCHES // 2, NOTCHES // 2), key=abs):
        dx, dy = rotated(*scaled(through[0] - at.x, through[1] - at.y), notches)
        run = _free_run(at, (dx, dy), LONGEST_WALL)
        if run >= SHORTEST_WALL and dx * wyrm.facing[0] + dy * wyrm.facing[1] > SHARPEST_TURN:
            return at.x + dx * run, at.y + dy * run
    return _middle(at)


def _ahead_of(ship: int) -> Vector:
    at, flight = ship_position(ship), esper.component_for_entity(ship, Ship)
    way = HEADINGS[flight.heading]
    run = _free_run(at, way, flight.speed * CUT_AHEAD)
    return at.x + way[0] * run, at.y + way[1] * run


def _aim_coil(boss: int, wyrm: Wyrm, at: Position, centre: Vector) -> None:
    """It lunges to the side of the coil, so as to go round it anticlockwise, gland outwards."""
    wyrm.lunges, wyrm.flank = 0, -1
    wyrm.coil = x, y = _inside(*centre, WIDEST_COIL + TILE)
    dx, dy = scaled(x - at.x, y - at.y, WIDEST_COIL)
    _rear(boss, wyrm, at, _inside(x + dy, y - dx, WALL_ROOM))
    run = length(wyrm.goal[0] - at.x, wyrm.goal[1] - at.y)
    wait = WARNING_TICKS + ticks(run / _lunge_speed()) + TIGHTENING_TICKS
    crush = Danger(TIGHTEST_COIL + RADIUS, warning_ticks=wait, cause="the wyrm's coil")
    spawn_danger(x, y, crush, PartOf(boss))


def _rear(boss: int, wyrm: Wyrm, at: Position, goal: Vector) -> None:
    wyrm.goal = goal
    lane = Danger(RADIUS, goal[0] - at.x, goal[1] - at.y, WARNING_TICKS + 2, ticks(3))
    wyrm.lane = spawn_danger(at.x, at.y, lane, PartOf(boss))
    _begin(wyrm, "rearing")


def _lunge(wyrm: Wyrm, at: Position, way: Vector) -> float:
    if length(*way) > _lunge_speed() * DT:
        wyrm.facing = scaled(*way)
        shorten_lane(wyrm.lane, at, way)
        return _lunge_speed()
    despawn(wyrm.lane)
    _begin(wyrm, "coiling" if wyrm.coil else "crawling")
    return CRAWL_SPEED


def _tighten(boss: int, wyrm: Wyrm, at: Position, centre: Vector) -> float:
    done = wyrm.ticks / TIGHTENING_TICKS
    radius = WIDEST_COIL + (TIGHTEST_COIL - WIDEST_COIL) * done * done
    dx, dy = centre[0] - at.x, centre[1] - at.y
    (x, y), inwards = scaled(dx, dy), (length(dx, dy) - radius) / RADIUS
    wyrm.facing = turned_towards(wyrm.facing, (y + x * inwards, y * inwards - x), COIL_RATE * DT)
    if done >= 1:
        wyrm.coil = None
        _begin(wyrm, "spent")
        emit(Attacked(boss, "crush", *centre))
    return LUNGE_SPEED


def _carry_gland(wyrm: Wyrm, fight: BossFight) -> None:
    opening = esper.component_for_entity(wyrm.gland, Opening)
    if fight.state != "fighting":
        wyrm.ripeness, wyrm.out, wyrm.gland_on, opening.open = 0.0, 0.0, 0, False
        if not wyrm.segments[1:]:
            return
    elif not wyrm.ripeness:
        _bud(wyrm)
    at, (x, y) = _spine(wyrm, wyrm.gland_on)
    place_part(wyrm.gland, at, (x, y), 0, GLAND_OUT * wyrm.out)
    if fight.state == "fighting":
        aside_x, aside_y = scaled(-y * wyrm.flank, x * wyrm.flank, FIRING_ROOM)
        walled = is_rock(at.x + aside_x, at.y + aside_y) and not wyrm.coil
        if walled and not is_rock(at.x - aside_x, at.y - aside_y):
            wyrm.flank = -wyrm.flank
        wyrm.out = min(1.0, max(-1.0, wyrm.out + wyrm.flank * SLIDE_RATE * DT))
        most = CLENCHED if _circled_spot(nearest_ship(at)) else 1.0
        wyrm.ripeness = min(most, wyrm.ripeness + DT / RIPENING_TIME)
        opening.open = wyrm.ripeness == 1
        opening.headings = tuple(
            heading
            for heading, (dx, dy) in enumerate(HEADINGS)
            if (dx * y - dy * x) * wyrm.flank > ON_THE_FLANK
        )


def _bud(wyrm: Wyrm) -> None:
    """Put a new gland on a segment that is not torn, on the flank away from the ship."""
    spare = range(3, len(wyrm.segments) - 2)
    whole = [number for number in spare if number not in wyrm.torn] or list(spare)
    wyrm.gland_on = pick(rng(), whole)
    at, (x, y) = _spine(wyrm, wyrm.gland_on)
    dx, dy = to_ship(at)
    wyrm.flank = -1 if wyrm.coil or x * dy - y * dx > 0 else 1
    wyrm.out = 0.0
    teleport(wyrm.gland, at.x, at.y)


def _spine(wyrm: Wyrm, number: int) -> tuple[Position, Vector]:
    """Where a segment is, and the way that it faces."""
    ahead, at, behind = (
        esper.component_for_entity(wyrm.segments[max(0, number + step)], Position)
        for step in (-1, 0, 1)
    )
    return at, scaled(ahead.x - behind.x, ahead.y - behind.y)


def _steer_clear(wyrm: Wyrm, at: Position, way: Vector, rate: float) -> None:
    """Turn that way; or, with rock ahead, for the middle of the arena."""
    x, y = scaled(*wyrm.facing, WALL_ROOM)
    if is_rock(at.x + x, at.y + y, RADIUS):
        x, y = _middle(at)
        way, rate = (x - at.x, y - at.y), AIM_RATE
    wyrm.facing = turned_towards(wyrm.facing, way, rate * DT)


def _inside(x: float, y: float, margin: float) -> Vector:
    """The nearest place that is so far within the cave."""
    right, top = the(Cave).width * TILE - margin, the(Cave).height * TILE - margin
    return min(right, max(margin, x)), min(top, max(margin, y))


def _middle(at: Position) -> Vector:
    """The arena's centre. In a mod's larger cave, a place near the ship stands in for it."""
    ship = ship_position(nearest_ship(at))
    dx, dy = the(Cave).width * TILE / 2 - ship.x, the(Cave).height * TILE / 2 - ship.y
    dx, dy = scaled(dx, dy, min(length(dx, dy), ARENA_RADIUS))
    return ship.x + dx, ship.y + dy


def _free_run(at: Position, way: Vector, most: float) -> float:
    """How far it is in a direction until there is only WALL_ROOM left before rock."""
    most += WALL_ROOM
    return max(0.0, most * free_share((at.x, at.y), *scaled(*way, most)) - WALL_ROOM)


def _lunge_speed() -> float:
    return LUNGE_SPEED * (0.5 + 0.5 * the(Tuning).bug_tempo)


def _begin(wyrm: Wyrm, doing: str) -> None:
    wyrm.doing, wyrm.ticks = doing, 0


def burst_gland(hit: BossHit) -> None:
    if wyrm := find(hit.boss, Wyrm):
        wyrm.torn.append(wyrm.gland_on)
        wyrm.ripeness = 0.0
