"""Kills pay scrap. A bay holds only so much, and what scores nothing pays nothing."""

from dataclasses import dataclass, field

import esper

from components import (
    Bulkhead,
    Creature,
    Destroyed,
    Elite,
    Generator,
    Health,
    PhaseEnded,
    Progress,
    Scrap,
    ScrapPaid,
    Stage,
    Tuning,
    Wounded,
    ticks,
)
from systems.bugs.fodder import is_fodder
from systems.bugs.stragglers import FromWave
from systems.content import Registry
from systems.raid.decks import on_this_deck
from systems.raid.objectives import places_of
from systems.seats import current_ship, ships, stats
from systems.world import emit, find, the

FODDER, POD, ROLE, ELITE = 0.35, 0.7, 2.0, 8.0
"""The scrap for a kill. A role is any bug that is not fodder."""
GENERATOR, BOSS_PHASE, BOSS = 5, 10, 40
"""A bay's limit does not hold these back, nor an elite that no wave sent."""
BAY_HOLDS = (40, 70, 95)
"""On each deck: about 25 seconds of good hunting."""
CLEAN_OUT = (65, 70, 70)
"""On each deck, for taking all that a bay holds. This is what makes hunting pay."""
LAST_BAY_SHARE = 0.3
"""The last bay holds less and has no such bonus, since its job brings kills anyway."""
SWARM_SHARES = (1.0, 0.45, 0.2)
"""Multiplies FODDER, POD and ROLE on each deck. The last has five times the first's kills."""
CHAIN_BONUS = 0.25
MOST_CHAIN = 5
"""Each further kill of one shot pays CHAIN_BONUS more than the last, up to this kill."""
CHAIN_TICKS = ticks(0.3)
"""A kill with no bullet, such as a pop or a blast, belongs to a shot that killed this lately."""


@dataclass(slots=True)
class Earnings:
    """What this stage has paid so far."""

    left: dict[int, float] = field(default_factory=dict)
    """The scrap that is left in each bay that has paid anything."""
    fraction: float = 0.0
    """What is owed but is less than one scrap."""
    last_bullets: dict[int, int | None] = field(default_factory=dict, compare=False)
    """What last wounded each target."""
    kills: dict[int | None, int] = field(default_factory=dict, compare=False)
    """How many each bullet has made."""
    latest_shot: int | None = field(default=None, compare=False)
    latest_tick: int = 0


def pay_scrap(amount: int, at: tuple[float, float] | None = None, ship: int | None = None) -> None:
    """Give the ship scrap, in a Raid that has shops. Given a place, it flies from there."""
    ship = ship or current_ship()
    if scrap := find(ship, Scrap):
        scrap.amount = max(0, scrap.amount + int(amount))
        emit(ScrapPaid(int(amount), at, ship=ship))


def bay_at(x: float) -> int:
    """From 0. The way out past the last door is part of the last bay."""
    return sum(wall < x for wall, _ in sorted(places_of(Bulkhead))[:-1])


def bay_limit(x: float) -> float:
    """All that kills can earn in the bay at this place."""
    share = LAST_BAY_SHARE if _in_last_bay(x) else 1.0
    return on_this_deck(BAY_HOLDS) * share * the(Tuning).scrap_share


def bay_bonus(x: float) -> int:
    """For cleaning out the bay at this place."""
    return 0 if _in_last_bay(x) else round(on_this_deck(CLEAN_OUT) * the(Tuning).scrap_share)


def _in_last_bay(x: float) -> bool:
    return bay_at(x) >= len(esper.get_component(Bulkhead)) - 1


def left_in_bay(x: float) -> float:
    """The scrap that kills can still earn in the bay at this place."""
    return the(Earnings).left.get(bay_at(x), bay_limit(x))


def share_left_behind(x: float) -> float:
    """Of the scrap of the bay before the one at this place: what was never taken."""
    whole = on_this_deck(BAY_HOLDS) * the(Tuning).scrap_share
    return the(Earnings).left.get(bay_at(x) - 1, whole) / whole if whole and bay_at(x) else 0.0


def note_bullet(wound: Wounded) -> None:
    the(Earnings).last_bullets[wound.target] = wound.bullet


def pay_for_kill(kill: Destroyed) -> None:
    earnings, health = the(Earnings), find(kill.entity, Health)
    bullet = earnings.last_bullets.pop(kill.entity, None)
    if not (health and health.worth) or the(Stage).stop or the(Progress).outcome != "running":
        return
    share, elite = stats(kill.ship).scrap_share, find(kill.entity, Elite)
    if find(kill.entity, Generator):
        owed = GENERATOR * share
    elif elite and not find(kill.entity, FromWave):
        owed = ELITE * share
    else:
        base = ELITE if elite else _common_pay(kill)
        chain = min(_count_kill(earnings, bullet), MOST_CHAIN)
        owed = _take_from_bay(kill.x, base * share * (1 + CHAIN_BONUS * (chain - 1)))
    whole, earnings.fraction = divmod(earnings.fraction + owed, 1)
    if owed:
        pay_scrap(int(whole), (kill.x, kill.y), kill.ship)


def _take_from_bay(x: float, wanted: float) -> float:
    """What it can pay of that, with its bonus if that is the last of it."""
    left = left_in_bay(x)
    the(Earnings).left[bay_at(x)] = max(0.0, left - wanted)
    return left + bay_bonus(x) if 0 < left <= wanted else min(wanted, left)


def _common_pay(kill: Destroyed) -> float:
    bug = FODDER if is_fodder(kill.kind) else ROLE
    return (bug if find(kill.entity, Creature) else POD) * on_this_deck(SWARM_SHARES)


def _count_kill(earnings: Earnings, bullet: int | None) -> int:
    """How many kills the shot behind this one has now made."""
    now = the(Stage).ticks
    if bullet is not None or now - earnings.latest_tick > CHAIN_TICKS:
        earnings.latest_shot = bullet
        earnings.kills.pop(None, None)
    shot, earnings.latest_tick = earnings.latest_shot, now
    earnings.kills[shot] = earnings.kills.get(shot, 0) + 1
    return earnings.kills[shot]


def pay_for_phase(phase: PhaseEnded) -> None:
    for ship in ships():
        amount = (BOSS if phase.last else BOSS_PHASE) * stats(ship).scrap_share
        pay_scrap(round(amount), (phase.x, phase.y), ship)


def begin_stage(amounts: list[int]) -> None:
    """Give each seat's ship the scrap that it brings from the stage before."""
    esper.create_entity(Earnings())
    for ship, amount in zip(ships(), amounts, strict=True):
        esper.add_component(ship, Scrap(amount))


def setup(app: Registry) -> None:
    app.on(Wounded, note_bullet)
    app.on(Destroyed, pay_for_kill)
    app.on(PhaseEnded, pay_for_phase)
