"""Another program holds a lock on scores.db."""

import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from game.doctor import files as doctor
from game.storage.scores import Entry
from tests.game.storage.helpers import FIXTURES, points, rows_in

LOCKS = ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN; SELECT * FROM runs"]
SAVE = "REPLACE INTO raids (id, stage, save) VALUES ('a', ?, x'00')"


@contextmanager
def locked(path, how=LOCKS[0]):
    with closing(sqlite3.connect(path)) as other:
        other.executescript(how)
        yield


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def stored(path):
    return [row[7] for row in rows_in(path)["runs"]]


@pytest.fixture(autouse=True)
def one_run(reopen, monkeypatch):
    monkeypatch.setattr("game.storage.database.PATIENCE", 0.02)
    monkeypatch.setattr("game.storage.database.RETRY_EVERY", 0.01)
    reopen().add(Entry(seed="s", score=5))


@pytest.mark.parametrize("how", LOCKS)
@pytest.mark.parametrize("at_launch", [True, False])
def test_results_show_at_once_and_are_stored_when_it_is_free(reopen, path, told, how, at_launch):
    scores = None if at_launch else reopen()
    with locked(path, how):
        scores = scores or reopen()
        entry = Entry(seed="s", score=7)
        assert not scores.add(entry)
        scores.sign(entry, "ACE")
        assert points(scores) == [7, 5]
        assert scores.database.file.sql.execute("PRAGMA busy_timeout").fetchone()[0] == 0
        eventually(lambda: told)
    eventually(lambda: list(path.parent.iterdir()) == [path] and stored(path) == [5, 7])
    assert rows_in(path)["runs"][1][13] == "ACE"
    assert len(told) == 1 and "locked" in told[0]


def test_results_outlive_a_game_that_is_closed_or_killed_while_it_is_locked(reopen, path, told):
    scores, killed = reopen(), path.parent / "as a kill would leave it"
    with locked(path):
        scores.add(Entry(seed="s", score=7))
        eventually(lambda: any(path.parent.glob("scores.waiting-*")))
        shutil.copytree(path.parent, killed)
        scores.database.close()
        second = reopen()
        second.add(Entry(seed="s", score=9))
        second.database.close()
    assert "next launch" in told[-1]
    assert points(reopen(killed / path.name)) == [7, 5]
    reopen()
    assert stored(path) == [5, 7, 9] and not any(path.parent.glob("scores.waiting-*"))


def test_a_read_and_a_save_in_flight_do_not_wait_for_a_slow_disk(reopen, path):
    database = reopen().database
    with database.file_lock:
        for stage in range(5):
            database.write_soon("a", (SAVE, [stage]))
        assert database.read("SELECT stage FROM raids")[0]["stage"] == 4
        assert len(database.waiting) == 1
    eventually(lambda: rows_in(path)["raids"] == [("a", 4, b"\0")])


def test_a_save_that_waits_never_comes_after_a_later_write(reopen, path):
    database = reopen().database
    with locked(path):
        database.write_soon("a", (SAVE, [1]))
        database.write(("DELETE FROM raids", ()))
    database.close()
    assert rows_in(path)["raids"] == []


def test_the_doctor_does_not_call_a_locked_file_damaged(path, monkeypatch):
    monkeypatch.setenv("WARPBROOD_HOME", str(path.parent))
    with locked(path):
        [finding] = doctor.scores()
    assert "another program" in finding.text and not finding.problem


def test_results_left_waiting_by_an_earlier_version_are_stored_and_rubbish_is_left(
    reopen, path, told
):
    shutil.copy(FIXTURES / "scores.waiting-2", path.parent)
    (rubbish := path.with_name("scores.waiting-1")).write_text("rubbish")
    reopen()
    assert stored(path) == [5, 700] and rows_in(path)["raids"] == [("a", 1, b"{}")]
    assert set(path.parent.iterdir()) == {path, rubbish} and rubbish.name in told[0]
