"""Her first phase. An egg leads a file of mites after the ship, and must be shot from in front."""

import esper

from components import HEADINGS, Attacked, BossFight, Opening, Position, Velocity, ticks
from systems.bosses.body import paced, start_move
from systems.bosses.fights.queen.state import (
    BELLY_BEHIND,
    STILL,
    Queen,
    begin,
    call_brood,
    face_ship,
    open_spot,
)
from systems.bugs.attacking import WARNING_TICKS
from systems.bugs.fodder import pattern_of, spawn_members
from systems.bugs.roaming import steer
from systems.combat.impacts import wound
from systems.geometry import Vector, heading_of, rotated, scaled
from systems.parts.formations import Formation
from systems.physics.tracking import teleport
from systems.world import emit

EGG_RADIUS, EGG_SPEED = 7.0, 36.0
LAYING_TICKS = ticks(1.2)
"""A new egg is shut, and flies straight, for this long."""
STRAIGHT_TICKS = ticks(0.6)
"""After that, the time between its turns."""
LOOK_AHEAD = 34.0
ESCORT = 9
LAY_AFTER, SPIT_EVERY, CALL_EVERY = 0.3, 2.0, 7.0


def lead_brood(boss: int, queen: Queen, fight: BossFight, at: Position) -> Vector:
    face_ship(queen, at)
    spit_ticks = max(WARNING_TICKS + 2, paced(SPIT_EVERY))
    if not queen.spot and queen.ticks >= paced(LAY_AFTER):
        _lay(boss, queen, at)
    elif queen.spot and queen.ticks >= LAYING_TICKS and queen.ticks % STRAIGHT_TICKS == 0:
        _steer_egg(queen.spot)
    if fight.ticks % spit_ticks == spit_ticks // 2:
        start_move(queen.head, "ring" if fight.ticks // spit_ticks % 2 else "fan")
    if fight.ticks % paced(CALL_EVERY) == paced(CALL_EVERY) // 2:
        call_brood("locust", queen, at)
    return STILL


def _lay(boss: int, queen: Queen, at: Position) -> None:
    """The file begins in a heap in her belly, and the egg draws it out to one side."""
    dx, dy = scaled(*queen.tail, -BELLY_BEHIND)
    x, y, heading = at.x + dx, at.y + dy, heading_of(*rotated(*queen.tail, 5 * queen.side))
    velocity = Velocity(*scaled(*HEADINGS[heading], EGG_SPEED))
    open_spot(boss, queen, EGG_RADIUS, Opening(open=False), velocity)
    teleport(queen.spot, x, y)
    file = Formation(pattern_of("mite"), x, y, heading, leader=queen.spot, wait_ticks=1)
    queen.escort = spawn_members("mite", file, [STILL] * ESCORT, worth=0)
    emit(Attacked(boss, "egg", x, y))
    begin(queen, "laying")


def _steer_egg(egg: int) -> None:
    """As the head of any file would."""
    at = esper.component_for_entity(egg, Position)
    velocity = esper.component_for_entity(egg, Velocity)
    head = Formation(pattern_of("mite"), at.x, at.y, heading_of(velocity.x, velocity.y))
    steer(head, LOOK_AHEAD)
    velocity.x, velocity.y = scaled(*HEADINGS[head.heading], EGG_SPEED)
    opening = esper.component_for_entity(egg, Opening)
    opening.open = True
    opening.headings = tuple((head.heading + turn) % len(HEADINGS) for turn in (3, 4, 5))


def set_off_escort(queen: Queen, ship: int | None) -> None:
    for mite in list(filter(esper.entity_exists, queen.escort))[:1]:
        wound(mite, ship=ship)
    queen.escort = []
