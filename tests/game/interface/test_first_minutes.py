"""What a new player is told, and where each press leads, from the training to a first Raid."""

import pytest

from components import EggPod, Generator, Heat, Hull, Scrap, Ship, Shop
from game.interface.flight import tips
from game.interface.widgets.theme import SCREEN
from game.modes.trial import trial_start
from game.start import Start
from resources.font import LARGE
from systems import end_run, ship_position, spawn_pod, stats, the
from systems.physics.tracking import teleport
from systems.raid.objectives import places_of
from systems.raid.scrap import Earnings, pay_scrap
from systems.raid.shelling import spawn_shell
from systems.raid.waves import DECKS, Waves
from systems.seats import current_ship
from tests.game.interface.tour import clear_stage

WORDS = {tip.name: tip.words for tip in tips.TIPS}


@pytest.fixture
def raid(game):
    game.shell.play(Start("test", "raid"))
    game.frame()
    return game


def run_out(game):
    """The tip that is up, or the wait for the next. Returns all that is then said."""
    game.shell.screen.tips.time_left = 0
    return game.words()


def test_one_press_after_the_training_is_an_easy_raid_with_every_tip_to_come(game):
    game.scores.remember(tips.FACT, "scrap hull")
    game.shell.play(Start("training", "training"))
    end_run("won")
    game.crash()
    game.do("confirm")
    start = game.shell.session.run.start
    assert (game.at, start.mode, start.difficulty) == ("Waiting", "raid", "easy")
    game.do("confirm")
    assert game.shell.screen.tips.seen == []


def test_the_whole_training_room_stays_in_view_above_the_lesson(game):
    game.shell.play(Start("training", "training"))
    frame = game.shell.session.run.frame
    game.frame()
    corner = frame.left, frame.bottom
    game.wait(2)
    assert (frame.left, frame.bottom) == corner
    assert all(36 < y - frame.bottom < 170 for _, y in places_of(EggPod))


def overheat():
    the(Ship).speed, the(Heat).level = stats().top_speed, 0.5


def near_generator():
    x, y = min(places_of(Generator))
    teleport(current_ship(), x - 30, y)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("heat", overheat),
        ("shelling", lambda: spawn_shell(ship_position().x, ship_position().y)),
        ("hull", lambda: setattr(the(Hull), "points", 4)),
        ("generator", near_generator),
        ("speed", lambda: setattr(the(Ship), "speed", stats().top_speed - 5)),
        ("scrap", lambda: pay_scrap(1)),
    ],
)
def test_a_tip_waits_for_its_cause(raid, name, cause):
    assert not any(words in run_out(raid) for words in WORDS.values())
    cause()
    raid.frame()
    assert WORDS[name] in run_out(raid)
    assert LARGE.width(WORDS[name]) + tips.ICON_WIDTH < SCREEN.width - 8


def test_a_tip_comes_again_until_it_has_been_up_for_its_whole_time_and_then_never(raid):
    for told, read_out in ((True, False), (True, True), (False, False)):
        pay_scrap(1)
        assert (WORDS["scrap"] in run_out(raid)) == told
        if read_out:
            run_out(raid)
        raid.shell.retry()
    pay_scrap(1)
    the(Earnings).left[0] = 10
    assert WORDS["bonus"] in run_out(raid)


def test_a_pilot_gets_no_tips(open_game):
    game = open_game(pilot="casual")
    game.shell.play(Start("test", "raid"))
    assert game.shell.screen.tips is None


def test_a_bay_says_when_it_is_cleaned_out_and_when_its_bugs_pay_nothing(raid):
    at = ship_position()
    for left, side, rise in ((5, "left", 16), (0.1, "right", 0)):
        the(Earnings).left[0] = left
        spawn_pod(at.x + 16, at.y + rise)
        raid.do(side)
        raid.wait(0.2)
        assert the(Earnings).left[0] < left
        assert ("CLEANED OUT +65 scrap" in raid.words()) == (left < 1)
    assert "SPENT" not in raid.words()
    the(Waves).sent[0.0] = DECKS[0].scoring
    assert raid.words().count("BAY SPENT") == 2


def test_the_shop_opens_on_what_can_be_bought_and_says_what_the_rest_lack(raid):
    clear_stage(raid)
    the(Shop).offers, the(Scrap).amount = ("prow", "domino", "feint", "salvo"), 40
    raid.shell.router.fly(raid.shell.session.driver)
    raid.shell.reporter.notices.clear()
    raid.wait(0.8)
    assert raid.shell.screen.menu.item.label == "DOMINO" and "BUY" in raid.words()
    raid.do("left")
    assert "10 SHORT" in raid.words() and "BUY" not in raid.words()


def test_a_first_death_on_normal_offers_easy(raid):
    end_run("crashed")
    raid.crash()
    raid.choose("WHAT NEXT", "TRY EASY")
    assert raid.shell.session.run.start.difficulty == "easy"
    raid.do("confirm")
    end_run("crashed")
    raid.crash()
    assert "TRY EASY" not in raid.words()


def test_the_title_comes_back_on_the_mode_that_was_chosen(game):
    game.go_to("CLASSIC")
    game.tap("key:n")
    game.do("confirm", "back")
    assert (game.at, game.shell.screen.menu.item.label) == ("Title", "CLASSIC")


def test_a_trial_tells_the_controls_before_its_launch_and_hides_nothing_after(game):
    game.choose("TRIALS")
    design = game.shell.screen.nodes[0].design
    game.shell.play(trial_start(design))
    assert "TO TURN" in game.words()
    game.do("left")
    assert "TO TURN" not in game.words()
    game.shell.router.trials.fly(design)
    assert "TO TURN" in game.words()
    game.do("confirm")
    assert game.at == "TrialPlaying" and "TO TURN" not in game.words()
