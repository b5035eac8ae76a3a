"""Fills a fresh world. Ids settle ties, so replays rely on how many entities come before each."""

import esper

from components import (
    Catalogue,
    Dice,
    Hull,
    Level,
    Progress,
    Score,
    Seats,
    Ship,
    Tuning,
    Warp,
)
from components.events import Listeners
from game.simulation.stages.spelling import UnknownNameError
from game.start import Start
from game.suggest import nearest
from resources.chance import seeded
from systems import Frame, raise_level, ships, spawn_pod, the
from systems.bugs.spawn import spawn_bug
from systems.cave.tiling import spawn_rock
from systems.ship.gaining import give_bonus
from systems.sky.stars import spawn_stars
from systems.spawn import spawn_ship
from systems.terrain.doors import spawn_circuit

SEAT_SPACING = 11
"""Pixels between ships that start side by side."""


def spawn_singletons(
    start: Start, tuning: Tuning, progress: Progress, frame: Frame, catalogue: Catalogue
) -> None:
    progress.top_speed = max(progress.top_speed, tuning.ship_speed)
    dice = Dice(seeded(start.seed, f"rules {start.stage}"))
    for singleton in (tuning, progress, dice, Score(start.score), Warp(), Seats(), catalogue):
        esper.create_entity(singleton)
    esper.create_entity(frame, Listeners())


def spawn_level(start: Start, level: Level, star_direction: tuple[float, float]) -> None:
    spawn_stars(start.seed, star_direction)
    spawn_rock(level)
    kinds, (x, y) = the(Catalogue).ships, level.spawn
    for seat, ship in enumerate(start.ships):
        if ship.kind not in kinds:
            raise ValueError(f"there is no ship {ship.kind!r}: {nearest(ship.kind, kinds)}")
        above_middle = (len(start.ships) - 1) / 2 - seat
        entity = spawn_ship(kinds[ship.kind], x, y + above_middle * SEAT_SPACING)
        esper.component_for_entity(entity, Ship).heading = level.facing
    for pod in level.pods:
        spawn_pod(*pod.place, pod.root)
    terrains = the(Catalogue).terrains
    for feature in level.features:
        if feature.terrain not in terrains:
            raise _lacking("terrain", feature.terrain)
        terrains[feature.terrain].spawn(feature)
    for number, circuit in enumerate(level.circuits):
        spawn_circuit(number, circuit)
    for bug in level.bugs:
        if bug.kind not in the(Catalogue).bugs:
            raise _lacking("bug", bug.kind)
        spawn_bug(bug.kind, *bug.place, asleep=True)


def _lacking(kind: str, name: str) -> UnknownNameError:
    return UnknownNameError(f"there is no {kind} {name!r}: the level needs a mod that adds it")


def give_upgrades(start: Start) -> None:
    for entity, ship in zip(ships(), start.ships, strict=True):
        if rule := the(Catalogue).ships[ship.kind].rule:
            give_bonus(rule.name, False, entity)
        for name in ship.upgrades:
            raise_level(name, new=False, ship=entity)
        for boon in the(Catalogue).boons(ship.boons):
            give_bonus(boon.name, False, entity)
        if ship.hull:
            esper.component_for_entity(entity, Hull).points = ship.hull
