"""Her third phase. She sits on her belly and shells the ship. Only a shot off a mirror gets in."""

import esper

from components import DT, Attacked, BossFight, Opening, PartOf, Position, ticks
from components.terrain import Mirror
from systems.bosses.body import break_mirror, paced, start_move
from systems.bosses.fights.queen.state import (
    BELLY_BEHIND,
    Queen,
    begin,
    face_ship,
    open_spot,
    ship_after,
    towards,
)
from systems.geometry import Vector, scaled
from systems.physics.queries import is_rock
from systems.physics.tracking import teleport
from systems.raid import shelling
from systems.terrain.kinds.mirrors import spawn_mirror
from systems.world import emit

STANDS = ((84, 0, 1), (-60, 60, 0), (84, 0, 3), (60, 60, 0))
"""A mirror's place from her home, and its heading. Its twin is opposite. A hit brings the next."""
MIRROR_HALF_LENGTH = 24.0
GROWING_TICKS = ticks(0.8)
EGGS_RADIUS = 25.0
SHUFFLE_SPEED = 60.0
SALVO_EVERY = 2.0
SHELLS, SHELL_GAP, SHELL_RADIUS = 3, ticks(0.4), 22.0


def shell_ship(boss: int, queen: Queen, fight: BossFight, at: Position) -> Vector:
    """She turns about her belly, so that the lines to it hold still."""
    face_ship(queen, at)
    if queen.doing == "waiting":
        _raise_mirrors(boss, queen)
    elif queen.doing == "raising":
        _grow_mirrors(boss, queen)
    salvo_ticks = max(SHELLS * SHELL_GAP + 1, paced(SALVO_EVERY))
    shell, tick = divmod(fight.ticks % salvo_ticks, SHELL_GAP)
    if tick == SHELL_GAP - 1 and shell < SHELLS:
        _lob(boss, queen, at)
    elif tick == 0 and shell == SHELLS:
        start_move(queen.head, "ring")
    return towards(at, sitting_place(queen), SHUFFLE_SPEED)


def sitting_place(queen: Queen) -> Vector:
    """Where her chest is, when her belly is at home."""
    x, y = scaled(*queen.tail, BELLY_BEHIND)
    return queen.home[0] + x, queen.home[1] + y


def _raise_mirrors(boss: int, queen: Queen) -> None:
    (home_x, home_y), (x, y, heading) = queen.home, STANDS[queen.spots_opened % len(STANDS)]
    queen.mirrors = [
        spawn_mirror(
            home_x + x * side, home_y + y * side, heading, MIRROR_HALF_LENGTH, PartOf(boss)
        )
        for side in (1, -1)
    ]
    begin(queen, "raising")
    _grow_mirrors(boss, queen)


def _grow_mirrors(boss: int, queen: Queen) -> None:
    for mirror in queen.mirrors:
        share = (queen.ticks + 1) / GROWING_TICKS
        esper.component_for_entity(mirror, Mirror).half_length = MIRROR_HALF_LENGTH * share
    if queen.ticks + 1 >= GROWING_TICKS:
        open_spot(boss, queen, EGGS_RADIUS, Opening(mirrored=True))
        teleport(queen.spot, *queen.home)
        begin(queen, "sitting")


def break_mirrors(boss: int, queen: Queen) -> None:
    for mirror in queen.mirrors:
        break_mirror(boss, mirror)
    queen.mirrors = []


def _lob(boss: int, queen: Queen, at: Position) -> None:
    x, y = ship_after(at, shelling.WARNING_TICKS * DT)
    if not is_rock(x, y):
        esper.add_component(shelling.spawn_shell(x, y, SHELL_RADIUS), PartOf(boss))
        emit(Attacked(boss, "lob", *queen.home))
