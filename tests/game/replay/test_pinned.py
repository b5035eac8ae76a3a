"""The rules cannot change without their version, or players' replays would fail for no reason."""

from pathlib import Path

import pytest

from game.replay.files import read
from game.replay.format import ReplayError
from game.replay.playback import verify
from resources.hive.sectors import SECTORS
from systems.upgrades import UPGRADES

PINNED = sorted((Path(__file__).parents[2] / "fixtures/pinned").glob("*.json"))
ADVICE = "If you meant to change the rules, raise RULES and run scripts/pin_rules.py"


@pytest.mark.parametrize("path", PINNED, ids=lambda path: path.stem)
def test_a_pinned_run_still_verifies(path):
    try:
        verify(read(path))
    except ReplayError as error:
        pytest.fail(f"{path.name}: {error}. {ADVICE}.", pytrace=False)


def test_the_pinned_runs_have_every_stage_and_upgrade():
    starts = [start for path in PINNED for start in read(path).starts]
    assert {start.mode for start in starts} == {"classic", "training", "raid"}
    assert {start.stage for start in starts if start.mode == "raid"} == set(range(len(SECTORS)))
    assert {name for start in starts for name in start.ships[0].upgrades} == {
        one.name for one in UPGRADES
    }


def test_a_change_to_the_rules_is_caught(monkeypatch):
    monkeypatch.setattr("systems.bugs.chasing.AGILITY", 2.0)
    with pytest.raises(ReplayError, match="first differs"):
        verify(read(next(path for path in PINNED if path.stem == "raid-0")))
