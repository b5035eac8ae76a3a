"""Brings a run's rows up to date in mid-stage, when a mod is reloaded or fails."""

import esper

from components import BossFight, Catalogue, Creature, Handling, Health, JobBay, Stage
from game.mods.combining import rows_of
from game.mods.declared import Declared
from game.mods.rows.kinds import KINDS
from systems import the
from systems.parts.goals import drop_shield


def refresh_rows(members: list[Declared]) -> None:
    """A row that has gone is kept, since something may name it. Live bugs stay as they are."""
    catalogue, fresh = the(Catalogue), rows_of(members)
    for ship, handling in esper.get_component(Handling):
        for name, kind in fresh.ships.items():
            if name in catalogue.ships and catalogue.ships[name].handling is handling:
                esper.add_component(ship, kind.handling)
    for table in (table for kind in KINDS.values() for table in kind.tables):
        getattr(catalogue, table).update(getattr(fresh, table))
    catalogue.replaced = fresh.replaced


def withdraw(failed: Declared, members: list[Declared]) -> None:
    """Its patches are undone. Its job or its boss, which nothing now runs, must not bar the way."""
    if failed.patches:
        refresh_rows(members)
    jobs = [job.name for job in failed.jobs]
    for _, bay in esper.get_component(JobBay):
        if the(Stage).job in jobs:
            drop_shield(bay.generator)
    bugs = [bug.name for bug in failed.bugs]
    for _, (_, creature, health) in esper.get_components(BossFight, Creature, Health):
        if creature.kind in bugs:
            health.points = 0
