"""A released edition never changes, or players' replays would stop playing."""

import shutil
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.modes import MODES
from game.replay.files import read
from game.replay.format import VERSION, ReplayError
from game.replay.playback import verify
from game.simulation.run import Run
from scripts import pin_rules

FOLDER = Path(__file__).parents[2] / "fixtures/pinned"
PINNED = sorted(FOLDER.glob("*.json"))
ADVICE = "A released edition is closed: put the change in a new edition, part or parameter"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


@pytest.mark.parametrize("path", PINNED, ids=lambda path: path.stem)
def test_a_pinned_run_still_verifies(path):
    try:
        verify(read(path))
    except ReplayError as error:
        pytest.fail(f"{path.name}: {error}. {ADVICE}.", pytrace=False)


def test_no_pinned_run_has_been_recorded_again_or_deleted():
    listed = [line.split() for line in (FOLDER / pin_rules.LIST).read_text().splitlines()]
    found = [[sha256(data).hexdigest(), name] for name, data in contents(FOLDER).items()]
    assert sorted(listed) == sorted(found)


def test_the_pins_of_an_edition_have_all_its_stages_and_upgrades():
    replays = [replay for replay in map(read, PINNED) if replay.version == VERSION]
    starts = [start for replay in replays for start in replay.starts if MODES[start.mode].staged]
    assert starts
    for mode, number in {(start.mode, start.edition) for start in starts}:
        own = [start for start in starts if (start.mode, start.edition) == (mode, number)]
        with closing(Run(own[0])) as run:
            assert {start.stage_name for start in own} == set(run.catalogue.sectors)
            upgrades = {name for start in own for name in start.ships[0].upgrades}
            assert upgrades == set(run.catalogue.offered)


def test_every_closed_edition_is_pinned():
    assert pin_rules.unpinned(FOLDER) == []


def test_the_script_adds_only_the_pins_that_are_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(pin_rules, "MODES", {name: MODES[name] for name in ("classic", "daily")})
    monkeypatch.setattr(pin_rules, "ticks", lambda seconds: 5)
    folder = shutil.copytree(FOLDER, tmp_path / "pinned", ignore=shutil.ignore_patterns("*daily*"))
    before = contents(folder)
    assert CliRunner().invoke(pin_rules.main, [str(folder)]).exit_code == 0
    after = contents(folder)
    assert before.items() < after.items()
    assert {read(folder / name).mode for name in after.keys() - before} == {"daily"}


@pytest.mark.parametrize(
    ("name", "agility"), [("raid-0", 2.0), ("format-2-raid-1-shuttle-bay", 2.501)]
)
def test_a_change_to_the_rules_is_caught(monkeypatch, name, agility):
    monkeypatch.setattr("systems.bugs.chasing.AGILITY", agility)
    with pytest.raises(ReplayError, match="first differs"):
        verify(read(FOLDER / f"{name}.json"))
