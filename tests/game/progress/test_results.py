"""A result is ranked, named and stored as what it was."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from components import LEFT, RIGHT, Input, Level, Progress, Score, StageCleared, Turned
from game import modes
from game.mods.mod import mod_at
from game.progress.tracker import Counts, Tracker
from game.replay.files import read
from game.replay.library import BESTS, RECENT, folder_path, listed, stored
from game.simulation.run import Run
from game.start import ShipStart, Start
from game.storage.scores import Board
from systems import end_run, the

FOUR_FRAMES = [1 / 60] * 4


def end_with(game, points=100):
    game.frame()
    the(Score).points = points
    end_run("crashed")
    game.end()
    return game.attempt.verdict.entry


@pytest.mark.parametrize(
    ("frames", "league"),
    [
        ([0.5] * 10, "assisted"),
        ([0.115] * 20, "assisted"),
        ([0.4, *FOUR_FRAMES] * 8, "assisted"),
        ([0.105] * 20, "standard"),
        ([0.101] * 3 + [30.0, *FOUR_FRAMES, 0.5, 0.5], "standard"),
        ([0.15] * 6 + [0.1] * 15, "standard"),
    ],
    ids=["2 fps", "an eighth slow", "stutter", "a twentieth slow", "hitches", "a slow start"],
)
def test_a_run_that_the_machine_slowed_by_over_a_tenth_is_assisted(launch, frames, league):
    game = launch()
    game.start(Start("test"))
    for dt in frames:
        game.frame(dt)
    entry = end_with(game)
    assert entry.league == league
    assert (read(stored(entry.replay)).assists.speed < 0.9) == (league == "assisted")


def test_leaving_a_slowed_raid_does_not_clear_it(launch):
    game = launch()
    game.start(Start("test", "raid"))
    for _ in range(10):
        game.frame(0.5)
    game.close()
    game = launch()
    game.go_on()
    assert end_with(game).league == "assisted"


@pytest.fixture
def calendar(monkeypatch):
    days = ["2027-03-01"]
    monkeypatch.setitem(modes.MODES, "daily", replace(modes.DAILY, seed_today=lambda: days[-1]))
    monkeypatch.setattr("game.progress.attempt.today", lambda: days[-1])
    return days


@pytest.mark.parametrize("rewound", [False, True])
def test_a_daily_retried_after_midnight_is_the_new_daily_and_says_so(launch, calendar, rewound):
    game = launch()
    game.start(Start("2027-03-01", "daily"))
    calendar.append("2027-03-02")
    game.crash()
    assert game.attempt.board.mode == "daily"
    if rewound:
        (rewind := game.rewind()).background.work(60, game.run)
        game.take_rewind(rewind)
    game.retry()
    assert "new Daily, 2027-03-02" in game.notices
    entry = end_with(game)
    assert (entry.mode, entry.seed) == ("daily", "2027-03-02")


def test_a_retry_of_another_days_cave_stays_in_that_cave(launch, calendar):
    game = launch()
    game.start(Start("2020-01-01", "daily"))
    game.retry()
    assert (game.run.start.seed, game.notices) == ("2020-01-01", "")


def test_a_race_in_a_files_own_level_does_not_rank(launch, record):
    room = Level(("#" * 20, *["#" + "." * 18 + "#"] * 18, "#" * 20), (80, 80))
    game = launch()
    game.start(game.rivals.challenge(record(Start("test", level=room), "none", ticks=1), "", []))
    assert game.run.level == room
    assert end_with(game).league == "unranked"
    game.retry()
    assert game.attempt.board.league == "unranked"
    game.retry("another seed")
    assert (game.run.start.level, game.attempt.board.league) == (None, "standard")


@pytest.fixture
def second_edition(monkeypatch):
    def release(mode):
        editions = *mode.editions, replace(mode.latest, number=mode.latest.number + 1)
        monkeypatch.setitem(modes.MODES, mode.name, replace(mode, editions=editions))

    return release


def test_boards_and_ghosts_keep_to_their_edition(launch, second_edition):
    game = launch()
    game.start(Start("test"))
    old = end_with(game, 900)
    second_edition(modes.CLASSIC)
    game.start(Start("test"))
    assert game.rivals.ghost is None
    new = end_with(game, 100)
    assert (new.edition, game.attempt.verdict.place) == (old.edition + 1, 1)
    assert game.player.scores.top(Board("classic", edition=old.edition)) == [old]

    game.start(game.rivals.challenge(read(stored(old.replay)), "", []))
    assert game.attempt.board == old.board and game.rivals.ghost
    game.retry("another seed")
    assert game.attempt.board == new.board


def test_a_saved_raid_keeps_to_its_edition(launch, second_edition):
    game = launch()
    game.start(Start("test", "raid"))
    game.frame()
    game.close()
    second_edition(modes.RAID)
    game = launch()
    game.go_on()
    assert game.attempt.board.edition == modes.RAID.latest.number
    assert game.player.raids.reached(modes.RAID.latest.number + 1) == {}


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (Path.unlink, "gone from the folder"),
        (lambda path: path.write_text("{"), "not a Warpbrood replay"),
        (
            lambda path: path.write_text(path.read_text().replace('"edition": ', '"edition": 9')),
            "which this game lacks",
        ),
    ],
)
def test_a_best_whose_ghost_cannot_fly_says_why(launch, spoil, words):
    game = launch()
    game.start(Start("test"))
    spoil(stored(end_with(game).replay))
    game.retry()
    assert game.rivals.ghost is None and words in game.notices


def test_a_ghost_never_runs_a_mod_that_is_off(launch, home):
    (home / "mods").mkdir(parents=True)
    for name in ("one", "other"):
        (home / f"mods/{name}.py").write_text("def setup(app): pass")
    game = launch([mod_at(home / "mods/one.py")])
    game.start(Start("test"))
    end_with(game)
    game.mods = [mod_at(home / "mods/other.py")]
    game.retry()
    assert game.rivals.ghost is None and "mod one, which is off" in game.notices


@pytest.mark.parametrize("when", ["next run", "exit", "next launch"])
def test_a_best_that_could_not_be_written_is_tried_again(launch, when):
    folder_path(BESTS).parent.mkdir(parents=True)
    folder_path(BESTS).write_text("in the way")
    game = launch()
    game.start(Start("test"))
    best = end_with(game, 500)
    assert "not saved yet" in game.notices and not stored(best.replay)
    if when == "next launch":
        game.close()
    folder_path(BESTS).unlink()
    if when == "next run":
        game.retry()
        end_with(game, 0)
    elif when == "exit":
        game.close()
    else:
        launch()
    assert stored(best.replay).parent == folder_path(BESTS)
    assert read(stored(best.replay)).seed == "test"


def test_nothing_is_recorded_of_a_run_that_never_began(launch, tmp_path):
    game = launch()
    game.recordings.record_to = tmp_path / "run.json"
    game.start(Start("test"))
    game.close()
    assert not (tmp_path / "run.json").exists() and not listed(RECENT, BESTS)


def test_record_leaves_a_file_that_is_no_replay_alone(launch, tmp_path):
    game = launch()
    (notes := tmp_path / "notes.json").write_text("{}")
    game.recordings.record_to = notes
    game.start(Start("test"))
    end_with(game)
    assert notes.read_text() == "{}" and game.recordings.failed


def test_an_achievement_at_a_boss_is_stored_and_offered_to_the_screen_as_it_is_earned(launch):
    game = launch()
    game.start(Start("test", "raid"))
    the(Progress).bosses_destroyed = 1
    game.run.frame.events.append(StageCleared())
    game.frame()
    earned = {"giant killer", "not a scratch"}
    assert set(launch().player.scores.achievements()) == set(game.attempt.unshown) == earned
    game.attempt.unshown.clear()
    end_with(game)
    assert (set(game.attempt.verdict.achievements), game.attempt.unshown) == (earned, [])


def test_only_the_ship_in_seat_1_has_feats():
    with closing(Run(Start("test", ships=(ShipStart(), ShipStart())))) as run:
        tracker = Tracker(run, Counts())
        for inputs, turned in [((Input(), Input(LEFT)), set()), ((Input(RIGHT), Input()), {RIGHT})]:
            run.step(*inputs)
            tracker.observe(run.events)
            assert tracker.heard[Turned] == len(turned)
