"""Watching a replay: the ways to it, its controls, and the way back."""

from pathlib import Path

import pytest

from game.interface.replays.watching import LINE
from game.replay import files
from game.replay.files import save
from game.replay.library import SAVED, folder_path, listed
from game.simulation.world_checksum import world_checksum
from game.start import Start

OTHER_RULES = Path(__file__).parents[2] / "fixtures/format-1.json"


@pytest.fixture
def viewer(game, flown):
    game.shell.replays.open(flown, "")
    return game.shell.screen.viewer


def settle(game):
    while game.shell.screen.viewer.target is not None:
        game.frame(0.1)


@pytest.mark.parametrize(
    ("presses", "ticks"),
    [([], 60), (["down"] * 3, 15), (["down"], 30), (["up"], 120), (["up"] * 4, 480)],
)
def test_it_plays_from_a_quarter_to_eight_times_the_speed(game, viewer, presses, ticks):
    game.do("confirm", *presses)
    game.shell.press("key:enter")
    for _ in range(60):
        viewer.run.frame.hit_stop = 0.0
        game.frame()
    assert viewer.tick == ticks


def test_paused_it_steps_a_tick_at_a_time_both_ways(game, viewer):
    game.do("confirm", "right", "right")
    second = world_checksum()
    game.do("right")
    game.wait(0.5)
    assert viewer.tick == 3
    game.do("left")
    settle(game)
    assert (viewer.tick, world_checksum()) == (2, second)


def test_a_click_on_the_timeline_seeks_there(game, viewer):
    game.do("confirm")
    game.shell.point(160, LINE)
    game.tap("mouse:left")
    settle(game)
    assert viewer.tick == pytest.approx(360, abs=3)


def test_a_seek_is_spread_over_frames(game, viewer, monkeypatch):
    monkeypatch.setattr("game.replay.viewer.FIRST_SLICE", 0)
    monkeypatch.setattr("game.replay.viewer.WAITING_SLICE", 0)
    game.do("right")
    game.wait(1)
    assert "SEEKING" in game.words()
    assert 0 < viewer.driver.playback.tick < 20


def test_seeks_through_a_raid_land_on_the_checksums_of_playing_there(open_game, hurry, record):
    sums = {}

    def note(driver):
        if driver.run.progress.ticks in stops:
            sums[driver.run.progress.ticks] = world_checksum()

    stops = 300, 50, 93, 94, 95, 330, 120
    replay = record(Start("test", "raid"), mods=[hurry], ticks=330, each_tick=note)
    assert len(replay.starts) == 3
    game = open_game([hurry])
    game.shell.replays.open(replay, "")
    game.do("confirm")
    for tick in stops:
        game.shell.screen.viewer.seek(tick)
        settle(game)
        game.frame()
        assert world_checksum() == sums[tick]


def test_the_first_editions_choice_is_named_before_it_is_made(open_game, hurry, record):
    replay = record(Start("test", "raid", edition=1), mods=[hurry], ticks=120)
    game = open_game([hurry])
    game.shell.replays.open(replay, "")
    game.wait(2)
    assert f"{replay.starts[1].ships[0].upgrades[0].upper()}: " in game.words()


def test_at_the_end_it_gives_the_result_and_can_begin_again(game, viewer, flown):
    game.do(*["up"] * 3)
    game.wait(2)
    assert f"SCORE {flown.result.score:,}" in game.words()
    game.do("confirm")
    settle(game)
    assert viewer.tick < 60


def test_a_replay_that_strays_stops_and_says_so(game, flown, edited):
    game.shell.replays.open(edited(flown, lambda file: file.update(inputs="70L")), "")
    game.wait(3)
    assert "first differs at tick" in game.words()
    assert game.shell.screen.viewer.tick <= 120


def test_a_replay_from_other_rules_shows_its_result_and_is_not_played(game):
    game.shell.drop(OTHER_RULES)
    assert (game.at, game.labels) == ("ReplayCard", ["SAVE AS"])
    assert "1,200" in game.words() and "other rules" in game.words()


def test_a_file_dropped_in_flight_pauses_the_run_and_leaves_it_as_it_was(game, flown, tmp_path):
    save(tmp_path / "run.json", flown)
    game.shell.play(Start("mine"))
    game.wait(0.5)
    before = world_checksum()
    for _ in range(2):
        game.shell.drop(tmp_path / "run.json")
        game.wait(0.5)
        assert game.at == "Watching"
    game.do("back")
    assert (game.at, world_checksum()) == ("Paused", before)


def test_a_dropped_file_that_is_no_replay_gets_a_notice(game):
    game.shell.drop(Path(__file__).parents[3] / "LICENSE")
    assert game.at == "Title"
    assert "not a Warpbrood replay" in " ".join(game.shell.reporter.notices)


def test_a_run_is_watched_from_its_result_its_score_and_the_replays_screen(game):
    game.shell.play(Start("test"))
    game.fly_well(lambda: game.shell.session.run.progress.pods_destroyed)
    game.crash()
    game.choose("WATCH")
    flown = game.shell.screen.viewer.replay
    game.do("back")
    assert game.at == "Result" and game.shell.session.can_rewind
    game.do("back")
    for page in ("SCORES", "REPLAYS"):
        game.choose(page)
        game.do("confirm")
        assert game.shell.screen.viewer.replay == flown
        game.do("back", "back")


def test_a_replay_is_saved_under_a_typed_name(game, viewer, flown):
    game.do("other")
    game.choose("SAVE AS")
    game.shell.screen.text("Close call")
    game.do("confirm")
    assert files.read(folder_path(SAVED) / "close-call.json") == flown


def test_the_replays_screen_reads_only_the_files_in_view(game, flown, monkeypatch):
    folder_path(SAVED).mkdir(parents=True)
    for number in range(300):
        (folder_path(SAVED) / f"{number}.json").write_bytes(files.encode(flown))
    Path(listed(SAVED)[1]).write_text("junk")
    opened, decode = [], files.decode
    monkeypatch.setattr(files, "decode", lambda data: opened.append(1) or decode(data))
    game.choose("REPLAYS")
    game.do("left")
    assert "300 RUNS" in game.words() and "UNREADABLE" in game.words()
    assert len(opened) < 20


@pytest.mark.parametrize("control", ["key:up", "key:right"], ids=["eight times", "seeking"])
def test_watching_never_flashes(painted_shell, film, flash_meter, flown, control):
    def press(number):
        if number % 4 == 0 and (control == "key:up" or number % 24 == 0):
            painted_shell.press(control if number % 48 or control == "key:up" else "key:left")
            painted_shell.screen.held = None

    painted_shell.title()
    painted_shell.replays.open(flown, "")
    flash_meter(film(painted_shell, 90, press))
