import shutil
import sqlite3
from contextlib import closing

import pytest

from benchmarks.kills import kill_writers
from game.progress.raids import Raids, SavedRaid
from game.start import Start
from game.storage.database import VERSION
from game.storage.scores import Board, Entry
from tests.game.storage.helpers import FIXTURES, points, rows_in

CLASSIC = Board("classic")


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


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_file_of_each_version_still_opens(reopen, path, told, version):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript((FIXTURES / f"scores-{version}.sql").read_text())
    scores = reopen()
    [best], [raid] = scores.top(CLASSIC), Raids(scores.database).saved()
    assert (best.seed, best.score, best.initials, best.medal) == ("moss", 10050, "ACE", "silver")
    assert (raid.stage.stage, raid.stage.score, raid.marks) == (1, 4200, {"assisted"})
    assert list(scores.achievements()) == ["clean sweep"]
    assert scores.add(Entry(seed="new", score=1))
    assert not told


def test_a_players_file_from_0_1_0_keeps_every_row_as_edition_1(reopen, path, told):
    shutil.copyfile(FIXTURES / "0.1.0/home/scores.db", path)
    before = rows_in(path)
    reopen().remember("taught", "yes")
    after = rows_in(path)
    for table, added in (("runs", (1, "dart", 0, 0)), ("reached", (1,))):
        assert after.pop(table) == [(*row, *added) for row in before.pop(table)]
    assert {name: set(rows) for name, rows in after.items() if rows} == {
        name: set(rows) for name, rows in before.items()
    }
    assert reopen().best_on(CLASSIC, "moss").score == 12300 and not told


def test_a_migration_that_fails_leaves_the_old_version_whole(reopen, path, full_disk):
    shutil.copyfile(FIXTURES / "0.1.0/home/scores.db", path)
    before, scores = rows_in(path), reopen()
    with full_disk(5000):
        assert not scores.add(Entry(seed="s", score=99999))
        assert points(scores)[:2] == [99999, 12300]
        scores.database.close()
    assert rows_in(path) == before


def test_editions_never_share_a_board_or_a_best(reopen):
    scores = reopen()
    boards = [Board("raid", edition=number) for number in (1, 2)]
    for board in boards:
        scores.add(Entry(seed="s", score=board.edition, **board._asdict()))
    assert [points(scores, board) for board in boards] == [[1], [2]]
    assert [scores.best_on(board, "s").score for board in boards] == [1, 2]
    assert {entry.board for entry in scores.seed_bests()} == set(scores.boards()) == set(boards)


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


def test_a_read_only_file_is_still_read_and_its_results_wait_for_a_later_launch(reopen, told):
    scores = reopen()
    scores.add(Entry(seed="s", score=5))
    # File modes do not bind root, who runs CI.
    scores.database.file.sql.execute("PRAGMA query_only = 1")
    assert not scores.add(Entry(seed="s", score=7))
    assert points(scores) == [7, 5]
    scores.database.close()
    assert told[0].startswith("Cannot save")
    assert points(reopen()) == [7, 5]


def test_a_full_disk_costs_no_result_once_there_is_room(reopen, path, told, full_disk):
    scores = reopen()
    scores.add(Entry(seed="s", score=5))
    with full_disk(path.stat().st_size):
        assert not scores.add(Entry(seed="long" * 5000, score=7))
    assert told[0].startswith("Cannot save")
    assert scores.add(Entry(seed="s", score=9))
    assert [row[7] for row in rows_in(path)["runs"]] == [5, 7, 9]


def test_a_game_sees_what_another_stores(reopen):
    first, second = reopen(), reopen()
    first.add(Entry(seed="s", score=5))
    second.add(Entry(seed="s", score=7))
    assert points(first) == points(second) == [7, 5]


def test_two_writers_killed_at_random_lose_nothing_that_was_acknowledged(tmp_path):
    acknowledged, lost, problems = kill_writers(tmp_path, kills=6)
    assert acknowledged >= 6
    assert not lost and not problems


def test_a_new_raid_never_costs_one_that_is_under_way(reopen):
    raids = Raids(reopen().database)
    for name, stage in (("deep", 3), ("barely begun", 0), ("new", 0)):
        start = Start("s", "raid", edition=1, stage=stage, stage_name=f"stage {stage}")
        raids.save(SavedRaid(id=name, stage=start, score=0, ticks=0))
    assert [raid.id for raid in raids.saved()] == ["new", "deep"]
    assert set(raids.reached(1)) == {"stage 0", "stage 3"}
