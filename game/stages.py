"""How one stage of a Raid leads to the next."""

import msgspec

from components import Progress, Score, Sector, Stage, Upgrades
from game.declared import Declared
from game.planning import catalogue_of
from game.start import Start, Tally
from systems import the


def stage_of(route: list[Sector], sector: Sector) -> Stage:
    flown = route[: route.index(sector) + 1]
    number = max(1, sum(not stage.boss for stage in flown))
    return Stage(sector.name, sector.idea, number, last=len(flown) == len(route))


def next_start(start: Start, members: list[Declared], route: list[Sector]) -> Start:
    """The record of the next stage, for those mods that still work at the end of this one."""
    progress, catalogue = the(Progress), catalogue_of(members)
    flown = sum(sector.name in catalogue.sectors for sector in route[: start.stage + 1])
    return msgspec.structs.replace(
        start,
        stage=min(flown, len(catalogue.sectors) - 1),
        score=the(Score).points,
        upgrades=tuple(name for name in the(Upgrades).names if name in catalogue.upgrades),
        tally=Tally(**{name: getattr(progress, name) for name in Tally.__struct_fields__}),
        tables={member.mod.name: member.table for member in members if member.table},
    )
