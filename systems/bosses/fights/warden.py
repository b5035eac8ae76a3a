"""The Warden keeps its armour towards the ship. A charge that ends in rock bares its back."""

from dataclasses import dataclass, field

import esper

from components import (
    DT,
    HEADINGS,
    Attacked,
    BossFight,
    BossHit,
    Danger,
    Hit,
    Opening,
    PartOf,
    Position,
    Ship,
    Velocity,
    ticks,
)
from systems.bosses.body import (
    WIDE_FAN,
    WIDE_RING,
    paced,
    place_part,
    remove_plain_body,
    shorten_lane,
    spawn_armour,
    spawn_weak_spot,
    start_move,
    turned_towards,
)
from systems.geometry import Vector, heading_of, length, rotated, scaled, swung
from systems.parts.dangers import spawn_danger
from systems.parts.opening_marks import OwnLook
from systems.parts.weak_spots import whole_of
from systems.physics.despawning import despawn
from systems.physics.queries import free_share, is_rock
from systems.physics.rock import carve
from systems.seats import nearest_ship, ship_position, to_ship
from systems.world import emit, find, needs


@dataclass(frozen=True)
class Phase:
    hits: int
    charges: int
    """In a row. It rebounds from all but the last."""
    rings: bool
    """Whether it spits a ring while it is stuck."""
    rockfalls: int
    """How many rocks its impact brings down."""


PHASES = (
    Phase(hits=3, charges=1, rings=False, rockfalls=3),
    Phase(hits=3, charges=1, rings=True, rockfalls=5),
    Phase(hits=3, charges=2, rings=True, rockfalls=7),
)

RADIUS = 13.0
SHIELD_AHEAD, SHIELD_RADIUS = 11.0, 14.0
BACK_BEHIND, BACK_RADIUS = 19.0, 8.0
WALK_SPEED, CHARGE_SPEED, BACKING_SPEED = 32.0, 200.0, 42.0
TURN_RATE, AIM_RATE = 2.4, 7.0
"""Radians a second."""
KEEPS_OFF = 55.0
"""It walks no nearer to the ship than this."""
STALK_TIME, STUCK_TIME = 1.7, 3.2
WARNING_TICKS, BACKING_TICKS = ticks(1.2), ticks(0.7)
WATCH_TICKS = ticks(1.3)
"""It leads the ship by the way made in this time, so circling on the spot does not fool it."""
LONGEST_CHARGE = 600.0
ROCKFALL_RADIUS, ROCKFALL_EVERY = 15.0, 0.5
ROCKFALL_WARNING, ROCKFALL_TICKS = ticks(1.0), ticks(0.4)

CAGE_RADIUS = 46.0
RAM_TICKS, IMPACT_TICK = ticks(1.0), 40
RAM_SPEEDS = ((25, 0.0), (35, -18.0), (IMPACT_TICK, 120.0), (RAM_TICKS, -21.0))
"""Until each tick of a ram, its speed: it aims, backs off, rushes, and rebounds."""
RAMS = (3, 11, 19)
"""The directions in which it breaks out of its cage, in steps of 15 degrees."""


@dataclass(slots=True)
class Warden:
    """What its rules keep, and its look shows."""

    doing: str = "stalking"
    """Then "aiming", "charging", "stuck" and "backing"."""
    ticks: int = 0
    facing: Vector = (0.0, -1.0)
    aim: Vector = (1.0, 0.0)
    run: float = 0.0
    """The length of its charge."""
    charges: int = 0
    """How many more it makes before it sticks."""
    rocks: int = 0
    """How many its last impact has yet to bring down."""
    rock_ticks: int = 0
    seen: Vector = (0.0, 0.0)
    """Where the ship was when it began to watch it."""
    shield: int = field(default=0, compare=False)
    back: int = field(default=0, compare=False)
    lane: int = field(default=0, compare=False)


class WardenMoves(esper.Processor):
    needs = Warden

    def process(self, dt: float) -> None:
        rows = esper.get_components(Warden, BossFight, Position, Velocity)
        for boss, (warden, fight, at, velocity) in sorted(rows):
            if not warden.back:
                remove_plain_body(boss)
                warden.shield = spawn_armour(boss, SHIELD_RADIUS)
                opening = Opening(open=False, aimed=True)
                warden.back = spawn_weak_spot(boss, BACK_RADIUS, opening, OwnLook())
            warden.ticks += 1
            if fight.state == "entering":
                speed = _break_out(boss, warden, fight, at)
            elif fight.state == "fighting":
                speed = _fight(boss, warden, PHASES[fight.phase], at)
            else:
                speed = _reel(warden, fight, at)
            velocity.x, velocity.y = scaled(*warden.facing, speed)

            moved = Position(at.x + velocity.x * DT, at.y + velocity.y * DT)
            place_part(warden.shield, moved, warden.facing, SHIELD_AHEAD)
            place_part(warden.back, moved, warden.facing, -BACK_BEHIND)
            esper.component_for_entity(warden.back, Opening).open = warden.doing == "stuck"


def _break_out(boss: int, warden: Warden, fight: BossFight, at: Position) -> float:
    """It rams its way out of its cage. Like the other steps, this gives its speed forwards."""
    ram, tick = divmod(fight.ticks, RAM_TICKS)
    if ram >= len(RAMS):
        warden.facing = turned_towards(warden.facing, to_ship(at), TURN_RATE * DT)
        _begin(warden, "stalking")
        return 0.0
    way = rotated(1, 0, RAMS[ram])
    warden.facing = turned_towards(warden.facing, way, AIM_RATE * DT)
    if tick == IMPACT_TICK:
        for notches in range(-4, 5):
            x, y = rotated(*scaled(*way, CAGE_RADIUS - 8), notches)
            carve(at.x - way[0] * 7 + x, at.y - way[1] * 7 + y, 16)
        _slam(boss, warden, at)
    return next(speed for until, speed in RAM_SPEEDS if tick < until)


def _fight(boss: int, warden: Warden, phase: Phase, at: Position) -> float:
    warden.rock_ticks = warden.rock_ticks + 1 if warden.rocks else 0
    if warden.rocks and (warden.rock_ticks - 1) % paced(ROCKFALL_EVERY) == 0:
        warden.rocks -= 1
        _bring_down_rock(boss, at)
    match warden.doing:
        case "stalking":
            return _stalk(boss, warden, phase, at)
        case "aiming":
            warden.facing = turned_towards(warden.facing, warden.aim, AIM_RATE * DT)
            if warden.ticks >= WARNING_TICKS - 1:
                warden.facing = warden.aim
                _begin(warden, "charging")
                emit(Attacked(boss, "charge", at.x, at.y))
        case "charging":
            return _charge(boss, warden, phase, at)
        case "stuck" if not stuck_share(warden):
            _begin(warden, "backing")
        case "backing":
            if warden.ticks >= BACKING_TICKS:
                _begin(warden, "stalking")
            return _clear_speed(warden, at, -BACKING_SPEED)
    return 0.0


def _stalk(boss: int, warden: Warden, phase: Phase, at: Position) -> float:
    way, wait = to_ship(at), max(WATCH_TICKS + 1, paced(STALK_TIME))
    warden.facing = turned_towards(warden.facing, way, TURN_RATE * DT)
    if warden.ticks == wait - WARNING_TICKS:
        start_move(boss, WIDE_FAN.name)
    if warden.ticks == wait - WATCH_TICKS:
        warden.seen = at.x + way[0], at.y + way[1]
    if warden.ticks >= wait:
        warden.charges = phase.charges
        _take_aim(boss, warden, at, WATCH_TICKS)
    return _clear_speed(warden, at, WALK_SPEED if length(*way) > KEEPS_OFF else 0.0)


def _take_aim(boss: int, warden: Warden, at: Position, watched: int) -> None:
    """At where the ship will be, if it goes on as it has for the ticks since it was `seen`."""
    ship = ship_position(nearest_ship(at))
    lead = (WARNING_TICKS + length(*to_ship(at)) / CHARGE_SPEED / DT / 2) / watched
    dx, dy = (ship.x - warden.seen[0]) * lead, (ship.y - warden.seen[1]) * lead
    share = free_share((ship.x, ship.y), dx, dy) * 0.8
    warden.aim = scaled(ship.x + dx * share - at.x, ship.y + dy * share - at.y)
    warden.seen = ship.x, ship.y
    dx, dy = scaled(*warden.aim, LONGEST_CHARGE)
    warden.run = LONGEST_CHARGE * free_share((at.x, at.y), dx, dy, RADIUS - 3)
    lane = Danger(SHIELD_RADIUS + 1, *scaled(*warden.aim, warden.run), WARNING_TICKS + 2)
    warden.lane = spawn_danger(at.x, at.y, lane, PartOf(boss))
    _begin(warden, "aiming")


def _charge(boss: int, warden: Warden, phase: Phase, at: Position) -> float:
    left = warden.run - SHIELD_AHEAD - (warden.ticks - 1) * CHARGE_SPEED * DT
    if left > 0:
        shorten_lane(warden.lane, at, scaled(*warden.aim, left + SHIELD_AHEAD))
        return min(CHARGE_SPEED, left / DT)

    despawn(warden.lane)
    _slam(boss, warden, at)
    warden.charges -= 1
    if warden.charges:
        _take_aim(boss, warden, at, WARNING_TICKS + warden.ticks)
    else:
        _begin(warden, "stuck")
        _bare_back(warden)
        warden.rocks = phase.rockfalls
        if phase.rings:
            start_move(boss, WIDE_RING.name)
    return 0.0


def stuck_share(warden: Warden) -> float:
    """How much of its time in the rock is left, from 1 to 0."""
    return max(0.0, 1 - warden.ticks / paced(STUCK_TIME)) if warden.doing == "stuck" else 0.0


def _bare_back(warden: Warden) -> None:
    """Open it to any shot but one from in front, which could pierce its body to get there."""
    ahead = heading_of(*warden.facing)
    headings = tuple((ahead + step) % len(HEADINGS) for step in range(-2, 3))
    esper.component_for_entity(warden.back, Opening).headings = headings


def _bring_down_rock(boss: int, at: Position) -> None:
    """Where the ship will be if it does not turn, unless the Warden would hide the mark."""
    ship = nearest_ship(at)
    there, flight = ship_position(ship), esper.component_for_entity(ship, Velocity)
    dx, dy = flight.x * ROCKFALL_WARNING * DT, flight.y * ROCKFALL_WARNING * DT
    share = free_share((there.x, there.y), dx, dy, ROCKFALL_RADIUS)
    x, y = there.x + dx * share, there.y + dy * share
    if share > 0.5 and length(x - at.x, y - at.y) > KEEPS_OFF - ROCKFALL_RADIUS:
        rock = Danger(
            ROCKFALL_RADIUS,
            warning_ticks=ROCKFALL_WARNING,
            active_ticks=ROCKFALL_TICKS,
            cause="rockfall",
        )
        spawn_danger(x, y, rock, PartOf(boss))


def _reel(warden: Warden, fight: BossFight, at: Position) -> float:
    """Between phases it backs off. In its death it staggers out, and spins as its legs go."""
    _begin(warden, "stalking")
    warden.rocks = 0
    if fight.ticks < BACKING_TICKS * 2:
        return _clear_speed(warden, at, -BACKING_SPEED)
    if fight.state == "dying":
        left = 1 - fight.death_share
        warden.facing = swung(warden.facing, 9 * left * DT)
        return _clear_speed(warden, at, 50 * left)
    warden.facing = turned_towards(warden.facing, to_ship(at), TURN_RATE * DT)
    return 0.0


def _slam(boss: int, warden: Warden, at: Position) -> None:
    x, y = scaled(*warden.facing, SHIELD_AHEAD + SHIELD_RADIUS)
    emit(Attacked(boss, "slam", at.x + x, at.y + y))


def _begin(warden: Warden, doing: str) -> None:
    warden.doing, warden.ticks = doing, 0


def _clear_speed(warden: Warden, at: Position, speed: float) -> float:
    """That speed, unless there is rock that way."""
    x, y = scaled(*warden.facing, 12 if speed > 0 else -12)
    return 0.0 if is_rock(at.x + x, at.y + y, RADIUS - 3) else speed


def pull_free(hit: BossHit) -> None:
    if warden := find(hit.boss, Warden):
        _begin(warden, "backing")


@needs(Warden)
def stop_at_ship(hit: Hit) -> None:
    """A charge that meets a ship never reaches the rock."""
    warden = find(hit.other and whole_of(hit.other), Warden)
    if warden and warden.doing == "charging" and find(hit.entity, Ship):
        despawn(warden.lane)
        _begin(warden, "backing")
