"""Which replays are kept."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from game.replay import library
from game.replay.files import read
from game.replay.library import BESTS, RECENT, SAVED, folder_path, listed, new_name, save_as, stored


@pytest.fixture
def store(flown, monkeypatch):
    """Stores a run that was flown at this minute, and gives its name."""

    def at(minute, best=False, supersedes=""):
        name = new_name(flown, datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=minute))
        library.store(flown, name, best, supersedes)
        return name

    monkeypatch.setattr(os, "fsync", lambda _: None)
    return at


def test_bests_stay_for_good_and_the_latest_50_besides(store):
    names = [store(number, best=number in (0, 30, 59)) for number in range(60)]
    assert [name for name in names if stored(name)] == [names[0], *names[8:]]
    assert len(listed(RECENT)) == 50
    assert [Path(path).name for path in listed(BESTS)] == [names[59], names[30], names[0]]


def test_in_a_copied_folder_it_is_still_the_oldest_run_that_goes(store):
    names = [store(number) for number in range(50)]
    for copied_at, name in enumerate(reversed(names)):
        os.utime(stored(name), (copied_at, copied_at))
    names.append(store(50))
    assert [Path(path).name for path in listed(RECENT)] == names[:0:-1]


def test_what_the_player_saved_renamed_or_copied_in_is_never_pruned(store, flown):
    saved = save_as(flown, "Close call")
    renamed = stored(store(1)).rename(folder_path(RECENT) / "mine.json")
    moved = stored(name := store(2)).rename(folder_path(SAVED) / name)
    for number in range(3, 60):
        store(number, supersedes=name if number % 2 else "mine.json")
    assert saved.exists() and renamed.exists() and stored(name) == moved


def test_two_runs_of_one_moment_have_a_file_each(store):
    assert len({store(0), store(0, best=True), store(0)}) == len(listed(RECENT, BESTS)) == 3


def test_a_later_part_of_a_run_takes_the_place_of_the_earlier(store):
    later = store(1, best=True, supersedes=store(0))
    assert listed(RECENT, BESTS, SAVED) == [str(stored(later))]


def test_drafts_that_a_killed_game_left_are_removed(store):
    folder_path(RECENT).mkdir(parents=True)
    (draft := folder_path(RECENT) / f".draft-{'0' * 32}").write_text("{")
    os.utime(draft, (0, 0))
    store(0)
    assert not draft.exists()


def test_a_name_is_only_text_and_replaces_nothing(flown):
    paths = [save_as(flown, "../My Run?") for _ in range(2)]
    assert paths == [folder_path(SAVED) / "my-run.json", folder_path(SAVED) / "my-run-2.json"]
    assert read(paths[0]) == flown
    assert stored("../my-run.json") is None
