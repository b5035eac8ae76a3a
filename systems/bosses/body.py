"""What the rules of every boss use: parts that can be hit, turning, and timing."""

import esper

from components import (
    Attack,
    Attacked,
    Danger,
    Glow,
    Health,
    Hit,
    Hitbox,
    Move,
    Opening,
    PartOf,
    Position,
    Shot,
    Sprite,
    Tuning,
    Warned,
    WeakSpot,
    ticks,
)
from resources.sound.effects import EFFECTS
from systems.bugs.attacking import WARNING_TICKS
from systems.bugs.moves.volleys import spit
from systems.content import Registry
from systems.esper_internals import every_entity
from systems.geometry import NOTCHES, Vector, scaled, swung
from systems.parts.dangers import spawn_danger
from systems.physics.despawning import despawn
from systems.physics.queries import free_share
from systems.seats import nearest_ship, ship_position
from systems.world import emit, find, the

WEAK_SPOT_LIGHT = (70, 200, 70)
SLOWEST_TEMPO = 0.1
LONGEST_BEAM = 600.0

WIDE_FAN = Move("wide_fan", spit, speed=60, volley=(-4, -2, 0, 2, 4), warning_length=70)
WIDE_RING = Move("wide_ring", spit, 60, tuple(range(0, NOTCHES, 2)), warning_length=60)
"""Their warnings reach out from under a boss's limbs. `add_wide_moves` adds their rows."""


def remove_plain_body(boss: int) -> None:
    """For a boss's first tick. It loses its Sprite, passes through rock, and deflects shots."""
    esper.try_remove_component(boss, Sprite)
    esper.component_for_entity(boss, Hitbox).hits = ()
    esper.add_component(boss, Opening(open=False))


def spawn_armour(boss: int, radius: float, *more: object) -> int:
    """A part of a boss that stops shots, and hurts a ship that touches it."""
    return _spawn_part(boss, radius, Opening(open=False), *more)


def spawn_weak_spot(boss: int, radius: float, opening: Opening, *more: object) -> int:
    """A part that is a hit on the boss when a shot meets the terms of `opening`. Add a Sprite."""
    return _spawn_part(boss, radius, opening, WeakSpot(), Glow(WEAK_SPOT_LIGHT, 30, 0.3), *more)


def _spawn_part(boss: int, radius: float, *more: object) -> int:
    at = esper.component_for_entity(boss, Position)
    body = Position(at.x, at.y), Hitbox(radius, hits=()), Health()
    return esper.create_entity(PartOf(boss), *body, *more)


def place_part(part: int, at: Position, facing: Vector, ahead: float, left: float = 0.0) -> None:
    """Put a part so far ahead of a place and to its left. `facing` is a unit vector."""
    x, y = facing
    position = esper.component_for_entity(part, Position)
    position.x, position.y = at.x + x * ahead - y * left, at.y + y * ahead + x * left


def turned_towards(facing: Vector, way: Vector, radians: float) -> Vector:
    """A unit vector, turned towards a direction by at most a small angle."""
    (x, y), (to_x, to_y) = facing, scaled(*way)
    cross = x * to_y - y * to_x
    if x * to_x + y * to_y > 0 and abs(cross) <= radians:
        return to_x, to_y
    return swung(facing, radians if cross > 0 else -radians)


def paced(seconds: float) -> int:
    """The ticks in a wait that `bug_tempo` shortens. A warning is never shortened."""
    return max(1, ticks(seconds / max(SLOWEST_TEMPO, the(Tuning).bug_tempo)))


def start_move(entity: int, move: str) -> None:
    """Warn for a second, and then make this Move once. The end of a phase calls it off."""
    at = esper.component_for_entity(entity, Position)
    ship = ship_position(nearest_ship(at))
    attack = Attack((move,), 0, reach=0, warning_ticks=WARNING_TICKS, aim_x=ship.x, aim_y=ship.y)
    esper.add_component(entity, attack)
    emit(Warned(entity, at.x, at.y))


def spawn_beam(boss: int, start: Vector, way: Vector, beam: Danger) -> int:
    """Lay a Danger from a place along `way`, as far as the rock."""
    dx, dy = scaled(*way, LONGEST_BEAM)
    share = free_share(start, dx, dy)
    beam.dx, beam.dy = dx * share, dy * share
    return spawn_danger(*start, beam, PartOf(boss))


def break_mirror(boss: int, mirror: int) -> None:
    """One that is gone already is left alone."""
    if at := find(mirror, Position):
        emit(Attacked(boss, "shatter", at.x, at.y))
        despawn(mirror)


def shorten_lane(lane: int, start: Position, way: Vector) -> None:
    """Make a charge's Danger show the way that is left. It only warns: the boss itself hurts."""
    danger, at = find(lane, Danger), find(lane, Position)
    if danger and at:
        at.x, at.y = start.x, start.y
        danger.dx, danger.dy = way
        danger.warning_ticks = 2  # So that it has not run out by the next call.


def shot_in(hit: Hit) -> Shot | None:
    """The shot that made a hit, if one did. By now it may be spent, and `find` would miss it."""
    shot: Shot | None = every_entity().get(hit.entity, {}).get(Shot)
    return shot


def add_wide_moves(app: Registry) -> None:
    """Each sounds as the move that it is a wider form of."""
    for move in (WIDE_FAN, WIDE_RING):
        app.add_move(move)
        tones = EFFECTS[f"attack_{move.name.removeprefix('wide_')}"].source
        assert isinstance(tones, tuple)
        app.add_sound(f"attack_{move.name}", *tones)
