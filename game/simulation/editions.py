"""The game's own rows, with no run."""

from functools import cache

from components import Catalogue
from game import base
from game.modes import RAID
from game.mods.app import App
from game.mods.combining import rows_of
from game.mods.declared import Declared
from game.mods.mod import BASE
from game.start import Start


def base_for(start: Start, modded: bool = True) -> Declared:
    """What the base game declares for a run. Unless it is `modded`, rows it cannot use stay out."""
    declared = Declared(BASE)
    base.setup(App(declared, start), modded)
    return declared


@cache
def raid_base() -> Declared:
    """The game's own part of a new Raid, for menus to read. Its rows are the same on any seed."""
    return base_for(Start("", RAID.name))


@cache
def every_editions_rows() -> list[Catalogue]:
    """The newest first. The Raid's editions have all the rows that any mode has."""
    starts = (Start("", RAID.name, edition=one.number) for one in reversed(RAID.editions))
    return [rows_of([base_for(start)]) for start in starts]
