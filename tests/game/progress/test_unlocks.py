import shutil
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from components import Ship
from game.mods.mod import mod_at
from game.progress.unlocks import EASY, FEATS, Unlocks, raid_start
from game.start import Start
from game.storage.history import counting
from game.storage.home import home
from game.storage.scores import Board
from systems import (
    add_score,
    carve,
    despawn,
    end_run,
    is_rock,
    ship_position,
    spawn_bug,
    spawn_pod,
    the,
)
from systems.parts.elites import make_elite
from tests.game.storage.helpers import FIXTURES

CLEARING = """
from components import RunStarted, Turned, HEADINGS
from systems import carve, ship_position, spawn_pod

def plant(turn):
    at, (x, y) = ship_position(), HEADINGS[turn.heading]
    spawn_pod(at.x + 24 * x, at.y + 24 * y)

def setup(app):
    app.remove_system("SendingWaves")
    app.on(RunStarted, lambda event: carve(ship_position().x + 60, ship_position().y, 90))
    app.on(Turned, plant)
"""


@pytest.fixture
def sure_shots(write_mod):
    """A mod under which every turn kills."""

    return [mod_at(write_mod(CLEARING))]


def turn(game, *sides, gap=8):
    for side in sides:
        game.press(side)
        game.to_tick(game.run.progress.ticks + gap)


def win(game, start, **how):
    game.start(start, **how)
    game.frame()
    add_score(100)
    end_run("won")
    game.frame()


def stored(game, name):
    return game.player.unlocks().counts.get(name, (0, 0))[0]


def test_a_newcomer_has_the_dart_on_easy_and_normal_and_any_mods_ship():
    unlocks = Unlocks()
    assert [ship for ship in ("dart", "a mod's", *FEATS) if unlocks.has_ship(ship)] == [
        "dart",
        "a mod's",
    ]
    assert unlocks.top_rung("dart") == 0


def test_a_win_opens_the_next_rung_for_that_ship_alone_and_each_has_a_board(launch):
    game = launch()
    win(game, raid_start("a", "dart", 0))
    win(game, raid_start("a", "dart", 1))
    win(game, raid_start("a", "rook", EASY))
    unlocks = launch().player.unlocks()
    assert [unlocks.top_rung(ship) for ship in ("dart", "rook")] == [2, 0]
    assert set(game.player.scores.boards()) == {
        Board("raid", edition=2),
        Board("raid", edition=2, alert=1),
        Board("raid", "easy", edition=2, ship="rook"),
    }


@pytest.mark.parametrize(
    "how", ["locked ship", "locked rung", "drill", "rewound", "bounces", "pilot"]
)
def test_practice_opens_nothing(launch, how):
    game = launch()
    game.player.options.practice = how == "bounces"
    start = raid_start("a", "twin" if how == "locked ship" else "dart", 3 * (how == "locked rung"))
    if how == "pilot":
        game.pilot = "hold"
    driver = game.start(start, marks={how} & {"drill", "rewound"})
    spawn_bug("beetle", ship_position().x + 50, ship_position().y)
    if game.attempt:
        game.attempt.tracker.counts.add("pairs")
        game.frame()
    driver.advance(0.1)
    add_score(100)
    end_run("won")
    game.end()
    assert game.player.unlocks() == Unlocks()
    assert all(board.league != "standard" for board in game.player.scores.boards())


def test_a_slowed_win_counts(launch):
    game = launch()
    game.player.options.game_speed = 50
    win(game, raid_start("a", "dart", 0))
    assert game.player.unlocks().top_rung("dart") == 1


def test_the_option_opens_everything_and_takes_it_back(launch):
    game = launch()
    game.player.set("open_everything", True)
    game.player.remember_choice(start := raid_start("a", "twin", 12))
    game.start(start)
    assert game.attempt.board == Board("raid", "hard", edition=2, ship="twin", alert=12)
    assert launch().player.last_choice() == ("twin", 12)
    game.player.set("open_everything", False)
    assert game.player.last_choice() == ("dart", 0)


@pytest.mark.parametrize(
    ("difficulty", "league", "rung", "ships"),
    [
        ("easy", "standard", 0, ["rook"]),
        ("normal", "assisted", 1, ["rook"]),
        ("hard", "standard", 7, ["rook"]),
        ("hard", "unranked", 0, []),
    ],
)
def test_a_win_in_0_1_0_brings_its_unlocks(launch, difficulty, league, rung, ships):
    home().mkdir(parents=True, exist_ok=True)
    path = shutil.copyfile(FIXTURES / "0.1.0/home/scores.db", home() / "scores.db")
    with closing(sqlite3.connect(path)) as sql, sql:
        change = "UPDATE runs SET outcome = 'won', difficulty = ?, league = ? WHERE mode = 'raid'"
        sql.execute(change, (difficulty, league))
    player = launch().player
    assert (player.unlocks().top_rung("dart"), player.unlocks().earned_ships) == (rung, ships)
    assert player.last_choice() == ("dart", EASY)


@pytest.mark.parametrize(
    ("sides", "gap", "counts"),
    [
        (["left", "left"], 8, {"corner kills": 1, "hits in a row": 2}),
        (["left", "right"], 8, {"kills ahead": 1, "pairs": 1, "hits in a row": 2}),
        (["left", "right"], 30, {"pairs": 1, "hits in a row": 2}),
        (["left", "left"], 30, {"hits in a row": 2}),
    ],
)
def test_kills_count_by_the_turns_that_made_them(launch, sure_shots, sides, gap, counts):
    game = launch(sure_shots)
    game.start(Start("a", "raid"))
    turn(game, *sides, gap=gap)
    assert game.attempt.tracker.counts.now == counts


def test_a_miss_ends_a_run_of_hits(launch):
    game = launch()
    game.start(Start("test"))
    carve(ship_position().x + 40, ship_position().y, 80)
    for side, (x, y) in (("left", (20, 20)), ("right", (0, -60)), ("left", (20, 20))):
        spawn_pod(ship_position().x + x, ship_position().y + y)
        turn(game, side)
    assert game.attempt.tracker.counts.now["hits in a row"] == 1


def test_the_other_feats_count_elites_and_speed(launch, sure_shots):
    game = launch(sure_shots)
    game.start(Start("a", "raid"))
    counts, at = game.attempt.tracker.counts.now, ship_position()
    make_elite(elite := spawn_bug("nurse", at.x + 16, at.y - 16), "right")
    game.frame()
    turn(game, "right")
    despawn(elite)
    assert counts["heavy hits"] == 1 and not {"fast kills", "close calls"} & counts.keys()
    the(Ship).speed = 85
    game.frame()
    turn(game, "left")
    assert counts["fast kills"] == 1
    assert {feat.count for feat in FEATS.values()} >= counts.keys()


def test_a_turn_just_short_of_rock_is_a_close_call(launch):
    game = launch()
    game.start(Start("a", "raid"))
    turn(game, "left", "left", gap=1)
    game.until(lambda: is_rock(ship_position().x, ship_position().y + 16))
    assert "close calls" not in game.attempt.tracker.counts.now
    turn(game, "right")
    assert game.attempt.tracker.counts.now["close calls"] == 1


def test_progress_lasts_through_a_save_and_two_games_do_not_count_it_twice(launch, sure_shots):
    game = launch(sure_shots)
    game.start(Start("a", "raid"))
    turn(game, "left", "right")
    game.close()
    games = [launch(sure_shots), launch(sure_shots)]
    assert stored(games[0], "kills ahead") == 1
    save = games[0].player.raids.saved()[0]
    for game in games:
        game.continue_raid(save)
        turn(game, "left", "right")
        end_run("crashed")
        game.frame()
        assert stored(game, "kills ahead") == 2


def test_a_stage_that_has_to_be_flown_again_counts_once(launch, sure_shots):
    game = launch(sure_shots)
    game.start(Start("a", "raid"))
    turn(game, "left", "right")
    game.end()
    game.continue_raid(replace(game.player.raids.saved()[0], recording=b""))
    assert game.run.progress.ticks == 0
    turn(game, "left", "right")
    game.end()
    assert stored(game, "kills ahead") == 1


def test_raids_add_up_to_a_ship_which_is_announced_in_flight(launch, sure_shots):
    game = launch(sure_shots)
    game.player.database.write(*counting("earlier", {"corner kills": FEATS["rook"].goal - 1}))
    game.start(Start("a", "raid"))
    turn(game, "left", "left", gap=16)
    assert game.attempt.unlocking.unshown == ["rook"]
    game.end()
    assert launch().player.unlocks().earned_ships == ["rook"]


def test_a_feat_for_one_raid_does_not_add_up():
    unlocks = Unlocks().with_raid({"hits in a row": 4}).with_raid({"hits in a row": 3})
    assert unlocks.progress(FEATS["miser"]) == 4


def test_the_codex_gains_what_comes_into_view(launch):
    game = launch()
    game.start(Start("a", "raid"))
    at = ship_position()
    game.run.draw(0.0)
    make_elite(spawn_bug("slug", at.x + 30, at.y + 20), "left")
    spawn_bug("mantis", at.x + 700, at.y)
    game.frame()
    met = game.player.unlocks().met
    assert {("bug", "slug"), ("trait", "left")} <= met and ("bug", "mantis") not in met
