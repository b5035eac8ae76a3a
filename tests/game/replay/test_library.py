"""Which replays are kept."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.replay.files import read
from game.replay.library import BESTS, RECENT, SAVED, listed, save_as, shelf, store, stored


@pytest.fixture
def nth(flown, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    return lambda n: replace(flown, date=datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=n))


def test_bests_stay_for_good_and_the_latest_50_besides(nth):
    names = [store(nth(number), best=number in (0, 30)) for number in range(60)]
    assert [name for name in names if stored(name)] == [names[0], *names[9:]]
    assert len(listed(RECENT)) == 50
    assert [Path(path).name for path in listed(BESTS)] == [names[30], names[0]]


def test_what_the_player_saved_renamed_or_copied_in_is_never_pruned(nth):
    saved = save_as(nth(0), "Close call")
    renamed = stored(store(nth(1), best=False)).rename(shelf(RECENT) / "mine.json")
    moved = stored(name := store(nth(2), best=False)).rename(shelf(SAVED) / name)
    for number in range(3, 60):
        store(nth(number), best=False)
    assert saved.exists() and renamed.exists() and stored(name) == moved


def test_a_run_that_is_stored_again_has_one_file(nth):
    assert store(nth(0), best=False) == store(nth(0), best=True)
    assert len(listed(RECENT, BESTS, SAVED)) == 1


def test_a_name_is_only_text_and_replaces_nothing(nth):
    paths = [save_as(nth(number), "../My Run?") for number in range(2)]
    assert paths == [shelf(SAVED) / "my-run.json", shelf(SAVED) / "my-run-2.json"]
    assert read(paths[0]) == nth(0)
    assert stored("../my-run.json") is None
