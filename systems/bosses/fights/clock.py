"""The Clock's arms move on only when a ship turns. The jewel on its rim moves when it is hit."""

from dataclasses import dataclass, field

import esper

from components import (
    DT,
    HEADINGS,
    Attacked,
    BossFight,
    BossHit,
    Danger,
    Opening,
    PartOf,
    Position,
    Turned,
    ticks,
)
from resources.chance import below
from systems.bosses.body import (
    paced,
    place_part,
    remove_plain_body,
    spawn_weak_spot,
    start_move,
    turned_towards,
)
from systems.geometry import NOTCHES, Vector, rotated, scaled
from systems.parts.dangers import spawn_danger
from systems.physics.despawning import despawn
from systems.seats import to_ship
from systems.world import emit, find, rng


@dataclass(frozen=True)
class Phase:
    hits: int
    arms: tuple[float, ...]
    """Their lengths. Three long ones would leave a ship no room to fly a loop."""
    chime: str
    """The Move with which it answers a hit."""


LONG, SHORT = 140.0, 78.0
PHASES = (Phase(4, (LONG,), "fan"), Phase(4, (LONG, SHORT), "fan"), Phase(4, (LONG, LONG), "ring"))

RADIUS, JEWEL_RADIUS, JEWEL_OUT = 27.0, 7.0, 35.0
ARM_RADIUS = 3.0
ARM_STEP, JEWEL_STEP = -1, -9
"""Notches anticlockwise: an arm's for each turn, and the jewel's for each hit."""
LEEWAY = 1
"""The notches by which new arms are set off centre, in the ship's favour."""
ARM_RATE, JEWEL_RATE = 3.0, 1.2
"""Radians a second."""
WARNING_TICKS = ticks(1.3)
SHUT_TICKS = ticks(2.8)
IMPATIENT_TIME = 7.0
FACING_IT = -0.6
"""A shot's heading must point at least this much against the jewel's side of the dial."""


@dataclass(slots=True)
class Clock:
    """What its rules keep, and its look shows. Directions are in notches, from east."""

    notch: int = 0
    """Of its first arm. The others are evenly spaced."""
    pointing: Vector = (1.0, 0.0)
    """Where that arm has got to, on its way to the notch."""
    jewel_notch: int = 0
    jewel_way: Vector = (0.0, 1.0)
    shut_ticks: int = 0
    quiet_ticks: int = 0
    """Since it last chimed."""
    arms: list[int] = field(default_factory=list, compare=False)
    jewel: int = field(default=0, compare=False)


class ClockMoves(esper.Processor):
    needs = Clock

    def process(self, dt: float) -> None:
        for boss, (clock, fight, at) in sorted(esper.get_components(Clock, BossFight, Position)):
            if not clock.jewel:
                remove_plain_body(boss)
                clock.jewel_notch = below(rng(), NOTCHES)
                clock.jewel = spawn_weak_spot(boss, JEWEL_RADIUS, Opening(open=False, aimed=True))
            if fight.state != "fighting":
                while clock.arms:
                    despawn(clock.arms.pop())
            elif not clock.arms:
                _put_out_arms(boss, clock, PHASES[fight.phase], at)
            else:
                _swing_arms(clock, PHASES[fight.phase])
                _chime(boss, clock, PHASES[fight.phase])
            _move_jewel(clock, at)


def _put_out_arms(boss: int, clock: Clock, phase: Phase, at: Position) -> None:
    """With the ship between two, and nearer to the one that moves away from it."""
    x, y = to_ship(at)
    ways = [rotated(1, 0, notch) for notch in range(NOTCHES)]
    nearest = max(range(NOTCHES), key=lambda notch: ways[notch][0] * x + ways[notch][1] * y)
    clock.notch = nearest + NOTCHES // len(phase.arms) // 2 + LEEWAY
    clock.pointing = rotated(1, 0, clock.notch)
    clock.shut_ticks, clock.quiet_ticks = WARNING_TICKS, 0
    for _ in phase.arms:
        arm = Danger(
            ARM_RADIUS,
            warning_ticks=WARNING_TICKS,
            active_ticks=None,
            cause="the clock's arm",
            drawn=False,
            swing=ARM_STEP,
        )
        clock.arms.append(spawn_danger(at.x, at.y, arm, PartOf(boss)))
    _swing_arms(clock, phase)


def _swing_arms(clock: Clock, phase: Phase) -> None:
    clock.pointing = turned_towards(clock.pointing, rotated(1, 0, clock.notch), ARM_RATE * DT)
    way = clock.pointing
    for entity, reach in zip(clock.arms, phase.arms, strict=True):
        arm = esper.component_for_entity(entity, Danger)
        arm.dx, arm.dy = scaled(*way, reach)
        way = rotated(*way, NOTCHES // len(clock.arms))


def _chime(boss: int, clock: Clock, phase: Phase) -> None:
    """It spits after each hit, and at a ship that takes too long."""
    clock.quiet_ticks += 1
    if clock.quiet_ticks >= paced(IMPATIENT_TIME):
        clock.quiet_ticks = 0
        start_move(boss, phase.chime)


def _move_jewel(clock: Clock, at: Position) -> None:
    way = rotated(1, 0, clock.jewel_notch)
    clock.jewel_way = x, y = turned_towards(clock.jewel_way, way, JEWEL_RATE * DT)
    place_part(clock.jewel, at, clock.jewel_way, JEWEL_OUT)
    clock.shut_ticks = max(0, clock.shut_ticks - 1)
    opening = esper.component_for_entity(clock.jewel, Opening)
    opening.open = bool(clock.arms) and not clock.shut_ticks
    opening.headings = tuple(
        heading for heading, (dx, dy) in enumerate(HEADINGS) if dx * x + dy * y < FACING_IT
    )


def advance(turn: Turned) -> None:
    for boss, (clock, at) in sorted(esper.get_components(Clock, Position)):
        if clock.arms:
            clock.notch += ARM_STEP
            emit(Attacked(boss, "tick" if clock.notch % 2 else "tock", at.x, at.y))


def shut_jewel(hit: BossHit) -> None:
    if clock := find(hit.boss, Clock):
        clock.shut_ticks, clock.quiet_ticks = SHUT_TICKS, paced(IMPATIENT_TIME)
        clock.jewel_notch += JEWEL_STEP
