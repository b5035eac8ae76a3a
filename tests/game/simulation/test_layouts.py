"""A cave that is laid out ahead, at a stop, is the one that its stage would have made."""

from dataclasses import replace

import pytest

from components import Chamber, Hive
from game.simulation.stages import layouts
from game.simulation.stages.planning import stock_catalogue
from resources.caves import places
from systems.cave import short_bays

ROWS = stock_catalogue()
HATCHERY = replace(ROWS.sectors["hatchery"], job="hunt")


def hive_before(*sectors):
    first = Chamber(ROWS.sectors["shuttle bay"], exits=tuple(range(len(sectors))))
    return Hive([[first], list(map(Chamber, sectors))], [first], 0)


def forget():
    layouts._scattered.clear()
    short_bays.lay_out_sector.cache_clear()


@pytest.mark.parametrize("steps", [1, 4, None], ids=["begun", "half done", "done"])
def test_however_far_the_work_got_the_cave_is_the_same(steps):
    hive = hive_before(HATCHERY)
    forget()
    expected = layouts.lay_out_stage(HATCHERY, hive, ROWS, "ahead").level
    forget()
    list(zip(range(steps or 999), layouts.lay_out_ahead(hive, ROWS, "ahead"), strict=False))
    assert expected.features
    assert layouts.lay_out_stage(HATCHERY, hive, ROWS, "ahead").level == expected


def test_neither_way_out_is_laid_out_twice(monkeypatch):
    sectors = HATCHERY, replace(ROWS.sectors["brig"], job="cull")
    hive = hive_before(*sectors)
    list(layouts.lay_out_ahead(hive, ROWS, "both"))
    monkeypatch.setattr(layouts, "seeded", None)
    monkeypatch.setattr(short_bays, "seeded", None)
    for sector in sectors:
        assert layouts.lay_out_stage(sector, hive, ROWS, "both").level.features


def test_a_mods_generator_is_not_called_ahead():
    calls = []

    def cave(*arguments):
        calls.append(arguments)
        return places.docks(*arguments)

    list(layouts.lay_out_ahead(hive_before(replace(HATCHERY, cave=cave)), ROWS, "modded"))
    assert not calls
