"""The Echo flies the ship's last ten turns, shots included. It is open only along the straights."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import esper

from components import (
    DT,
    HEADINGS,
    TICK_RATE,
    TILE,
    Attacked,
    BossFight,
    BossHit,
    Cave,
    Danger,
    Hitbox,
    Input,
    Opening,
    PartOf,
    Position,
    Seats,
    Ship,
    Tuning,
    ticks,
)
from systems.bosses.body import (
    paced,
    place_part,
    remove_plain_body,
    spawn_armour,
    spawn_weak_spot,
    turned_towards,
)
from systems.geometry import Vector, length, scaled
from systems.parts.dangers import spawn_danger
from systems.physics.queries import free_share
from systems.physics.tracking import teleport
from systems.seats import ship_position, to_ship
from systems.ship.turns import aim_lines
from systems.world import emit, find, the


@dataclass(frozen=True)
class Phase:
    hits: int
    burn_time: float
    """The seconds for which the line of each shot hurts."""
    fresh: bool
    """Whether it waits for ten new turns before each flight."""
    twin: bool
    """Whether a twin flies the same turns on the other side of the arena."""


PHASES = (
    Phase(hits=3, burn_time=0.5, fresh=True, twin=False),
    Phase(hits=3, burn_time=1.5, fresh=False, twin=False),
    Phase(hits=3, burn_time=1.2, fresh=False, twin=True),
)

TURNS = 10
LONGEST_TAPE, RUN_IN = ticks(5), ticks(0.4)
"""A flight begins RUN_IN before its first turn."""
STRAIGHT = ticks(0.33)
"""It is open along each leg that took at least this long."""
WARNING_TICKS, SHUT_TICKS = ticks(1.1), ticks(1.4)
PAUSE_TIME = 0.7
RADIUS, HEART_RADIUS, MASK_RADIUS, MASK_AHEAD = 6.0, 11.0, 6.0, 15.0
SHOT_RADIUS, SHOT_LENGTH = 3.0, 144.0
FOOTPRINT_TICKS = 12
TURN_RATE, BANK_RATE = 3.0, 14.0
"""Radians a second."""
STALK_SPEED, KEEPS_OFF = 26.0, 75.0


class Moment(NamedTuple):
    """One tick of a ship's flight."""

    x: float
    y: float
    heading: int
    turned: bool
    aim: int
    """The heading of the main shot, if it turned."""


@dataclass(slots=True)
class Echo:
    """What its rules keep, and its look shows."""

    tape: list[Moment] = field(default_factory=list)
    """Its recording of the ship's latest flight: what it would fly, if it set off now."""
    turns: int = 0
    """How many the recording has."""
    flight: list[Moment] = field(default_factory=list)
    """The recording that it is flying. Empty while it waits for the next."""
    on_straight: list[bool] = field(default_factory=list)
    """For each moment of the flight, whether it is on a straight."""
    ticks: int = 0
    """Into its wait or its flight. Below 0 it is on its way to the start, and cannot be met."""
    flights: int = 0
    shut_ticks: int = 0
    """The ticks for which a hit keeps it shut."""
    facing: Vector = (1.0, 0.0)
    heart: int = field(default=0, compare=False)
    mask: int = field(default=0, compare=False)
    twin: int = field(default=0, compare=False)


class EchoMoves(esper.Processor):
    needs = Echo

    def process(self, dt: float) -> None:
        for boss, (echo, fight, at) in sorted(esper.get_components(Echo, BossFight, Position)):
            if not echo.heart:
                remove_plain_body(boss)
                echo.heart = spawn_weak_spot(boss, HEART_RADIUS, Opening(open=False, aimed=True))
                echo.mask = spawn_armour(boss, MASK_RADIUS)
            echo.ticks += 1
            echo.shut_ticks = max(0, echo.shut_ticks - 1)
            if fight.state == "fighting":
                _record(echo)
                step = _fly if echo.flight else _listen
                step(boss, echo, PHASES[fight.phase], at)
            else:
                _idle(echo, fight, at)

            place_part(echo.heart, at, echo.facing, 0)
            place_part(echo.mask, at, echo.facing, MASK_AHEAD)
            flying = bool(echo.flight) and echo.ticks >= 0
            is_open = flying and echo.on_straight[echo.ticks] and not echo.shut_ticks
            esper.component_for_entity(echo.heart, Opening).open = is_open
            for part in (boss, echo.heart, echo.mask):
                hitbox = esper.component_for_entity(part, Hitbox)
                hitbox.group = "target" if echo.ticks >= 0 else "in pieces"


def _record(echo: Echo) -> None:
    """Of several ships, it copies each in turn."""
    flying = the(Seats).flying
    ship, tape = flying[echo.flights % len(flying)], echo.tape
    at, heading = ship_position(ship), esper.component_for_entity(ship, Ship).heading
    if tape and length(at.x - tape[-1].x, at.y - tape[-1].y) > TILE:
        # It is another ship, or one that has jumped. The Echo must not sweep through the gap.
        tape.clear()
        echo.turns = 0
    side = esper.component_for_entity(ship, Input).turn
    aim = aim_lines(ship, side, turned=True)[0].heading
    tape.append(Moment(at.x, at.y, heading, bool(side), aim))
    echo.turns += tape[-1].turned
    if echo.turns > TURNS:
        first, second = [tick for tick, moment in enumerate(tape) if moment.turned][:2]
        del tape[: max(first + 1, second - RUN_IN)]
        echo.turns -= 1
    if len(tape) > LONGEST_TAPE:
        echo.turns -= tape.pop(0).turned


def _listen(boss: int, echo: Echo, phase: Phase, at: Position) -> None:
    way = to_ship(at)
    echo.facing = turned_towards(echo.facing, way, TURN_RATE * DT)
    dx, dy = scaled(*way, STALK_SPEED * DT * (length(*way) > KEEPS_OFF))
    at.x, at.y = at.x + dx, at.y + dy
    full = echo.turns == TURNS or len(echo.tape) == LONGEST_TAPE
    if full and echo.ticks >= paced(PAUSE_TIME):
        _set_off(boss, echo, phase, at)


def _set_off(boss: int, echo: Echo, phase: Phase, at: Position) -> None:
    emit(Attacked(boss, "rewind", at.x, at.y))
    echo.flight, echo.on_straight = echo.tape, straights(echo.tape)
    echo.tape, echo.turns, echo.ticks = [], 0, -WARNING_TICKS
    echo.flights += 1
    start = echo.flight[0]
    for x, y, _ in _fliers(start, phase):
        landing = Danger(MASK_AHEAD, warning_ticks=WARNING_TICKS, active_ticks=1, cause="the echo")
        spawn_danger(x, y, landing, PartOf(boss))
    if phase.twin:
        body = Danger(
            HEART_RADIUS,
            warning_ticks=WARNING_TICKS,
            active_ticks=len(echo.flight),
            cause="the echo",
            drawn=False,
        )
        echo.twin = spawn_danger(*opposite(start.x, start.y), body, PartOf(boss))
    teleport(boss, start.x, start.y)
    echo.facing = HEADINGS[start.heading]
    _warn_of(boss, echo, phase, start)


def straights(tape: list[Moment]) -> list[bool]:
    """For each moment, whether its leg is a long one."""
    corners = [0, *(tick for tick, moment in enumerate(tape) if moment.turned), len(tape)]
    legs = [end - start for start, end in pairwise(corners)]
    return [leg >= STRAIGHT for leg in legs for _ in range(leg)]


def _fly(boss: int, echo: Echo, phase: Phase, at: Position) -> None:
    if echo.ticks >= len(echo.flight):
        echo.flight, echo.ticks = [], 0
        if phase.fresh:
            echo.tape, echo.turns = [], 0
        return
    if (ahead := echo.ticks + WARNING_TICKS) < len(echo.flight):
        _warn_of(boss, echo, phase, echo.flight[ahead])
    if echo.ticks >= 0:
        now = echo.flight[echo.ticks]
        _retrace(echo, at)
        if twin := find(echo.twin, Position):
            teleport(echo.twin, twin.x, twin.y)
            twin.x, twin.y = opposite(now.x, now.y)
        if now.turned:
            emit(Attacked(boss, "echo", at.x, at.y))


def _retrace(echo: Echo, at: Position) -> None:
    now = echo.flight[echo.ticks]
    at.x, at.y = now.x, now.y
    echo.facing = turned_towards(echo.facing, HEADINGS[now.heading], BANK_RATE * DT)


def _warn_of(boss: int, echo: Echo, phase: Phase, moment: Moment) -> None:
    """Mark the shot of a moment that is WARNING_TICKS ahead, and now and then its place."""
    for x, y, aim in _fliers(moment, phase):
        if moment.turned:
            dx, dy = scaled(*HEADINGS[aim], SHOT_LENGTH)
            share = free_share((x, y), dx, dy)
            burn = max(1, ticks(phase.burn_time * the(Tuning).bug_tempo))
            shot = Danger(SHOT_RADIUS, dx * share, dy * share, WARNING_TICKS, burn, "your own shot")
            spawn_danger(x, y, shot, PartOf(boss))
        if echo.ticks % FOOTPRINT_TICKS == 0:
            # Its look draws these as the dotted path, and they make no sound.
            body = Danger(
                HEART_RADIUS,
                warning_ticks=WARNING_TICKS,
                active_ticks=1,
                cause="the echo",
                drawn=False,
            )
            esper.create_entity(body, Position(x, y), PartOf(boss))


def _fliers(moment: Moment, phase: Phase) -> list[tuple[float, float, int]]:
    """The place and the aim of the Echo, and of its twin if it has one."""
    twin = *opposite(moment.x, moment.y), (moment.aim + len(HEADINGS) // 2) % len(HEADINGS)
    own = moment.x, moment.y, moment.aim
    return [own, twin] if phase.twin else [own]


def opposite(x: float, y: float) -> Vector:
    """As far beyond the arena's centre."""
    return the(Cave).width * TILE - x, the(Cave).height * TILE - y


def _idle(echo: Echo, fight: BossFight, at: Position) -> None:
    """It enters as the ship's reflection. It dies flying its last flight backwards."""
    if fight.state == "dying" and echo.flight:
        played = min(echo.ticks - 1, len(echo.flight) - 1)
        echo.ticks = max(0, played - (fight.ticks > TICK_RATE // 2))
        _retrace(echo, at)
        echo.shut_ticks = SHUT_TICKS
        return
    echo.flight, echo.tape, echo.turns, echo.ticks = [], [], 0, 0
    if fight.state == "entering" and fight.ticks < fight.entrance_ticks * 0.7:
        ship = the(Seats).flying[0]
        there, heading = ship_position(ship), esper.component_for_entity(ship, Ship).heading
        at.x, at.y = there.x, opposite(there.x, there.y)[1]
        echo.facing = HEADINGS[-heading]
    else:
        echo.facing = turned_towards(echo.facing, to_ship(at), TURN_RATE * DT)


def flinch(hit: BossHit) -> None:
    if echo := find(hit.boss, Echo):
        echo.shut_ticks = SHUT_TICKS
