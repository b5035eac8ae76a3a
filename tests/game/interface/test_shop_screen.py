import pytest

from components import Catalogue, Damage, Scrap, Shop, Upgrades
from components.shop import BUY, SELL
from game.interface.flight.build import BuildPage
from game.interface.shop.keeper import LINE_WIDTH, LINES
from game.interface.shop.view import places
from game.mods.mod import mod_at
from game.replay.playback import verify
from game.start import ShipStart, Start
from resources.font import LARGE
from systems import lose, raise_level, the, upgrade_level
from tests.game.interface.driver import MouseDriver
from tests.game.interface.legibility import Proofreader
from tests.game.interface.tour import clear_stage

RICH = Start("test", "raid", ships=(ShipStart(scrap=500),))
CLEARS_AT_ONCE = """
from components import RunStarted, Stage
from systems import pay_scrap, the

def clear(event):
    the(Stage).cleared_ticks = 60
    pay_scrap(500)

def setup(app):
    app.on(RunStarted, clear)
"""


@pytest.fixture
def shop(game):
    game.shell.play(RICH)
    clear_stage(game)
    game.wait(0.6)
    return game


def reach_shop(game):
    """Under a mod that clears each stage."""
    game.shell.play(Start("test", "raid"))
    game.until("ShopScreen")
    game.wait(0.6)
    return game


def state():
    return the(Shop), the(Scrap), the(Upgrades)


def test_it_ignores_half_a_second_of_input_and_a_turn_never_buys(game):
    game.shell.play(RICH)
    clear_stage(game)
    offers = list(the(Shop).offers)
    game.wait(0.4)
    game.do("confirm", "left")
    game.wait(0.2)
    game.do("right", "left", "right")
    assert the(Scrap).amount == 500
    game.do("confirm")
    assert (game.at, the(Upgrades).names) == ("ShopScreen", [offers[1]])


def test_left_alone_reaches_all_that_can_be_chosen(shop):
    shop.do("confirm")
    seen = set()
    for _ in shop.labels:
        shop.do("left")
        seen.add(shop.shell.screen.menu.item.label)
    assert seen == set(shop.labels) and len(seen) == 8


def test_a_sale_asks_first(shop):
    mouse = MouseDriver(shop.shell)
    name = the(Shop).offers[2]
    mouse.choose(name.upper(), f"SELL {name.upper()}", "GO BACK")
    assert the(Upgrades).names == [name]
    mouse.choose(f"SELL {name.upper()}", "SELL")
    assert (mouse.at, the(Upgrades).names) == ("ShopScreen", [])
    assert "LAUNCH" in mouse.words()


def test_a_refusal_takes_no_tick_and_the_keeper_says_why(shop):
    ticks = shop.shell.session.run.progress.ticks
    shop.choose("REPAIR")
    assert LINES["whole"][0] in shop.words()
    assert shop.shell.session.run.progress.ticks == ticks


def test_a_killed_game_continues_in_the_shop_after_its_last_trade(open_game, write_mod):
    mods = [mod_at(write_mod(CLEARS_AT_ONCE))]
    killed = reach_shop(open_game(mods))
    killed.do("confirm")
    killed.choose("REROLL")
    left = state()
    game = open_game(mods)
    game.choose("RAID", "CONTINUE")
    game.until("ShopScreen")
    assert state() == left and left[0].rerolls == 1 and left[2].names


def test_a_replay_holds_each_trade_and_shows_it_before_it_is_made(open_game, write_mod):
    mods = [mod_at(write_mod(CLEARS_AT_ONCE))]
    game = reach_shop(open_game(mods))
    game.choose("REROLL")
    game.choose(label := game.labels[3])
    replay = game.shell.session.recordings.recorder.replay()
    verify(replay, mods)
    game.shell.replays.open(replay, "")
    game.wait(1.7)
    assert label in game.words() and not the(Upgrades).names
    game.wait(1)
    assert the(Upgrades).names == [label.lower()]


def test_the_keepers_lines_fit():
    assert max(LARGE.width(f'"{line}"') for lines in LINES.values() for line in lines) <= LINE_WIDTH


def test_every_level_of_every_card_and_each_set_can_be_read_whole(shop, monkeypatch):
    """Each family is bought in turn, so that its cards show both of its sets."""
    reader, screen, faults = Proofreader(monkeypatch), shop.shell.screen, set()

    def read(name, choice):
        screen.menu.refresh()
        screen.menu.index = list(places()).index(choice)
        faults.update(f"{name}: {fault}" for fault in reader.faults(shop))

    the(Scrap).amount = 9999
    for family in the(Catalogue).families:
        for name in [name for name, row in the(Catalogue).upgrades.items() if row.family == family]:
            while upgrade_level(name) < the(Catalogue).upgrades[name].levels:
                the(Shop).offers = [name]
                read(name, BUY)
                raise_level(name)
                the(Shop).offers = []
                read(name, SELL + len(the(Upgrades).names) - 1)
        the(Damage).by_source = dict.fromkeys(the(Upgrades).bonuses, 1)
        for tab in range(3):
            BuildPage(screen, shop.shell.session.run, tab).open()
            shop.shell.ui.fade.finish()
            faults.update(f"{family}: {fault}" for fault in reader.faults(shop))
        shop.do("back")
        shop.shell.ui.fade.finish()
        for name in list(the(Upgrades).names):
            lose(name)
    assert the(Catalogue).families and not faults, "\n".join(sorted(faults))


def test_pause_shows_each_slots_numbers_and_the_result_what_did_the_damage(game):
    seat = ShipStart(upgrades=("lance", "lance"), damage={"": 30, "arc": 70})
    game.shell.play(Start("test", "raid", ships=(seat,)))
    game.do("pause")
    game.choose("BUILD")
    assert the(Catalogue).upgrades["lance"].cards[1] in game.words()
    game.do("back", "back")
    game.crash()
    assert "DAMAGE BY ARC 70% 30%" in game.words()
