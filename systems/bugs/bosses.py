"""A boss goes through its phases. Each ends, in a power failure, with its last weak point."""

import esper

from components import (
    TICK_RATE,
    Arming,
    Attack,
    Boss,
    BossPhase,
    Crashing,
    Dash,
    Deflected,
    Destroyed,
    Glob,
    Glow,
    Health,
    Hitbox,
    Hull,
    PhaseEnded,
    Position,
    PowerFailed,
    Progress,
    Sprite,
    Tuning,
    Velocity,
    WeakPoint,
    Wounding,
    ticks,
)
from systems.geometry import NOTCHES, rotated, scaled, swung
from systems.physics.despawning import despawn
from systems.spawn import spawn_explosion
from systems.world import emit, find, needs, the

REST_TICKS = ticks(2.5)
THROES_EVERY = ticks(0.4)
"""Slow enough that its death is fewer than three flashes a second."""
WEAK_POINT_RADIUS = 6.5
WEAK_POINT_WORTH = 300


class Bosses(esper.Processor):
    needs = Boss

    def process(self, dt: float) -> None:
        for entity, (boss, at) in sorted(esper.get_components(Boss, Position)):
            if boss.rest_ticks is not None:
                boss.rest_ticks -= 1
                _rest(entity, boss, at)
            elif not weak_points(entity):
                _end_phase(entity, boss, at)
            _move_weak_points(entity, boss, at, dt)


def weak_points(boss: int) -> list[int]:
    return sorted(entity for entity, part in esper.get_component(WeakPoint) if part.boss == boss)


def full_health(phase: BossPhase) -> int:
    return max(1, round(phase.health * the(Tuning).boss_health))


@needs(Boss)
def deflect_from_body(wounding: Wounding) -> None:
    if esper.has_component(wounding.target, Boss):
        wounding.cancel()
        emit(Deflected(wounding.x, wounding.y))


def spare_from_weak_points(crashing: Crashing) -> None:
    """Weak points are harmless, since a charge sweeps them further than its warning shows."""
    if find(crashing.other, WeakPoint):
        crashing.cancel()


def end_boss(event: Destroyed) -> None:
    if esper.has_component(event.entity, Boss):
        the(Progress).bosses_destroyed += 1
        spawn_explosion(event.x, event.y, 26)
        for entity in weak_points(event.entity):
            despawn(entity)


def _rest(entity: int, boss: Boss, at: Position) -> None:
    left = boss.rest_ticks or 0
    if boss.phases_ended < len(boss.phases):
        if left <= 0:
            _begin_phase(entity, boss, at)
    elif left <= 0:
        esper.component_for_entity(entity, Health).points = 0
    elif left % THROES_EVERY == 0:
        # At its rim: fireballs are drawn under sprites.
        rim = esper.component_for_entity(entity, Hitbox).radius * 1.4
        x, y = rotated(rim, 0, left // THROES_EVERY * 9)
        spawn_explosion(at.x + x, at.y + y, 13)


def _begin_phase(entity: int, boss: Boss, at: Position) -> None:
    phase, boss.rest_ticks = boss.phases[boss.phases_ended], None
    esper.add_component(entity, Attack(phase.moves, phase.every, reach=200))
    for place in range(phase.weak_points):
        esper.create_entity(
            WeakPoint(entity, place),
            Position(at.x - place, at.y),
            Hitbox(WEAK_POINT_RADIUS, hits=()),
            Health(full_health(phase), WEAK_POINT_WORTH),
            Arming(),
            Sprite(boss.sprite, fps=5),
            Glow((70, 200, 70), radius=30, pulse=0.3),
        )


def _end_phase(entity: int, boss: Boss, at: Position) -> None:
    boss.phases_ended += 1
    boss.rest_ticks = REST_TICKS
    last = boss.phases_ended == len(boss.phases)
    for kind in (Attack, Dash, *((Velocity,) if last else ())):
        esper.try_remove_component(entity, kind)
    for glob, _ in esper.get_component(Glob):
        despawn(glob)
    if last:
        for _, hull in esper.get_component(Hull):
            hull.safe_ticks = REST_TICKS + 2
    emit(PhaseEnded(entity, last, at.x, at.y))
    emit(PowerFailed())


def _move_weak_points(entity: int, boss: Boss, leader: Position, dt: float) -> None:
    """Keep the weak points in their ring, or each behind the one before."""
    phase = boss.phases[min(boss.phases_ended, len(boss.phases) - 1)]
    boss.spoke_x, boss.spoke_y = swung((boss.spoke_x, boss.spoke_y), phase.spin * dt)
    neck = esper.component_for_entity(entity, Hitbox).radius - WEAK_POINT_RADIUS + 2
    for point in weak_points(entity):
        at = esper.component_for_entity(point, Position)
        arming = esper.try_component(point, Arming)
        spread = boss.spread * (1 - arming.ticks / TICK_RATE if arming else 1)
        if boss.tail:
            x, y = scaled(at.x - leader.x, at.y - leader.y, spread + neck)
        else:
            notches = esper.component_for_entity(point, WeakPoint).place * NOTCHES
            x, y = scaled(
                *rotated(boss.spoke_x, boss.spoke_y, notches // phase.weak_points), spread
            )
        at.x, at.y = leader.x + x, leader.y + y
        if boss.tail:
            leader, neck = at, 0.0
