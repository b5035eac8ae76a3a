import resource
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.kills import kill_writers
from game.progress.raids import Raids, SavedRaid
from game.start import Start
from game.storage.database import VERSION, Database
from game.storage.scores import Board, Entry, Scores

CLASSIC = Board("classic")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scores.db"


@pytest.fixture
def told():
    return []


@pytest.fixture
def reopen(path, told):
    opened = []
    yield lambda where=path: opened.append(Database(where, told.append)) or Scores(opened[-1])
    for database in opened:
        database.close()


def points(scores, board=CLASSIC):
    return [entry.score for entry in scores.top(board)]


def test_a_board_holds_the_best_ten_and_a_tie_goes_to_the_earlier(reopen):
    scores = reopen()
    for number in (*range(1, 13), 12):
        scores.add(
            Entry(seed=f"s{len(points(scores))}", score=number, turns=scores.totals()["runs"])
        )
    assert points(reopen()) == [12, 12, 11, 10, 9, 8, 7, 6, 5, 4]
    assert [entry.turns for entry in scores.top(CLASSIC)[:2]] == [11, 12]


def test_modes_difficulties_and_leagues_rank_apart(reopen):
    scores = reopen()
    boards = [CLASSIC, Board("raid"), Board("raid", "hard"), Board("classic", league="assisted")]
    for number, board in enumerate([*boards, Board("classic", league="unranked")], 1):
        scores.add(Entry(seed="s", score=number, **board._asdict()))
    assert [points(scores, board) for board in boards] == [[1], [2], [3], [4]]
    assert set(scores.boards()) == set(boards)


def test_each_seed_keeps_its_best_and_stays_text(reopen):
    scores, odd = reopen(), "'; drop table runs; -- é"
    for seed, score in (("a", 5), ("a", 9), (odd, 7), ("a", 2)):
        scores.add(Entry(seed=seed, score=score))
    assert [(each.seed, each.score) for each in scores.seed_bests()] == [("a", 9), (odd, 7)]
    assert scores.totals()["score"] == 23


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2028-03-01", 3), ("2028-03-02", 3), ("2028-03-03", 0), ("2028-02-26", 1)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(reopen, today, streak):
    scores = reopen()
    for day in ("2028-02-26", "2028-02-28", "2028-02-29", "2028-02-29", "2028-03-01"):
        scores.add(Entry(mode="daily", seed=day, score=0))
    assert scores.streak(today) == streak


def test_a_file_of_version_1_still_opens(reopen, path, told):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript((Path(__file__).parents[2] / "fixtures/scores-1.sql").read_text())
    scores = reopen()
    [best], [raid] = scores.top(CLASSIC), Raids(scores.database).saved()
    assert (best.seed, best.score, best.initials, best.medal) == ("moss", 10050, "ACE", "silver")
    assert (raid.stage.stage, raid.stage.score, raid.marks) == (1, 4200, {"assisted"})
    assert list(scores.achievements()) == ["clean sweep"]
    assert scores.add(Entry(seed="new", score=1))
    assert not told


DAMAGES = {
    "text": lambda data: b"my notes\n" * 200,
    "cut short": lambda data: data[: len(data) // 2],
    "a page of noise": lambda data: data[:4096] + b"\xa5" * 4096 + data[8192:],
    "no version": lambda data: data[:60] + bytes(4) + data[64:].replace(b"facts", b"fakes"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_file_is_set_aside_whole_and_the_player_is_told(reopen, path, told, damage):
    reopen().add(Entry(seed="s", score=5))
    earlier = path.with_name("scores.damaged-1.db")
    earlier.write_text("an earlier one")
    path.write_bytes(damaged := DAMAGES[damage](path.read_bytes()))

    assert reopen().add(Entry(seed="s", score=7))
    assert points(reopen()) == [7]
    assert path.with_name("scores.damaged-2.db").read_bytes() == damaged
    assert earlier.read_text() == "an earlier one"
    assert len(told) == 1 and "scores.damaged-2.db" in told[0]


def test_damage_during_play_does_not_cost_the_next_result(reopen, path, told):
    scores = reopen()
    path.write_bytes(b"x" * 9000)
    assert scores.add(Entry(seed="s", score=7))
    assert points(reopen()) == [7]
    assert "damaged" in told[0]


def test_a_newer_file_is_left_untouched(reopen, path, told):
    with closing(sqlite3.connect(path)) as sql:
        sql.execute(f"PRAGMA user_version = {VERSION + 1}")
    before, scores = path.read_bytes(), reopen()
    assert not scores.add(Entry(seed="s", score=7))
    assert points(scores) == [7]
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]
    assert "newer" in told[0]


def test_a_folder_that_cannot_be_made_is_named_and_scores_last_the_session(reopen, path, told):
    path.write_text("a file where the folder should be")
    scores = reopen(path / "scores.db")
    assert not scores.add(Entry(seed="s", score=7))
    assert points(scores) == [7]
    assert told[0].startswith("Cannot save")


def test_a_read_only_file_is_still_read(reopen, path, told):
    scores = reopen()
    scores.add(Entry(seed="s", score=5))
    # File modes do not bind root, who runs CI.
    scores.database.sql.execute("PRAGMA query_only = 1")
    assert not scores.add(Entry(seed="s", score=7))
    assert points(scores) == [5]
    assert told[0].startswith("Cannot save")


def test_a_full_disk_costs_no_earlier_result_and_the_new_one_is_saved_later(reopen, path, told):
    scores = reopen()
    scores.add(Entry(seed="s", score=5))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size, limits[1]))
    try:
        saved = scores.add(Entry(seed="long" * 5000, score=7))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not saved and told[0].startswith("Cannot save")
    assert points(reopen()) == [5]
    scores.add(Entry(seed="s", score=9))
    assert points(reopen()) == [9, 7, 5]


def test_two_writers_killed_at_random_lose_nothing_that_was_acknowledged(tmp_path):
    acknowledged, lost, problems = kill_writers(tmp_path, kills=6)
    assert acknowledged >= 6
    assert not lost and not problems


def test_a_new_raid_never_costs_one_that_is_under_way(reopen):
    raids = Raids(reopen().database)
    for name, stage in (("deep", 3), ("barely begun", 0), ("new", 0)):
        raids.save(SavedRaid(name, Start("s", "raid", stage=stage), f"stage {stage}"))
    assert [raid.id for raid in raids.saved()] == ["new", "deep"]
    assert set(raids.reached()) == {"stage 0", "stage 3"}
