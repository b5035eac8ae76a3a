import pytest

from components import Ship, Tuning
from game.input.bindings import DEFAULTS
from game.mods.finding import choose_mods
from game.start import Start
from game.storage.options import OPTIONS, Options
from game.storage.scores import Entry
from game.storage.settings import Settings
from systems import the

DASH = """
def setup(app):
    app.add_action("dash", key="e")
    app.tune(ship_speed=app.setting("pace", 50, "How fast."))
"""


def bind(game, action, control, page="KEYS"):
    if game.at == "Title":
        game.choose("OPTIONS", page)
    game.choose(action)
    game.tap(control)
    return list(game.shell.reporter.notices)[-1]


def test_every_option_changes_at_once_and_is_kept(game, open_game):
    game.choose("OPTIONS")
    for item in [item for item in game.shell.screen.menu.items if item.adjust]:
        game.go_to(item.label)
        game.do("right" if item.value == "AUTO" else "left")
    options = game.shell.options
    assert all(getattr(options, name) != getattr(Options(), name) for name in OPTIONS)
    assert game.shell.session.run.frame.comfort == options.comfort
    assert game.shell.speaker.music_volume == 0.7
    assert open_game().shell.options == options


def test_a_held_key_runs_a_volume_down_and_stops_at_silence(game):
    game.choose("OPTIONS")
    game.shell.press("key:left")
    game.wait(2)
    assert game.shell.options.music == 0


def test_a_new_key_turns_shows_in_prompts_and_is_kept(game, open_game):
    assert bind(game, "TURN LEFT", "key:j") == "J is now TURN LEFT."
    game = open_game()
    game.shell.play(Start("test"))
    game.tap("key:j")
    assert the(Ship).heading == 1 and "J / RIGHT" in game.words()
    game.tap("pad:a")
    assert "LEFT / RIGHT" in game.words()


def test_a_clash_is_explained_and_a_turn_never_loses_its_last_key(game):
    assert bind(game, "PAUSE", "key:a") == "A was TURN LEFT, and is now PAUSE."
    bind(game, "PAUSE", "key:q")
    assert "all that TURN LEFT has" in bind(game, "PAUSE", "key:left")
    game.go_to("TURN LEFT")
    game.do("other")
    assert game.shell.ui.action("key:left") == "left"


def test_no_binding_takes_the_menus_away_and_a_reset_undoes_them_all(game, open_game):
    defaults = game.shell.player.keymap.bindings
    assert "needed in the menus" in bind(game, "SCREENSHOT", "key:enter")
    for control in ("key:enter", "key:up", "key:down"):
        bind(game, "TURN LEFT", control)
    game.choose("RESET TO THE DEFAULTS", "RESET")
    assert game.shell.player.keymap.bindings == open_game().shell.player.keymap.bindings == defaults


def test_start_always_pauses_and_waiting_for_a_button_gives_up(game):
    assert "always pauses" in bind(game, "TURN LEFT", "pad:start", "BUTTONS")
    game.choose("TURN LEFT")
    game.until("Rebinding", 6)


@pytest.fixture
def dash(home):
    (home / "mods").mkdir(parents=True, exist_ok=True)
    (home / "mods" / "dash.py").write_text(DASH)
    return lambda: choose_mods(Settings())


def test_a_mods_action_takes_its_key_and_can_be_rebound(open_game, dash):
    game = open_game(dash())
    assert game.shell.ui.action("key:e") == "dash"
    bind(game, "DASH", "key:j")
    assert open_game(dash()).shell.ui.action("key:j") == "dash"
    plain = open_game()
    assert plain.shell.player.keymap.bindings.keys() == DEFAULTS.keys()
    assert plain.shell.ui.action("key:e") == "right" and not plain.shell.reporter.told


def test_a_mod_is_set_and_switched_off_from_the_menu(open_game, dash):
    game = open_game(dash())
    game.choose("MODS")
    game.go_to("PACE")
    game.do("right")
    assert the(Tuning).ship_speed == 55 and dash()[0].settings == {"pace": 55}
    game.do("confirm")
    game.shell.screen.text("fast")
    game.do("confirm")
    assert "not a whole number" in game.words()
    game.choose("DASH")
    assert game.shell.session.mods == dash() == [] and "PACE" not in game.labels


def test_the_mods_page_shows_why_one_failed(open_game, dash, home):
    (home / "mods" / "dash.py").write_text("def setup(app):\n    1 / 0")
    game = open_game(dash())
    game.choose("MODS")
    item = game.go_to("DASH")
    assert item.value == "FAILED" and "dash.py:2: ZeroDivisionError" in item.note


def test_a_seed_is_spelled_on_the_gamepad(game):
    game.go_to("ENTER A SEED")
    game.tap(*(f"pad:{name}" for name in ("a", "dpright", "a", "a", "x", "dpdown", "a", "start")))
    assert (game.at, game.shell.session.run.start.seed) == ("Title", "bo")


def test_a_score_can_be_flown_again(game):
    game.scores.add(Entry(seed="moss", score=500))
    game.choose("SCORES")
    game.do("other")
    assert (game.at, game.shell.session.run.start.seed) == ("Waiting", "moss")


def test_a_held_key_throws_a_switch_once(game):
    game.choose("OPTIONS")
    game.go_to("HIGH CONTRAST")
    game.shell.press("key:right")
    for _ in range(10):
        game.wait(0.1)
        assert game.shell.options.high_contrast


def test_a_stick_that_leans_on_its_way_down_changes_nothing(game):
    game.choose("OPTIONS")
    game.shell.press("pad:stickdown")
    game.shell.press("pad:stickleft")
    assert game.shell.screen.menu.item.label == "EFFECTS" and game.shell.options == Options()


@pytest.mark.parametrize("keys", [("enter", "escape"), ("n", "x")])
def test_eight_presses_a_second_on_the_title_do_not_flash(game, painter, film, flash_meter, keys):
    game.go_to("OPTIONS")
    game.shell.painter = painter

    def mash(frame):
        if frame % 7 == 0:
            game.shell.press(f"key:{keys[frame % 2]}")

    flash_meter(film(game.shell, 70, mash))


def test_switching_a_mod_on_switches_on_what_it_needs(open_game, dash, home):
    (home / "mods" / "dash.py").write_text("NEEDS = ['ricochet']\ndef setup(app): pass")
    game = open_game()
    game.choose("MODS", "DASH")
    assert (
        [mod.name for mod in game.shell.session.mods]
        == [mod.name for mod in dash()]
        == ["ricochet", "dash"]
    )


def test_the_training_can_be_skipped_where_nothing_can_be_saved(open_game, home):
    home.write_text("a file in the way")
    game = open_game(first_time=True)
    game.choose("SKIP", "CLASSIC")
    assert game.at == "Waiting" and "scores.db" in " ".join(game.shell.reporter.notices)
