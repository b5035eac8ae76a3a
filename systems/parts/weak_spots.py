"""A boss enters, fights and rests through its phases, and dies. Its own file gives it its moves."""

import esper

from components import (
    TICK_RATE,
    Attack,
    BossFight,
    BossHit,
    Crashing,
    Danger,
    Deflected,
    Destroyed,
    Glob,
    Health,
    Opening,
    PartOf,
    PhaseEnded,
    Position,
    PowerFailed,
    Progress,
    Tuning,
    WeakSpot,
    Wounding,
    ticks,
)
from components.terrain import MIRROR_DAMAGE
from systems.combat.scoring import add_score
from systems.content import Registry
from systems.physics.despawning import despawn, despawn_parts
from systems.world import emit, find, needs, the

GUARD_TICKS = ticks(0.4)
"""One volley is one hit, however many shots it has."""
MOST_HITS = 2
"""The most that one heavy shot counts for. It never wins a phase of several hits alone."""
PHASE_POINTS = 500


class BossFights(esper.Processor):
    needs = BossFight

    def process(self, dt: float) -> None:
        for _, spot in esper.get_component(WeakSpot):
            spot.guard_ticks = max(0, spot.guard_ticks - 1)
        for boss, (fight, at) in sorted(esper.get_components(BossFight, Position)):
            if fight.state == "entering" and not fight.ticks:
                share = the(Tuning).boss_health
                fight.phases = tuple(max(1, int(hits * share + 0.5)) for hits in fight.phases)
            fight.ticks += 1
            match fight.state:
                case "entering" if fight.ticks >= fight.entrance_ticks:
                    fight.state, fight.ticks = "fighting", 0
                case "fighting" if fight.hits >= fight.phases[fight.phase]:
                    _end_phase(boss, fight, at)
                case "resting" if fight.ticks >= fight.rest_ticks:
                    fight.state, fight.ticks = "fighting", 0
                case "dying" if fight.ticks >= fight.death_ticks:
                    esper.component_for_entity(boss, Health).points = 0


def _end_phase(boss: int, fight: BossFight, at: Position) -> None:
    last = fight.phase == len(fight.phases) - 1
    if not last:
        fight.phase, fight.hits = fight.phase + 1, 0
    fight.state, fight.ticks = "dying" if last else "resting", 0
    passing = [
        one for one, danger in esper.get_component(Danger) if danger.active_ticks is not None
    ]
    for entity in sorted(passing + [glob for glob, _ in esper.get_component(Glob)]):
        despawn(entity)
    for entity, attack in esper.get_component(Attack):
        if whole_of(entity) == boss:
            attack.warning_ticks = 0
    add_score(PHASE_POINTS, (at.x, at.y))
    emit(PhaseEnded(boss, last, at.x, at.y))
    emit(PowerFailed())


def whole_of(entity: int) -> int:
    """What it is PartOf, or else itself."""
    part = find(entity, PartOf)
    return part.whole if part else entity


@needs(BossFight)
def count_hit(wounding: Wounding) -> None:
    """A wound on a weak spot that its Opening has let through is a hit. Others glance off."""
    boss = whole_of(wounding.target)
    fight, spot = find(boss, BossFight), find(wounding.target, WeakSpot)
    if not fight:
        return
    needed = fight.phases[fight.phase] - fight.hits
    if spot and fight.state == "fighting" and needed > 0 and not spot.guard_ticks:
        opening = find(wounding.target, Opening)
        # Where a mirror is the only way in, the damage that it adds is no reward.
        damage = wounding.damage - (MIRROR_DAMAGE if opening and opening.mirrored else 0)
        hits = max(1, min(damage, MOST_HITS, needed, fight.phases[fight.phase] - 1))
        spot.guard_ticks, wounding.damage = GUARD_TICKS, 0
        spot.hits += hits
        fight.hits += hits
        emit(BossHit(boss, wounding.target, wounding.x, wounding.y))
    else:
        wounding.cancel()
        emit(Deflected(wounding.x, wounding.y))


def spare_unless_fighting(crashing: Crashing) -> None:
    """A boss is harmless to touch until a second into each phase: a ship may be on top of it."""
    for boss, fight in esper.get_component(BossFight):
        touched = crashing.other is not None and whole_of(crashing.other) == boss
        armed = fight.state == "fighting" and fight.ticks >= TICK_RATE
        if (touched and not armed) or (fight.state == "dying" and fight.safe_death):
            crashing.cancel()


@needs(BossFight)
def count_boss(kill: Destroyed) -> None:
    the(Progress).bosses_destroyed += esper.has_component(kill.entity, BossFight)


@needs(PartOf)
def remove_parts(kill: Destroyed) -> None:
    despawn_parts(kill.entity)


def setup(app: Registry) -> None:
    app.add_system(BossFights, after="Bosses")
    app.on(Wounding, count_hit)
    app.on(Crashing, spare_unless_fighting)
    app.on(Destroyed, count_boss)
    app.on(Destroyed, remove_parts)
