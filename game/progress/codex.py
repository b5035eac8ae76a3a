"""The codex's entries, and which of them a flight has met."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from components import SET_SIZES, Catalogue, Creature, Elite, JobBay, Upgrades
from components.shop import Shop
from game.progress.unlocks import ship_order
from game.simulation.run import Run
from game.storage.history import Met
from systems import the


@dataclass(frozen=True)
class Entry:
    kind: str
    """One of bug, trait, boss, terrain, job, upgrade, family and ship."""
    name: str
    line: str
    """What it does."""
    advice: str = ""
    """Its counter, or how to use it."""


def entries_of(catalogue: Catalogue) -> Iterator[Entry]:
    arenas = [sector for sector in catalogue.sectors.values() if sector.boss]
    bosses = {sector.boss for sector in arenas}
    for bug in sorted(catalogue.bugs.values(), key=lambda bug: not bug.fodder):
        if bug.name not in bosses:
            yield Entry("bug", bug.name, bug.line, bug.counter)
    for trait in catalogue.traits.values():
        yield Entry("trait", trait.name, trait.line, trait.counter)
    for arena in sorted(arenas, key=lambda sector: sector.deck):
        boss = catalogue.bugs[arena.boss or ""]
        yield Entry("boss", arena.name, boss.line, boss.counter or arena.idea)
    for terrain in catalogue.terrains.values():
        yield Entry("terrain", terrain.name, terrain.line, terrain.counter)
    for job in catalogue.jobs.values():
        yield Entry("job", job.name, job.line, job.counter)
    for upgrade in sorted(
        catalogue.upgrades.values(), key=lambda one: (not one.family, one.family)
    ):
        yield Entry("upgrade", upgrade.name, upgrade.line, " Then: ".join(upgrade.cards[:2]))
    for family in catalogue.families.values():
        sets = " ".join(
            f"{size}: {one.line}" for size, one in zip(SET_SIZES, family.bonuses, strict=False)
        )
        yield Entry("family", family.name, sets, family.line)
    for name in sorted(catalogue.ships, key=ship_order):
        yield Entry("ship", name, catalogue.ships[name].line)


def met_now(run: Run) -> Iterator[Met]:
    """What is on the screen, on offer or on the ship. Ships are met by being opened."""
    catalogue, sector = run.catalogue, run.sector
    if sector and sector.boss:
        yield "boss", sector.name
    for _, (_, creature) in run.frame.in_view(Creature):
        if not (sector and creature.kind == sector.boss):
            yield "bug", creature.kind
    for _, (_, elite) in run.frame.in_view(Elite):
        yield "trait", elite.trait
    for feature in run.level.features:
        if run.frame.shows(*feature.place):
            yield "terrain", feature.terrain
    if run.stage and any(bay.begun for _, bay in esper.get_component(JobBay)):
        yield "job", run.stage.job
    offers = [name for _, shop in esper.get_component(Shop) for name in shop.offers]
    for name in (*the(Upgrades).names, *offers):
        if upgrade := catalogue.upgrades.get(name):
            yield "upgrade", name
            if upgrade.family:
                yield "family", upgrade.family
