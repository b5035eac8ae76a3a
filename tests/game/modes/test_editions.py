"""A released edition flies the same, whatever is added to the game later."""

import sys
from dataclasses import replace

import esper
import pytest

from components import Catalogue, Score, Upgrades
from game import base
from game.modes import MODES, RAID
from game.simulation.run import Run
from game.start import Start
from systems import content, gain, the, upgrades
from systems.ship.gaining import draw_upgrades

NEW_UPGRADE = """
from components import Boost, Upgrade

def setup(app):
    app.add_upgrade(Upgrade("air brake", "New.", "up_trim", boosts=[Boost("top_speed", 0.5)]))
"""


@pytest.fixture
def later_upgrade(tmp_path, monkeypatch):
    """One more file among the game's upgrades, and no other edit."""
    (tmp_path / "air_brake.py").write_text(NEW_UPGRADE)
    monkeypatch.setattr(upgrades, "__path__", [*upgrades.__path__, str(tmp_path)])
    content.names_in.cache_clear()
    yield "air brake"
    content.names_in.cache_clear()
    sys.modules.pop("systems.upgrades.air_brake", None)


def test_a_new_upgrade_is_one_file_and_classic_gives_it_only_by_name(start_run, later_upgrade):
    start_run("radar")
    assert later_upgrade not in draw_upgrades(1000)
    gain(later_upgrade)
    assert the(Upgrades).names == [later_upgrade]


def test_the_first_raid_never_has_a_later_upgrade(start_run, later_upgrade):
    start_run(mode="raid", edition=1)
    assert later_upgrade not in the(Catalogue).upgrades


def test_a_later_system_stays_out_of_an_edition_that_does_not_list_it(start_run, monkeypatch):
    class Later(esper.Processor):
        def process(self, dt):
            the(Score).points += 1

    monkeypatch.setattr(base, "TICK", (*base.TICK, Later))
    start_run().step()
    assert the(Score).points == 0


def test_a_run_gets_the_latest_edition_unless_its_record_names_another(start_run, monkeypatch):
    second = replace(RAID.edition(1), number=99, sectors=RAID.edition(1).sectors[1:])
    monkeypatch.setitem(MODES, "raid", replace(RAID, editions=(*RAID.editions, second)))
    stages = [start_run(mode="raid", edition=number).run.start for number in (0, 1)]
    assert [(one.edition, one.stage_name) for one in stages] == [
        (99, "hatchery"),
        (1, "shuttle bay"),
    ]


def test_a_stage_is_found_by_its_name_wherever_it_now_lies(start_run):
    run = start_run("ice_hold", mode="raid", edition=1, stage=1, stage_name="hatchery").run
    assert (run.stage.name, run.stage_number) == ("hatchery", 2)


def test_the_games_own_rows_are_checked_as_a_mods_are(monkeypatch):
    edition = RAID.edition(1)
    misspelt = replace(edition.sectors[0], bugs={"crawlr": 5})
    editions = (replace(edition, sectors=(misspelt,)),)
    monkeypatch.setitem(MODES, "raid", replace(RAID, editions=editions))
    with pytest.raises(Exception, match="no bug 'crawlr': did you mean 'crawler'"):
        Run(Start("test", "raid"))
