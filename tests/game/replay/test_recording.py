"""Every run that a person plays is stored once, and verifies."""

from pathlib import Path

import pytest

from game.replay.files import read
from game.replay.library import BESTS, RECENT, listed, stored
from game.replay.playback import verify
from game.start import Start
from game.storage.scores import Board
from systems import Movement


def only_replay(*mods):
    (path,) = listed(RECENT, BESTS)
    verify(replay := read(Path(path)), mods)
    return replay


@pytest.mark.parametrize(
    ("leave", "outcome"),
    [
        (lambda game: game.crash(), "crashed"),
        (lambda game: game.do("pause") or game.choose("TITLE"), "running"),
        (lambda game: game.shell.ready(Start("other")), "running"),
        (lambda game: None, "running"),
    ],
    ids=["crashed", "left", "restarted", "closed"],
)
def test_a_run_is_stored_once_however_it_ends(game, leave, outcome):
    game.shell.play(Start("test"))
    game.do("left", "right")
    leave(game)
    game.shell.session.closing.close()
    replay = only_replay()
    assert (replay.result.outcome, replay.result.turns, replay.pilot) == (outcome, 2, "none")


def test_a_won_run_is_stored(game):
    game.shell.play(Start("training", "training"))
    game.fly_well(lambda: False)
    assert only_replay().result.outcome == "won"


def test_a_best_is_kept_for_good_and_its_score_names_it(game):

    game.shell.play(Start("test"))
    game.fly_well(lambda: game.shell.session.run.progress.pods_destroyed)
    game.crash()
    (entry,) = game.scores.top(Board("classic"))
    assert stored(entry.replay).parent.name == BESTS
    assert read(stored(entry.replay)).result.score == entry.score


def test_pauses_dropped_frames_and_a_changed_speed_leave_it_true(game):
    game.shell.play(Start("test"))
    game.shell.press("key:left")
    for dt in (0.003, 2.0, 0.016, 0.0, 0.1, 0.1, 0.07):
        game.frame(dt)
    game.do("pause", "confirm")
    game.shell.options.game_speed = 60
    game.until("Playing")
    game.do("right")
    game.crash()
    assert only_replay().assists.speed == 0.6


def test_a_run_stopped_inside_a_tick_keeps_its_whole_ticks(game, monkeypatch):
    def control_c(self, dt):
        raise KeyboardInterrupt

    game.shell.play(Start("test"))
    game.wait(1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Movement, "process", control_c)
        game.do("left")
    game.shell.session.closing.close()
    replay = only_replay()
    assert (replay.result.ticks, replay.inputs) == (60, "")
    assert "middle of a tick" in replay.cut


def test_a_pilots_run_and_one_never_launched_are_not_stored(open_game):
    game = open_game(pilot="casual")
    game.shell.play(Start("test"))
    game.wait(1)
    game.shell.session.pilot = "none"
    game.shell.ready(Start("test"))
    game.shell.title()
    assert listed(RECENT, BESTS) == []


def test_record_gives_each_later_run_a_file_of_its_own(game, tmp_path):
    game.shell.session.recordings.record_to = tmp_path / "run.json"
    for seed in ("one", "two"):
        game.shell.play(Start(seed))
        game.frame()
    game.shell.title()
    assert [read(tmp_path / name).seed for name in ("run.json", "run-2.json")] == ["one", "two"]


def test_a_folder_that_cannot_be_written_is_said_and_costs_no_score(game, home):
    (home / "replays").write_text("in the way")
    game.shell.play(Start("test"))
    game.crash()
    assert "The replay was not saved" in " ".join(game.shell.reporter.notices)
    assert game.scores.totals()["runs"] == 1


def choose_an_upgrade(game):
    """Through the shop, which may refuse the sale, and then the map."""
    game.until("ShopScreen")
    game.wait(0.6)
    game.do("right", "confirm")
    game.choose("LAUNCH")
    game.wait(0.6)
    game.do("right")
    game.until("Playing")
    game.wait(0.2)
