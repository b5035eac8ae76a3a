"""Points for kills and for a clear under par."""

import esper

from components import (
    Creature,
    Destroyed,
    EggPod,
    Health,
    Progress,
    RunEnded,
    Score,
    Scored,
    Tuning,
    ticks,
)
from systems.seats import stats
from systems.world import emit, the

GOLD_SHARE = 0.8
"""Gold takes at most this share of par; silver takes par; any other clear is bronze."""


def add_score(points: int, at: tuple[float, float] | None = None) -> None:
    """Add points, times `score_share` but not the multiplier. Given a place, they pop up there."""
    if at is not None:
        x, y = at
        at = float(x), float(y)
    share = stats().score_share
    points = int(points) if share == 1 else round(points * share)
    the(Score).points += points
    emit(Scored(points, at))


def score_kill(event: Destroyed) -> None:
    progress = the(Progress)
    if progress.outcome != "running":
        return
    progress.pods_destroyed += esper.has_component(event.entity, EggPod)
    progress.kills += esper.has_component(event.entity, Creature)
    health = esper.try_component(event.entity, Health)
    if health and health.worth:
        score, tuning = the(Score), the(Tuning)
        chained = score.multiplier + 1 if score.chain_ticks else 1
        score.multiplier = min(chained, tuning.max_multiplier)
        score.chain_ticks = ticks(tuning.chain_time) + 1
        add_score(health.worth * score.multiplier, (event.x, event.y))


def score_clear(event: RunEnded) -> None:
    if event.outcome != "won" or esper.get_component(EggPod) or not the(Progress).par:
        return
    progress = the(Progress)
    spare = progress.par - progress.turns
    if progress.turns <= progress.par * GOLD_SHARE:
        progress.medal = "gold"
    else:
        progress.medal = "silver" if spare >= 0 else "bronze"
    if spare > 0:
        add_score(spare * the(Tuning).under_par_points)
