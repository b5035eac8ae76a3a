import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.doctor import files as doctor
from game.storage.database.salvage import SHAPES
from game.storage.history import counting
from game.storage.scores import Entry
from tests.game.storage.helpers import FIXTURES, points, rows_in

PAGE = 4096
DAMAGES = {
    "the header": lambda data: b"x" * 100 + data[100:],
    "cut short": lambda data: data[:-100],
    "an index": lambda data: data[: 2 * PAGE] + b"\xa5" * PAGE + data[3 * PAGE :],
    "an index that lost a row": lambda data: data[: 2 * PAGE + 4] + b"\x09" + data[2 * PAGE + 5 :],
    "a table's name": lambda data: data.replace(b"facts", b"fakes"),
}


@pytest.fixture
def used(path):
    shutil.copyfile(FIXTURES / "0.1.0/home/scores.db", path)
    return path


@pytest.fixture
def doctors_problems(path, monkeypatch):
    monkeypatch.setenv("WARPBROOD_HOME", str(path.parent))
    return lambda: [finding.text for finding in doctor.scores() if finding.problem]


@pytest.mark.parametrize("damage", DAMAGES)
def test_the_rows_are_carried_over_the_original_is_kept_and_the_player_is_told(
    reopen, used, told, damage, doctors_problems
):
    runs = rows_in(used)["runs"]
    (earlier := used.with_name("scores.damaged-1.db")).write_text("an earlier one")
    used.write_bytes(damaged := DAMAGES[damage](used.read_bytes()))
    assert doctors_problems()

    assert reopen().add(Entry(seed="s", score=99999))
    assert points(reopen())[:2] == [99999, 12300]
    assert rows_in(used)["runs"][:-1] == [(*run, 1, "dart", 0, 0) for run in runs]
    assert used.with_name("scores.damaged-2.db").read_bytes() == damaged
    assert earlier.read_text() == "an earlier one"
    assert len(told) == 1 and "scores.damaged-2.db" in told[0] and not doctors_problems()


@pytest.mark.parametrize("content", [b"", b"my notes\n" * 999])
def test_a_file_with_nothing_to_read_does_not_pass_in_silence(
    reopen, path, told, content, doctors_problems
):
    path.write_bytes(content)
    assert doctors_problems()
    assert reopen().add(Entry(seed="s", score=7))
    assert points(reopen()) == [7]
    assert len(told) == 1 and "damaged" in told[0]


@pytest.mark.parametrize("content", [b"", b"x" * 9000])
def test_damage_during_play_costs_nothing(reopen, path, told, content):
    scores = reopen()
    scores.add(Entry(seed="s", score=5))
    path.write_bytes(content)
    assert scores.add(Entry(seed="s", score=7))
    assert points(reopen()) == [7, 5]
    assert "damaged" in told[0]


def test_with_no_room_to_repair_it_the_file_is_left_and_its_rows_still_show(
    reopen, used, told, full_disk
):
    used.write_bytes(damaged := DAMAGES["an index"](used.read_bytes()))
    with full_disk(5000):
        scores = reopen()
        scores.add(Entry(seed="s", score=99999))
        assert points(scores)[:2] == [99999, 12300] and "cannot be repaired" in told[0]
        scores.database.close()
    assert used.read_bytes() == damaged
    assert points(reopen())[:2] == [99999, 12300]


def test_a_save_that_was_killed_half_way_is_no_damage(reopen, used, told, doctors_problems):
    before, busy = rows_in(used), used.rename(used.with_name("busy.db"))
    with closing(sqlite3.connect(busy)) as sql:
        sql.execute("PRAGMA cache_size = 1")
        sql.execute("UPDATE raids SET save = zeroblob(200000)")
        left = {
            used: busy.read_bytes(),
            used.with_name("scores.db-journal"): busy.with_name("busy.db-journal").read_bytes(),
        }
    for file, data in left.items():
        file.write_bytes(data)
    assert doctors_problems() == []
    assert {file: file.read_bytes() for file in left} == left
    reopen()
    assert rows_in(used) == before and not told


def test_a_raid_that_had_ended_does_not_come_back_from_a_free_page(reopen, path):
    with closing(reopen().database) as database:
        database.file.sql.execute("PRAGMA secure_delete = OFF")
        insert = "INSERT INTO raids VALUES (?, 1, zeroblob(1500))"
        database.write(*[(insert, [f"raid {number}"]) for number in range(12)])
        database.write(("DELETE FROM raids WHERE id != 'raid 0'", ()))
    path.write_bytes(DAMAGES["an index"](path.read_bytes()))
    reopen()
    assert [raid[0] for raid in rows_in(path)["raids"]] == ["raid 0"]


def full_database(scores, rng):
    """Several pages of runs and of Raids, and free pages. No row leaves a stale copy."""
    database = scores.database
    database.file.sql.execute("PRAGMA secure_delete = ON")
    database.file.sql.execute("PRAGMA synchronous = OFF")
    for _ in range(rng.randrange(60, 90)):
        key, edition = rng.randbytes(8).hex(), rng.randrange(1, 3)
        scores.add(Entry(id=key, seed="é" * rng.randrange(60), score=5, edition=edition))
    for number in range(14):
        save = number, number, rng.randbytes(rng.choice([900, 1500, 9000]))
        database.write(("INSERT INTO raids VALUES ('raid ' || ?, ?, ?)", save))
    database.write(("DELETE FROM raids WHERE stage > 6", ()))
    database.write(("INSERT INTO reached VALUES ('the warden', '[\"arc\"]', 2)", ()))
    database.write(*counting("a raid", {"pairs": 3}))
    database.write(("INSERT INTO met VALUES ('bug', 'mite', '2027-01-05T19:40:56')", ()))
    database.write(("INSERT INTO trials VALUES ('a level', 4, 612)", ()))
    scores.award(["long shot", "regicide"])
    scores.remember("initials", "ACE")
    database.close()


def pages_of(row, data):
    """Found by the row's bytes, and not by SQLite. A long save lies in several pages."""
    if isinstance(save := row[-1], bytes):
        pieces = [save[at : at + 8] for at in (*range(0, len(save) - 8, 100), len(save) - 8)]
    else:
        pieces = ["".join(value for value in row[:2] if isinstance(value, str)).encode()]
    return {data.index(piece) // PAGE for piece in pieces if piece in data}


@pytest.mark.parametrize("seed", range(2))
def test_with_any_one_page_zeroed_no_row_on_another_page_is_lost(reopen, path, seed):
    full_database(reopen(), Random(seed))
    whole, before = path.read_bytes(), rows_in(path)
    pages = {row: pages_of(row, whole) for rows in before.values() for row in rows}
    assert before.keys() == SHAPES.keys() and all(before.values()) and all(pages.values())
    for page in range(len(whole) // PAGE):
        path.write_bytes(whole[: page * PAGE] + bytes(PAGE) + whole[(page + 1) * PAGE :])
        reopen().database.close()
        for table, after in rows_in(path).items():
            readable = [row for row in before[table] if page not in pages[row]]
            assert [row for row in after if row in readable] == readable, page
            assert {row[0] for row in after} <= {row[0] for row in before[table]}
