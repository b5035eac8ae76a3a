"""Locked ships, screens before a run, offers and a Party game's arena, through three whole mods."""

import esper
import pytest

from components import BossFight, Score, Tuning, Upgrades
from game.mods.mod import mod_at
from game.start import Start
from game.storage.stores import Change
from systems import add_score, despawn, offer, ships, the
from tests.game.interface.driver import Driver, MouseDriver, PadDriver
from tests.game.mods.test_ideas import IDEAS

TWINS, CURSES, COURIER = (mod_at(IDEAS / name) for name in ("twin_stars", "curses", "courier"))
TOLL = """
    from game import Text

    def setup(app):
        app.add_screen("toll", lambda screen: [Text("Pay up.")], before="MODE")
"""


def binary(game):
    game.shell.title("test")
    game.choose("RAID")
    return game.go_to("BINARY")


def test_a_ship_is_locked_until_its_mod_says_otherwise(open_game):
    game = open_game([TWINS])
    assert binary(game).note == "TO OPEN: Put out the twin stars, in the second deck."
    game.do("confirm")
    assert game.at == "Hangar" and "LOCKED" in game.words()
    game.shell.player.stores.change("twin_stars", Change({}, {"beaten": True}))
    binary(game)
    game.do("confirm")
    assert game.shell.session.run.start.ships[0].kind == "binary"


@pytest.mark.parametrize("kind", [Driver, PadDriver, MouseDriver])
def test_a_screen_comes_between_the_hangar_and_the_raid(open_game, kind):
    game = open_game([CURSES])
    game.choose("RAID", "DART")
    kind(game.shell).choose("GREED", "FLY")
    add_score(100)
    assert (game.at, the(Score).points, the(Tuning).price_share) == ("Waiting", 120, 1.5)
    game.do("left")
    despawn(ships()[0])
    game.until("Result")
    assert game.shell.player.stores.read("curses")["best"] == {"greed": 120}


def test_several_screens_come_in_turn_and_back_leads_out(open_game, write_mod):
    source = TOLL.replace("MODE", "classic")
    game = open_game([mod_at(write_mod(source, name)) for name in ("a", "b")] + [CURSES])
    game.choose("CLASSIC", "NEXT")
    game.do("back", "back")
    assert game.at == "Title"
    game.choose("CLASSIC", "NEXT", "FLY")
    assert game.at == "Waiting"


def test_a_screen_before_no_mode_is_refused(start_run, write_mod):
    failures = []
    start_run(write_mod(TOLL.replace("MODE", "riad")), on_failure=failures.append)
    assert "before 'riad': did you mean 'raid'" in failures[0]


def test_offers_are_shown_in_turn_and_then_the_shop(open_game):
    game = open_game([CURSES])
    game.shell.play(Start("test", "raid", stage=3))
    offer("lance")
    for boss, _ in esper.get_component(BossFight):
        despawn(boss)
    game.until("Choice")
    game.wait(0.6)
    game.choose("LANCE")
    game.wait(0.6)
    assert "Choose a boon" in game.words()
    boon = game.labels[0]
    game.choose(boon)
    owned = the(Upgrades)
    assert (game.at, owned.names, owned.bonuses) == ("ShopScreen", ["lance"], [boon.lower()])


def test_a_party_game_is_played_in_its_own_arena(open_game):
    game = open_game([COURIER])
    game.choose("PARTY")
    game.do("confirm")
    game.go_to("ARENAS")
    game.do("right")
    game.go_to("GAME")
    game.do("left")
    assert "ITS OWN" in game.words()
    game.choose("START")
    assert game.shell.session.run.match.arena == "Depot"
