"""How a person's run begins, ends and is ranked."""

import esper
import pytest

from components import EggPod, Hitbox, Progress, Score
from game.interface.widgets import Box
from game.modes import DAILY, today
from game.modes.lessons import SHOOT_AHEAD, lesson
from game.mods.mod import mod_at
from game.start import Start
from game.storage.scores import Board, Entry
from systems import despawn, end_run, spawn_pod, the

CLASSIC = Board("classic")


def stored(game):
    query = "SELECT mode, league, outcome, score FROM runs ORDER BY rowid"
    return [tuple(row) for row in game.shell.player.database.read(query)]


def end_with(game, points, outcome="crashed"):
    game.wait(0.2)
    the(Score).points = points
    end_run(outcome)
    game.crash()


def test_a_run_from_the_menu_is_the_titles_cave_and_waits_for_a_press(game):
    cave = game.shell.session.run.growth[-1]
    game.choose("CLASSIC")
    game.wait(1)
    assert (
        game.shell.session.run.growth[-1] == cave
    ).all() and game.shell.session.run.progress.ticks == 0
    game.do("left")
    assert game.at == "Playing" and game.shell.session.run.progress.turns == 0


def test_leaving_pause_counts_down_before_anything_moves(game):
    game.shell.play(Start("test"))
    game.do("pause", "pause")
    game.wait(1.4)
    assert (game.at, game.shell.session.run.progress.ticks) == ("Countdown", 0)
    game.wait(0.3)
    assert game.at == "Playing"


def test_a_turn_retries_after_a_crash_but_not_the_one_that_was_on_its_way(game):
    game.shell.play(Start("test"))
    game.until("Result")
    game.wait(0.1)
    game.do("left")
    assert game.at == "Result"
    game.wait(0.1)
    game.do("left")
    assert (game.at, game.shell.session.run.start.seed) == ("Playing", "test")
    game.crash()
    game.tap("key:n")
    assert game.at == "Playing" and game.shell.session.run.start.seed != "test"


def test_a_result_is_on_the_disk_in_the_frame_in_which_the_run_ends(game, open_game):
    game.shell.play(Start("test"))
    game.until("Result")
    assert stored(open_game()) == [("classic", "standard", "crashed", 0)]


@pytest.mark.parametrize("leaving", ["RESTART", "TITLE", "QUIT"])
def test_a_run_that_is_left_is_stored_once(game, open_game, leaving):
    game.shell.play(Start("test"))
    game.wait(0.5)
    game.do("pause")
    game.leave(leaving)
    game.shell.close()
    rows = stored(open_game())
    assert rows == [("classic", "standard", "quit", 0)] * (2 if leaving == "RESTART" else 1)


def test_pilots_scripts_and_the_demo_never_enter_the_scores(open_game):
    piloted, game = open_game(pilot="casual"), open_game()
    piloted.shell.play(Start("test"))
    piloted.wait(1)
    piloted.shell.title()
    game.shell.play(Start("test"), turns=[(5, 1)])
    game.crash()
    game.do("back")
    game.wait(21)
    assert game.shell.session.run.progress.ticks > 0
    game.do("confirm")
    assert game.at == "Title" and stored(game) == []


def test_sim_and_shot_leave_the_players_folder_alone(warpbrood, home):
    assert warpbrood("sim", "--mode", "daily").stdout.split()[:2] == ["seed", today()]
    assert warpbrood("shot", "out.png", "--ticks", 2000, "--scale", 1).returncode == 0
    assert not home.exists()


def test_a_result_shows_the_best_and_celebrates_beating_it(game):
    game.scores.add(Entry(seed="other", score=2000))
    game.shell.play(Start("test"))
    end_with(game, 1500)
    assert "BEST 2,000 NO. 2" in game.words()
    game.do("confirm")
    end_with(game, 2500)
    assert "WAS 2,000 NEW PERSONAL BEST" in game.words()


def test_initials_sign_this_score_and_later_ones(game):
    game.shell.play(Start("test"))
    end_with(game, 100)
    game.choose("SIGN")
    game.shell.screen.text("acex")
    game.do("confirm")
    game.choose("RETRY")
    end_with(game, 200)
    assert [entry.initials for entry in game.scores.top(CLASSIC)] == ["ACE", "ACE"]


def test_half_speed_for_a_moment_makes_the_run_assisted(game):
    game.shell.play(Start("test"))
    game.shell.options.game_speed = 50
    game.wait(1)
    assert game.shell.session.run.progress.ticks == 30
    game.shell.options.game_speed = 100
    end_with(game, 100)
    assert stored(game) == [("classic", "assisted", "crashed", 100)]
    assert "ASSISTED" in game.words()


def test_practice_bounces_off_rock_and_ranks_apart(game):
    game.shell.options.practice = True
    game.shell.play(Start("test"))
    for entity, _ in esper.get_component(EggPod):
        esper.remove_component(entity, Hitbox)
    game.wait(12)
    assert game.at == "Playing" and "PRACTICE" in game.words()
    end_with(game, 100, "won")
    assert stored(game) == [("classic", "assisted", "won", 100)]
    assert not game.scores.achievements()


@pytest.mark.parametrize(("body", "league"), [("pass", "modded"), ("1 / 0", "unranked")])
def test_a_modded_run_ranks_apart_and_not_at_all_if_a_mod_failed(
    open_game, write_mod, body, league
):
    game = open_game([mod_at(write_mod(f"def setup(app): {body}"))])
    game.shell.play(Start("test"))
    end_with(game, 100)
    assert stored(game) == [("classic", league, "crashed", 100)]
    assert ("NOT RANKED" in game.words()) == (league == "unranked")


def test_a_reload_takes_a_run_out_of_the_ranking(game):
    game.shell.play(Start("test"))
    game.shell.session.run.reloaded = True
    end_with(game, 100)
    assert game.scores.boards() == []


def test_the_daily_shares_the_first_attempt_only(game):
    copied = []
    game.shell.ui.copy = copied.append
    game.choose("DAILY")
    game.do("confirm")
    end_with(game, 1200)
    game.do("confirm")
    end_with(game, 9000)
    game.choose("SHARE")
    assert copied == [f"Warpbrood Daily {today()}: 1,200 points, 0 pods in 0:00.2, crashed"]
    assert game.scores.streak(today()) == 1


def test_another_days_cave_is_not_the_daily(game):
    game.shell.play(Start("2020-01-01", "daily"))
    end_with(game, 100)
    assert stored(game) == [("classic", "standard", "crashed", 100)]


def test_the_first_launch_offers_the_training_once(open_game):
    game = open_game(first_time=True)
    assert game.labels == ["TRAINING", "SKIP"]
    game.choose("SKIP")
    assert game.labels[:3] == open_game(first_time=True).labels[:3] == ["RAID", "CLASSIC", "DAILY"]


def test_the_training_cannot_be_lost_and_its_words_follow_its_lessons(game):
    game.choose("HOW TO PLAY")
    game.do("confirm", "confirm")
    game.shell.press("key:left")
    game.wait(6)
    assert game.at == "Playing" and "1. TURN" in game.words()
    game.shell.release("key:left")
    game.do("right")
    game.fly_well(lambda: lesson() == SHOOT_AHEAD)
    assert "3. SHOOT AHEAD" in game.words()
    game.fly_well(lambda: False)
    assert game.shell.session.run.outcome == "won"
    assert list(game.scores.achievements()) == ["flight school"] and stored(game) == []


@pytest.mark.parametrize("leaving", ["RESTART", "TITLE", "QUIT"])
def test_a_run_is_not_thrown_away_by_one_choice_or_by_a_doubled_press(game, leaving):
    game.shell.play(Start("test"))
    game.wait(0.5)
    run = game.shell.session.run
    game.do("pause")
    game.choose(leaving)
    assert game.at == "Confirm"
    game.do("confirm")
    assert (game.at, game.shell.session.run, game.shell.quitting) == ("Paused", run, False)
    assert stored(game) == []


def test_a_raid_is_left_without_a_question_since_it_is_saved_but_not_restarted(game):
    game.shell.play(Start("test", "raid"))
    game.wait(0.5)
    game.do("pause")
    game.choose("RESTART")
    assert game.at == "Confirm"
    game.do("back")
    game.choose("TITLE", "RAID")
    assert "CONTINUE" in game.labels


def test_racing_a_replay_that_was_dropped_on_a_run_asks_first(game):
    game.shell.play(Start("test"))
    game.crash()
    replay = game.shell.session.recordings.ended
    game.shell.play(Start("mine"))
    game.wait(0.5)
    game.shell.replays.open(replay, "")
    game.do("other")
    game.choose("RACE IT")
    assert game.at == "Confirm" and len(stored(game)) == 1
    game.choose("RACE")
    assert (game.at, game.shell.session.run.start.seed) == ("Waiting", "test")


def test_the_daily_on_a_title_left_open_past_midnight_is_the_new_days(game, monkeypatch):
    game.go_to("DAILY")
    monkeypatch.setitem(vars(DAILY), "seed_today", lambda: "2031-02-03")
    game.do("confirm")
    assert game.shell.session.run.start.seed == "2031-02-03"


def test_a_run_on_a_slow_machine_says_that_it_is_assisted_and_why(game):
    game.shell.play(Start("test"))
    for _ in range(12):
        game.frame(0.5)
    assert "ASSISTED" in game.words()
    game.crash()
    assert "The machine ran it at" in game.words()


def test_the_count_down_draws_nothing_over_the_cave(game):
    game.shell.play(Start("test"))
    game.do("pause", "pause")
    game.wait(0.7)
    frame = game.shell.session.run.frame
    game.shell.session.run.draw(0.0)
    flight = [len(canvas.take()[0]) for canvas in (frame.sky, frame.world, frame.hud)]
    game.shell.screen.backdrop(0.0)
    sky, *others = (len(canvas.take()[0]) for canvas in (frame.sky, frame.world, frame.hud))
    assert sky > flight[0] and others == flight[1:]


@pytest.mark.parametrize("destroyed", [0, 3])
def test_a_result_shows_a_bright_pod_only_for_each_that_was_destroyed(game, destroyed):
    game.shell.play(Start("test"))
    for pod, _ in esper.get_component(EggPod)[:destroyed]:
        despawn(pod)
    the(Progress).pods_destroyed = destroyed
    game.crash()
    assert game.sprites().count("icon_pod") == destroyed


def test_in_flight_a_notice_turns_faint_over_a_pod(game):
    game.shell.play(Start("test"))
    game.frame()
    frame, screen, box = game.shell.session.run.frame, game.shell.screen, Box(90, 80, 20, 20)
    assert screen.notice_alpha(box) == 1
    spawn_pod(frame.left + 100, frame.bottom + 90)
    game.frame(0.1)
    assert screen.notice_alpha(box) < 0.5
