"""Runs the Queen's phases, and moves her as she enters, rests and dies."""

from collections.abc import Callable
from typing import NamedTuple

import esper

from components import (
    DT,
    Attacked,
    BossFight,
    BossHit,
    Crashing,
    Health,
    Position,
    Stage,
    Velocity,
    ticks,
)
from systems.bosses.body import place_part, remove_plain_body, spawn_armour, turned_towards
from systems.bosses.fights.queen import brood, mortar, scythes, throat
from systems.bosses.fights.queen.hall import BREACH, BREACH_RADIUS
from systems.bosses.fights.queen.state import (
    BELLY_BEHIND,
    BELLY_RADIUS,
    HEAD_AHEAD,
    HEAD_RADIUS,
    MORTAR,
    MOUTH_AHEAD,
    PATIENCE,
    REEL_TICKS,
    SCYTHES,
    STILL,
    Queen,
    begin,
    face_ship,
    towards,
)
from systems.geometry import Vector, scaled, swung
from systems.physics.despawning import despawn
from systems.physics.rock import carve
from systems.world import emit, find


class Phase(NamedTuple):
    hits: int
    goal: str
    move: Callable[[int, Queen, BossFight, Position], Vector]
    """One tick of it, which gives her velocity."""


PHASES = (
    Phase(3, "shoot the egg head on", brood.lead_brood),
    Phase(3, "shoot down her throat", throat.breathe_fire),
    Phase(2, "shoot her off a mirror", mortar.shell_ship),
    Phase(3, "turn as the arrows turn", scythes.lunge_and_slash),
)

ENTRANCE_TICKS, REST_TICKS, DEATH_TICKS = ticks(4.2), ticks(2.4), ticks(5.6)
HATCH_TICK = ticks(1.6)
"""When her cocoon bursts."""
CHARGE_TICK, BREACH_TICK = ticks(3.2), ticks(4.0)
"""In her death she runs blindly at the east wall, and breaks it."""
RUN_UP = 150.0
HOMING_SPEED = 75.0
TAIL_EASING = 4.0


class QueenMoves(esper.Processor):
    needs = Queen

    def process(self, dt: float) -> None:
        rows = esper.get_components(Queen, BossFight, Position, Velocity)
        for boss, (queen, fight, at, velocity) in sorted(rows):
            if not queen.head:
                remove_plain_body(boss)
                queen.home = at.x, at.y
                queen.head = spawn_armour(boss, HEAD_RADIUS)
                queen.belly = spawn_armour(boss, BELLY_RADIUS)
            queen.ticks += 1
            if fight.state != "fighting" or queen.ticks > PATIENCE:
                begin(queen, "waiting")
            if queen.doing in ("waiting", "reeling"):
                _close_spot(boss, queen)
            velocity.x, velocity.y = _move(boss, queen, fight, at)
            _place_body(queen, fight, Position(at.x + velocity.x * DT, at.y + velocity.y * DT))
            for _, stage in esper.get_component(Stage):
                stage.goal = PHASES[fight.phase].goal if fight.state == "fighting" else ""


def _close_spot(boss: int, queen: Queen) -> None:
    if queen.spot:
        despawn(queen.spot)
        queen.spot = 0
    mortar.break_mirrors(boss, queen)


def _move(boss: int, queen: Queen, fight: BossFight, at: Position) -> Vector:
    match fight.state:
        case "entering" if fight.ticks == HATCH_TICK:
            emit(Attacked(boss, "cocoon", at.x, at.y))
        case "entering" if fight.ticks > HATCH_TICK:
            face_ship(queen, at)
        case "fighting" if queen.doing != "reeling":
            return PHASES[fight.phase].move(boss, queen, fight, at)
        case "fighting" if queen.ticks >= REEL_TICKS:
            begin(queen, "waiting")
        case "resting":
            face_ship(queen, at)
            home = mortar.sitting_place(queen) if fight.phase == MORTAR else queen.home
            return towards(at, home, HOMING_SPEED)
        case "dying":
            return _die(boss, queen, fight, at)
    return STILL


def _die(boss: int, queen: Queen, fight: BossFight, at: Position) -> Vector:
    x, y = queen.home[0] + BREACH, queen.home[1]
    if fight.ticks < CHARGE_TICK // 2:
        queen.facing = swung(queen.facing, 5 * DT)
    else:
        queen.facing = turned_towards(queen.facing, (1, 0), 3 * DT)
    if fight.ticks == BREACH_TICK:
        carve(x, y, BREACH_RADIUS)
        emit(Attacked(boss, "breach", x, y))
    if fight.ticks < CHARGE_TICK:
        return towards(at, (x - MOUTH_AHEAD - RUN_UP, y), HOMING_SPEED)
    end = x - MOUTH_AHEAD * (fight.ticks < BREACH_TICK)
    return towards(at, (end, y), RUN_UP / (BREACH_TICK - CHARGE_TICK) / DT)


def _place_body(queen: Queen, fight: BossFight, at: Position) -> None:
    (x, y), (tail_x, tail_y), share = queen.facing, queen.tail, TAIL_EASING * DT
    queen.tail = scaled(tail_x + (x - tail_x) * share, tail_y + (y - tail_y) * share)
    place_part(queen.head, at, queen.facing, HEAD_AHEAD)
    if queen.belly and fight.phase == SCYTHES:
        despawn(queen.belly)
        queen.belly = 0
    elif queen.belly:
        place_part(queen.belly, at, queen.tail, -BELLY_BEHIND)


def spare_from_spot(crashing: Crashing) -> None:
    """It may open where a ship is, and what is green never hurts."""
    if any(queen.spot == crashing.other for _, queen in esper.get_component(Queen)):
        crashing.cancel()


def reel(hit: BossHit) -> None:
    """She covers the spot, so each opening is good for one hit, whatever the build."""
    if queen := find(hit.boss, Queen):
        begin(queen, "reeling")
        brood.set_off_escort(queen, esper.component_for_entity(hit.spot, Health).wounded_by)
