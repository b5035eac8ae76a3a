from dataclasses import replace

import pytest

from components import Ship, Tuning
from game.input.bindings import DEFAULTS
from game.input.pad import Pad
from game.modes import CLASSIC
from game.mods.finding import choose_mods
from game.mods.mod import mod_at
from game.names import MAX_SEED, clean_seed
from game.start import Start
from game.storage.scores import Entry
from game.storage.settings import Settings
from game.storage.settings.options import OPTIONS, Options
from systems import the
from tests.game.interface.driver import MouseDriver

DASH = """
def setup(app):
    app.add_action("dash", key="g")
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


def test_a_mods_action_has_its_key_and_can_be_rebound(open_game, dash):
    game = open_game(dash())
    assert game.shell.ui.action("key:g") == "dash"
    bind(game, "DASH", "key:j")
    assert open_game(dash()).shell.ui.action("key:j") == "dash"
    plain = open_game()
    assert plain.shell.player.keymap.bindings.keys() == DEFAULTS.keys()
    assert plain.shell.ui.action("key:j") is None and not plain.shell.reporter.told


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


@pytest.mark.parametrize(
    "seed", ["a\u00a0b", "a\tb", "\U0001f469\u200d\U0001f680", "\u0131", "x" * 200, " Moss\r\n"]
)
def test_a_pasted_seed_is_the_one_that_the_command_line_would_fly(game, seed):
    game.choose("ENTER A SEED")
    game.shell.text(seed)
    game.frame()
    game.do("confirm")
    assert game.shell.session.run.start.seed == clean_seed(seed)


def test_a_pasted_seed_that_is_too_long_is_refused_and_not_cut(game):
    game.choose("ENTER A SEED")
    game.shell.text("x" * (MAX_SEED + 1))
    assert "too long" in game.words() and game.shell.screen.value == ""


def test_prompts_and_bindings_show_the_symbols_of_the_pad_in_use(game):
    game.choose("OPTIONS", "BUTTONS")
    game.shell.press("pad:dpdown", Pad(1, "playstation"))
    words = game.words().split()
    assert {"✕", "○", "L1", "OPTIONS"} <= set(words) and "LB" not in words


def test_the_mouse_turns_tabs_and_pickers(game):
    mouse = MouseDriver(game.shell)
    mouse.frame()
    mouse.choose("OPTIONS")
    before = game.shell.options.music
    mouse.click("MUSIC left")
    mouse.click("ASSISTS")
    mouse.click("GHOST right")
    assert game.shell.options.music < before and game.shell.options.ghost == "expert"


def test_an_older_editions_scores_have_a_board_of_their_own(game, monkeypatch):
    first = CLASSIC.editions[0]
    monkeypatch.setitem(vars(CLASSIC), "editions", (first, replace(first, number=2)))
    game.scores.add(Entry(seed="moss", score=500, edition=1))
    game.choose("SCORES")
    assert "NO SCORES YET" in game.words()
    game.do("right")
    assert "CLASSIC, EDITION 1" in game.words() and "500" in game.words()


@pytest.mark.parametrize("control", ["key:j", "pad:y", "mouse:left", None])
def test_the_opening_ends_by_itself_or_at_any_press_which_chooses_nothing(game, control):
    game.shell.opening()
    game.wait(1)
    assert game.at == "Opening"
    if control:
        game.tap(control)
    else:
        game.until("Title", 15)
    assert game.at == "Title"


def test_a_notice_takes_the_notes_place_and_each_has_its_turn(game):
    game.choose("OPTIONS")
    note = game.shell.screen.menu.item.note
    game.shell.ui.notice("First.", 1)
    game.shell.ui.notice("Second. " * 30 + "The end.", 1)
    said = ""
    while game.shell.reporter.notices:
        said += game.words()
        game.wait(0.5)
    assert "First." in said and "The end." in said and note not in said
    assert note in game.words()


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


def test_the_mouse_reaches_each_of_more_modes_than_the_title_has_room_for(open_game, write_mod):
    source = "def setup(app):\n    for n in range(6): app.add_mode(f'long mode {n}', 'A mod.')"
    mouse = MouseDriver(open_game([mod_at(write_mod(source))]).shell)
    mouse.frame()
    while "LONG MODE 5" not in mouse.words():
        mouse.click("▶")
    mouse.click("LONG MODE 5")
    assert mouse.shell.session.run.start.mode == "long_mode_5"
