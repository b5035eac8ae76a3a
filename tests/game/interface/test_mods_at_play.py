"""Mods' Party games, pilots and achievements, as a player meets them."""

import esper
import pytest

from components import Beacon, Hull, Match, Position, ShipOut, Wrecked
from components.party import ShipTarget
from game.mods.finding import choose_mods
from game.replay.files import read
from game.replay.words import summary
from game.start import Party, ShipStart, Start, one_ship
from game.storage.settings import Settings
from scripts.recipes import FILES
from systems import end_round, find, hurt_ship, ships, teleport, the

FEATS = """
from components import RoundEnded, Turned
from systems import rng

def setup(app):
    app.add_sprite("badge_first_turn", "ww\\nww")
    app.add_achievement("First turn", "Turn.", lambda facts: rng().random() and facts.count(Turned))
    app.add_achievement("two up", "Two rounds.", lambda f: f.count(RoundEnded) == 2, "match")
"""


@pytest.fixture
def hill(write_mod):
    return write_mod(FILES["hill.py"], "hill")


def mods_of(*paths):
    return choose_mods(Settings(), list(map(str, paths)), only_named=True)


def test_the_party_offers_a_mods_game_and_pilots_until_the_mod_is_off(open_game, write_mod, hill):
    game = open_game(mods_of(hill, write_mod(FILES["flock.py"], "flock")))
    game.choose("PARTY")
    game.do("confirm")
    game.go_to("GAME")
    game.do("left")
    game.go_to("PILOT 2")
    game.do("left", "left")
    game.choose("START")
    start = game.shell.session.run.start
    assert (start.game, start.ships[1].pilot, bool(the(Beacon))) == ("hill", "bat", True)

    game = open_game()
    game.choose("PARTY")
    game.do("confirm")
    game.choose("START")
    start = game.shell.session.run.start
    assert (start.game, start.ships[1].pilot) == ("dogfight", "steady")


def test_whoever_holds_the_hill_wins_the_round(start_run, hill):
    run = start_run(hill, mode="hill", players="person,person", party=Party(1, game="hill"))
    [(_, (_, ring))] = esper.get_components(Beacon, Position)
    find(ships()[1], run.module().Reign).ticks = run.module().GOAL - 1
    run.step(180)
    teleport(ships()[1], ring.x, ring.y)
    result = run.fly(3)
    assert (result["mode"], result["outcome"], result["winner"]) == ("hill", "won", 2)


def test_ships_that_crash_together_respawn_and_can_be_hit_again(start_run, hill):
    run = start_run(hill, mode="hill", players="person,person")
    run.step(181)
    for ship in ships():
        hurt_ship(ship=ship, damage=9)
    run.step(60)
    assert all(find(ship, Wrecked) for ship in ships()) and the(Match).phase == "flying"
    run.step(63)
    assert not any(find(ship, Wrecked) for ship in ships()) and len(run.events(ShipOut)) == 2
    assert all(find(ship, Hull).points == 1 for ship in ships())
    assert len(esper.get_component(ShipTarget)) == 2


def test_pilots_make_for_the_hill_and_the_replay_names_the_game(start_run, hill, tmp_path):
    run = start_run(hill, mode="hill", players="expert,person", level="colosseum", record=True)
    run.fly(420)
    assert find(ships()[0], run.module().Reign).ticks
    run.save_replay(tmp_path / "run.json")
    assert summary(read(tmp_path / "run.json")).startswith("hill on seed")


def test_a_game_on_the_swarms_rules_is_won_with_its_third_round(start_run, write_mod):
    mod = write_mod("def setup(app):\n    app.add_party_game('dash', rules='swarm')")
    run = start_run(mod, mode="dash", players="person,person", difficulty="easy")
    while run.outcome == "running":
        end_round()
        run.step()
    assert (run.outcome, len(run.result()["rounds"])) == ("won", 3)


def test_a_misspelt_game_gets_the_nearest_name(start_run, hill):
    with pytest.raises(ValueError, match="did you mean 'hill'"):
        start_run(hill, mode="hil", players="person,person")


def test_an_achievement_is_announced_stored_listed_and_kept_while_its_mod_is_off(
    open_game, write_mod
):
    game = open_game(mods_of(write_mod(FEATS, "feats")))
    game.shell.play(Start("test"))
    game.do("left")
    assert game.shell.ui.notice_icons == {"Achieved: FIRST TURN": "badge_first_turn"}
    game.shell.title("test")
    game.choose("ACHIEVEMENTS")
    earned, locked = game.shell.screen.menu.items[-2:]
    assert (earned.label, earned.dim, locked.dim) == ("FIRST TURN", False, True)

    game = open_game()
    game.choose("ACHIEVEMENTS")
    assert "FIRST TURN" not in game.labels
    assert list(game.scores.achievements()) == ["feats/first turn"]


@pytest.mark.parametrize(
    ("pilot", "ships"), [("mash", one_ship()), ("none", one_ship("arc"))], ids=["pilot", "practice"]
)
def test_only_a_persons_true_run_earns_it(open_game, write_mod, pilot, ships):
    game = open_game(mods_of(write_mod(FEATS, "feats")), pilot)
    game.shell.play(Start("test", ships=ships), marks=["drill"] * bool(ships[0].upgrades))
    game.do("left", "right")
    assert game.shell.session.run.progress.turns and not game.scores.achievements()


@pytest.mark.parametrize(("first", "keys"), [("", ["feats/two up"]), ("hold", [])])
def test_a_match_earns_one_if_a_person_flew_it(open_game, write_mod, first, keys):
    game = open_game(mods_of(write_mod(FEATS, "feats")))
    seats = ShipStart(pilot=first), ShipStart(pilot="hold")
    game.shell.play(Start("test", "dogfight", ships=seats, party=Party(2)))
    driver = game.shell.session.driver
    for _ in driver.fly_until(600):
        if the(Match).phase == "flying":
            hurt_ship(ship=ships()[1], damage=9)
    game.until("MatchResult")
    assert list(game.scores.achievements()) == keys


def test_one_that_fails_is_a_failed_mod_and_the_flight_goes_on(open_game, write_mod):
    mod = write_mod("def setup(app):\n    app.add_achievement('a', 'B.', lambda facts: facts.wno)")
    game = open_game(mods_of(mod))
    game.shell.play(Start("test"))
    game.do("left", "right")
    [failure] = game.shell.session.run.failures
    assert (game.at, failure.line, "did you mean 'won'" in failure.cause) == ("Playing", 2, True)
