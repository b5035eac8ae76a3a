import pytest

from components import Hull, Score, Scrap, Upgrades
from game.mods.mod import mod_at
from game.start import Start, one_ship
from game.storage.scores import Board
from systems import end_run, the
from tests.game.interface.tour import clear_stage

CLEARS_AT_ONCE = """
from components import RunStarted, Stage
from systems import the

def setup(app):
    app.on(RunStarted, lambda event: setattr(the(Stage), "cleared_ticks", 0))
"""


@pytest.fixture
def raid(game):
    """In the first shop, on hard."""
    game.shell.play(Start("test", "raid", "hard"))
    game.frame()
    the(Score).points, the(Scrap).amount = 4200, 100
    clear_stage(game)
    return game


def go_on(raid):
    raid.wait(0.5)
    raid.do("confirm")
    raid.choose("LAUNCH")
    raid.wait(0.6)
    raid.do("left")
    raid.until("Playing")
    raid.frame()


@pytest.fixture
def choice(game):
    """At the first edition's first choice of upgrades."""
    game.shell.play(Start("test", "raid", edition=1))
    clear_stage(game, "Choice")
    return game


def test_the_choice_ignores_half_a_second_of_input_and_needs_a_confirm(choice):
    raid = choice
    offer = raid.shell.session.run.offer
    raid.wait(0.4)
    raid.do("confirm", "left")
    raid.wait(0.2)
    raid.do("right", "left", "right")
    assert raid.at == "Choice" and all(card.name.upper() in raid.words() for card in offer)
    raid.do("confirm")
    assert (raid.at, raid.shell.session.run.stage_start.stage) == ("Countdown", 1)
    assert the(Upgrades).names == [offer[2].name]


def test_the_shop_is_still_there_after_a_pause(raid):
    raid.wait(0.5)
    raid.do("pause", "confirm")
    raid.until("ShopScreen", 3)


def test_a_raid_is_continued_where_it_was_left_after_a_count_until_it_is_lost(raid, open_game):
    go_on(raid)
    raid.wait(0.5)
    stage, left_at = raid.shell.session.run.stage_start, raid.shell.session.run.progress.ticks
    assert (stage.score, stage.difficulty) == (4200, "hard")
    raid.shell.close()
    for _ in range(2):
        game = open_game()
        game.choose("RAID", "CONTINUE")
        game.until("Countdown")
        run = game.shell.session.run
        assert (run.stage_start, run.progress.ticks) == (stage, left_at)
        assert game.scores.totals()["runs"] == 0
    game.until("Playing")
    game.frame()
    end_run("crashed")
    game.crash()
    assert [
        entry.score for entry in game.scores.top(Board("raid", "hard", edition=2, alert=6))
    ] == [4200]
    assert game.shell.player.raids.saved() == []
    game.do("confirm")
    assert game.shell.session.run.start == Start(
        "test", "raid", "hard", edition=2, alert=6, stage_name="shuttle bay"
    )


def test_two_games_that_continue_one_raid_each_keep_their_result(raid, open_game):
    go_on(raid)
    raid.shell.close()
    games = [open_game(), open_game()]
    for game in games:
        game.choose("RAID", "CONTINUE")
    for game in games:
        game.until("Playing")
        game.frame()
        end_run("crashed")
        game.frame()
    assert game.scores.totals()["runs"] == 2


def test_an_assist_stays_on_a_saved_raids_record(raid, open_game):
    go_on(raid)
    raid.shell.options.game_speed = 50
    clear_stage(raid)
    go_on(raid)
    game = open_game()
    game.choose("RAID", "CONTINUE")
    game.until("Countdown")
    assert game.shell.session.attempt.board.league == "assisted"


def test_a_saved_raid_needs_its_own_mods_and_is_discarded_only_when_asked_twice(
    open_game, write_mod
):
    modded = open_game([mod_at(write_mod("def setup(app): pass"))])
    modded.shell.play(Start("test", "raid"))
    modded.wait(0.2)
    modded.shell.close()
    game = open_game()
    game.choose("RAID", "CONTINUE")
    assert "needs the mods" in game.words()
    game.do("other", "confirm")
    assert "CONTINUE" in game.labels
    game.do("other", "down", "confirm")
    assert "CONTINUE" not in game.labels


def test_a_stage_once_reached_can_be_practised_and_neither_ranks_nor_saves(raid):
    go_on(raid)
    names, upgrades = (
        [sector.name.upper() for sector in raid.shell.session.run.route],
        the(Upgrades).names,
    )
    raid.shell.title("test")
    raid.choose("RAID")
    raid.do("right", "other")
    assert [name in raid.labels for name in names[:3]] == [True, True, False]
    saved = raid.shell.player.raids.saved()
    raid.choose(names[1])
    for _ in range(2):
        raid.do("confirm")
        assert (raid.shell.session.run.stage.name.upper(), the(Upgrades).names) == (
            names[1],
            upgrades,
        )
        the(Score).points = 100
        end_run("crashed")
        raid.crash()
        assert "NOT RANKED" in raid.words()
    assert raid.scores.boards() == [] and raid.shell.player.raids.saved() == saved


def test_the_summary_says_what_killed_you_and_a_stray_turn_leaves_it_up(game):
    game.shell.play(Start("test", "raid"))
    game.crash()
    game.do("left")
    words, killer = game.words(), game.shell.session.run.progress.killed_by.upper()
    assert f"KILLED BY {killer}" in words
    assert all(name in words for name in ("TIME", "KILLS", "ACCURACY", "TOP SPEED"))


def test_the_ending_does_not_flash_and_leads_to_the_summary(game, painter, film, flash_meter):
    game.shell.play(Start("test", "raid", stage=len(game.shell.session.run.route) - 1))
    game.frame()
    end_run("won")
    game.wait(8)
    assert game.at == "Ending" and game.scores.totals()["wins"] == 1
    game.shell.painter = painter
    flash_meter(film(game.shell, 75))
    game.shell.painter = None
    game.until("Result", 30)
    assert "HIVE DESTROYED" in game.words()


def test_a_raid_that_was_left_at_the_choice_is_continued_at_the_choice(open_game, write_mod):
    mods = [mod_at(write_mod(CLEARS_AT_ONCE))]
    left = open_game(mods)
    left.shell.play(Start("test", "raid", edition=1))
    left.until("Choice")
    offer = left.shell.session.run.offer
    left.shell.close()
    game = open_game(mods)
    game.choose("RAID", "CONTINUE")
    game.until("Choice")
    assert [each.name for each in game.shell.session.run.offer] == [each.name for each in offer]


def test_continuing_shows_its_progress_and_can_be_called_off(game, monkeypatch):
    game.shell.play(Start("test", "raid"))
    game.wait(1)
    game.shell.title("test")
    monkeypatch.setattr("game.interface.flight.catching_up.WAITING_SLICE", 0)
    game.choose("RAID", "CONTINUE")
    assert "CONTINUING" in game.words()
    game.do("back")
    game.choose("CONTINUE")
    game.until("Countdown")


def test_a_practised_queen_is_not_called_the_end_of_the_hive(game):
    game.shell.play(
        Start("test", "raid", stage=len(game.shell.session.run.route) - 1), marks={"drill"}
    )
    game.frame()
    end_run("won")
    game.wait(3)
    game.do("confirm")
    assert "PRACTICE DONE" in game.words() and "HIVE DESTROYED" not in game.words()


def test_pause_shows_every_upgrade_and_the_hull_that_they_give(game, monkeypatch):
    icons = []
    monkeypatch.setattr(
        "game.interface.flight.loadout.draw_icon", lambda *how, color: icons.append(how[2])
    )
    game.shell.play(Start("test", "raid", stage=1, ships=one_ship("plating", "arc")))
    game.do("pause")
    game.shell.session.run.draw = lambda dt: None
    assert icons == ["up_plating", "up_arc"]
    assert game.sprites().count("hull_icon") == the(Hull).points


def test_a_boss_that_was_met_can_be_practised_alone_whatever_the_next_route(game):
    for boss in ("the lock", "the prism"):
        game.shell.play(Start("test", "raid", stage=3, stage_name=boss))
        game.frame()
        game.shell.title("test")
    game.choose("RAID")
    game.go_to("DART")
    game.do("other")
    assert {"THE LOCK", "THE PRISM"} <= set(game.labels) and "THE WARDEN" not in game.labels
    game.choose("THE PRISM")
    game.do("confirm")
    end_run("won")
    game.crash()
    assert game.shell.session.run.start.alone and "PRACTICE DONE" in game.words()
