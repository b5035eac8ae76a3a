"""Checks a row as a mod registers it, so that it cannot fail later in flight."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import fields

import msgspec

import components
from components import (
    SET_SIZES,
    Alert,
    Attack,
    Boss,
    BossFight,
    Bug,
    Family,
    Glob,
    Handling,
    Job,
    Move,
    Sector,
    ShipKind,
    Terrain,
    Trait,
    Tuning,
    Upgrade,
)
from game.suggest import nearest

NOT_PLAIN_DATA = (
    "parts",
    "on",
    "cave",
    "scenery",
    "make",
    "boosts",
    "systems",
    "looks",
    "handling",
    "give",
    "spawn",
    "scatter",
    "stock",
    "level",
    "bonuses",
    "rule",
)
"""Fields whose type msgspec cannot check."""
FUNCTIONS = {
    "make": "the event, the move and the aim",
    "give": "the bug",
    "spawn": "a Feature",
    "scatter": "a random generator and the Level",
    "stock": "the Bay and its generator",
}
DECKS = 3
NOT_FOR_BUGS = (
    *(components.Ship, components.Input, components.Hull, components.Upgrades),
    *(components.Cave, components.Tile, components.Star, components.Warp),
    *(components.Progress, components.Score, components.Stage, components.Tuning),
)
"""These belong to a ship, to the cave or to the run."""


def check_row(row: object, kind: type) -> None:
    if not isinstance(row, kind):
        raise TypeError(f"this call takes a {kind.__name__}, from components: got {row!r}")
    for name in kind.__annotations__:
        check_value(kind, name, getattr(row, name))


def check_value(kind: type, name: str, value: object) -> None:
    """Of a field of one of the game's classes. A mod's own classes are its own affair."""
    if not kind.__module__.startswith("components."):
        return
    if name in FUNCTIONS and not callable(value):
        raise TypeError(f"{kind.__name__}.{name} is a function of {FUNCTIONS[name]}")
    if name not in NOT_PLAIN_DATA and name in kind.__annotations__:
        try:
            # An Attack takes one move's name for a tuple of it.
            one_move = kind is Attack and name == "moves" and isinstance(value, str)
            msgspec.convert((value,) if one_move else value, kind.__annotations__[name])
        except msgspec.ValidationError as error:
            raise TypeError(f"{kind.__name__}.{name}: {error}") from None


def check_bug(bug: Bug) -> None:
    check_row(bug, Bug)
    for part in bug.parts:
        if isinstance(part, type):
            raise TypeError("a bug's parts are components, not classes: [Chase(30)]")
        if type(part) in NOT_FOR_BUGS:
            raise TypeError(f"{type(part).__name__} cannot be a part of a bug")
        if isinstance(part, Attack) and not part.moves:
            raise ValueError("an Attack needs at least one move")
        if isinstance(part, Boss) and not (part.phases and all(one.moves for one in part.phases)):
            raise ValueError("a Boss needs at least one phase, and each phase at least one move")
        if isinstance(part, BossFight):
            check_value(BossFight, "phases", part.phases)
            if min(part.phases, default=0) < 1:
                raise ValueError("a BossFight needs at least one phase, each of at least one hit")
    if {Boss, Glob} <= set(map(type, bug.parts)):
        raise ValueError("a Boss cannot be a Glob: the end of its phase takes all spit away")
    # Each bug gets a copy. What cannot be copied fails here, and not as a stage is filled.
    deepcopy(bug.parts)


def check_move(move: Move) -> None:
    check_row(move, Move)
    if (move.leads or move.dash_time) and not move.speed > 0:
        raise ValueError("a move that leads or dashes needs a speed")


def check_ship(kind: ShipKind) -> None:
    check_row(kind, ShipKind)
    if not isinstance(kind.handling, Handling):
        raise TypeError(f"ShipKind.handling is a Handling: got {kind.handling!r}")


def check_trait(trait: Trait) -> None:
    check_row(trait, Trait)


def check_terrain(terrain: Terrain) -> None:
    check_row(terrain, Terrain)


def check_job(job: Job) -> None:
    check_row(job, Job)
    if not 40 <= job.width <= 400:
        raise ValueError("a job's bay is 40 to 400 cells wide")


def check_family(family: Family) -> None:
    check_row(family, Family)
    if len(family.bonuses) > len(SET_SIZES):
        raise ValueError("a family has at most two bonuses: for a set of two, and of four")


def check_upgrade(upgrade: Upgrade) -> None:
    check_row(upgrade, Upgrade)
    if upgrade.levels < 1:
        raise ValueError("an upgrade has at least one level")
    if upgrade.boon and (upgrade.levels > 1 or upgrade.family):
        raise ValueError("a boon has one level, and no family")
    _check_boosts(upgrade.boosts)


def check_alert(alert: Alert) -> None:
    check_row(alert, Alert)
    if not 1 <= alert.rung <= 99:
        raise ValueError("an alert's rung is from 1 to 99")
    _check_boosts(alert.boosts)


def _check_boosts(boosts: Sequence[components.Boost]) -> None:
    numbers = [field.name for field in fields(Tuning)]
    for boost in boosts:
        check_row(boost, components.Boost)
        if boost.number not in numbers:
            hint = nearest(boost.number, numbers)
            raise ValueError(f"there is no number {boost.number!r} to boost: {hint}")


def check_sector(sector: Sector) -> None:
    check_row(sector, Sector)
    if not callable(sector.level or sector.cave):
        raise TypeError("a sector needs a function as its `cave`, or a boss's as its `level`")
    if not (1 <= sector.bays <= 8 and 0 <= sector.pods <= 100):
        raise ValueError("a sector has 1 to 8 bays, and at most 100 pods in each")
    if not 0 <= sector.deck < DECKS:
        raise ValueError(f"a sector's deck is from 0 to {DECKS - 1}")
