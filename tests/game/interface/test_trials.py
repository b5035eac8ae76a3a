"""The Trials, from the title to a medal, and the player's own levels."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from game.levels.codes import code_of
from game.levels.file import parse, read_level
from game.modes.trial import trial_start
from game.mods.mod import mod_at
from game.progress.trials import Bests
from tests.game.interface.driver import fly_turns
from tests.game.levels.maps import EXAMPLE, design

LEVEL = replace(parse(EXAMPLE), name="From a friend")
WASTEFUL = (2, 1), (3, -1), (30, 1)


def best(game, level=LEVEL):
    return Bests(game.shell.player.database).of(level)


def clear(game, turns=LEVEL.line, level=LEVEL):
    game.shell.play(trial_start(level))
    fly_turns(game, turns)
    game.until("TrialCleared", 2)
    game.wait(1.2)


def paste(game, text):
    game.shell.ui.paste = lambda: game.shell.text(text)
    game.choose("PASTE A CODE")


@pytest.fixture
def own(game):
    game.choose("TRIALS")
    game.do("other")
    return game


def test_any_level_is_open_and_a_clear_leads_on_and_shows_on_the_map(game):
    game.choose("TRIALS")
    game.do("up")
    nodes, index = game.shell.screen.nodes, game.shell.screen.menu.index
    game.do("confirm")
    assert game.at == "TrialWaiting" and game.shell.screen.design == nodes[index].design
    game.do("back", "down", "confirm", "confirm")
    fly_turns(game, nodes[0].design.line)
    game.until("TrialCleared", 20)
    game.wait(1.2)
    assert "PERFECT" in game.words() and "NEW BEST" in game.words()
    assert set(game.scores.achievements()) == {"same line"}
    if nodes[1:]:
        game.choose("NEXT LEVEL")
        assert game.shell.screen.design == nodes[1].design
    game.do("back")
    assert game.at == "WorldsPage" and game.shell.screen.medals[0] == "author"


def test_the_best_is_fewest_turns_then_least_time_and_outlives_a_new_name(game, open_game):
    clear(game, WASTEFUL)
    assert best(game).turns == 3 and "Save 1 turn to earn gold" in game.words()
    for turns, kept in ((LEVEL.line, (1, 37)), (WASTEFUL, (1, 37)), ([(28, 1)], (1, 35))):
        clear(game, turns)
        assert best(game) == kept
    game.shell.close()
    again = open_game()
    assert best(again, replace(LEVEL, name="Another", sky="dusk", line=())) == (1, 35)
    assert best(again, replace(LEVEL, facing=1)) is None
    assert not again.shell.player.database.read("SELECT * FROM runs")


@pytest.mark.parametrize(
    ("source", "counts"), [("pass", True), ("app.tune(bullet_speed=999)", False)]
)
def test_with_a_mod_a_clear_counts_only_if_it_changed_nothing(open_game, write_mod, source, counts):
    game = open_game([mod_at(write_mod(f"def setup(app): {source}"))])
    clear(game)
    assert (best(game) is not None) is counts is ("not kept" not in game.words())


def test_a_clear_that_bounced_off_rock_or_that_a_script_flew_earns_nothing(game):
    game.shell.play(trial_start(LEVEL), LEVEL.line)
    game.until("TrialCleared", 2)
    game.shell.options.practice = True
    corridor = design("o.... ..... ..... ..... ...@.")
    clear(game, [(tick, 1) for tick in range(20, 40, 2)], corridor)
    assert best(game) is best(game, corridor) is None


def test_a_turn_after_a_crash_retries_at_once_over_the_last_path(game):
    game.shell.play(trial_start(LEVEL))
    fly_turns(game, [(10, -1)])
    while game.at == "TrialPlaying":
        game.frame()
    game.do("left")
    assert game.at == "TrialCrashed"
    game.wait(0.2)
    game.do("left")
    path = game.shell.router.trials.last_try
    assert game.at == "TrialPlaying" and game.shell.session.run.progress.ticks < 3
    assert (len(path.legs), path.turns) == (2, [pytest.approx(36 + 20j)])
    game.shell.play(trial_start(replace(LEVEL, facing=2)))
    assert game.shell.router.trials.last_try is None


def test_the_hud_has_the_hint_and_the_turns_for_each_medal(game):
    game.shell.play(trial_start(LEVEL))
    assert "TURNS 0 1 2 4" in game.words() and LEVEL.hint in game.words()


def test_the_authors_line_can_be_watched_after_a_clear(game):
    clear(game, WASTEFUL)
    game.choose("AUTHOR'S LINE")
    game.wait(1)
    assert game.at == "Watching" and game.shell.screen.viewer.run.result()["medal"] == "author"
    game.do("back")
    assert game.at == "TrialCleared" and best(game).turns == 3


def test_a_pasted_code_is_kept_once_and_copied_back_the_same(own, home):
    paste(own, "not a code")
    assert "not a share code" in own.words() and not (home / "levels").exists()
    for _ in range(2):
        paste(own, code_of(LEVEL))
    assert list(map(read_level, (home / "levels").iterdir())) == [LEVEL]
    own.shell.ui.copy = (copied := []).append
    own.do("other")
    own.choose("COPY CODE")
    assert copied == [code_of(LEVEL)]


def test_a_pasted_line_that_does_not_clear_its_level_is_left_out(own, home):
    paste(own, code_of(replace(LEVEL, line=((1, -1),))))
    assert list(map(read_level, (home / "levels").iterdir())) == [replace(LEVEL, line=())]


def test_a_level_whose_line_does_not_clear_it_has_no_code(game, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/false.toml").write_text(EXAMPLE.replace("30L", "1R"))
    game.shell.router.trials.leave("my levels")
    game.shell.ui.copy = (copied := []).append
    game.shell.screen.menu.index = game.labels.index("First light")
    game.do("other")
    game.choose("COPY CODE")
    assert not copied and any("does not clear it" in one for one in game.shell.reporter.notices)


def test_deleting_asks_first(own, home):
    paste(own, code_of(LEVEL))
    own.do("other")
    own.choose("DELETE", "GO BACK")
    assert list((home / "levels").iterdir())
    own.choose("DELETE", "DELETE")
    assert own.at == "OwnPage" and LEVEL.name not in own.labels
    assert not list((home / "levels").iterdir())


def test_a_dropped_file_joins_my_levels_and_does_not_end_a_flight(game, tmp_path, home):
    (tmp_path / "a.toml").write_text(EXAMPLE)
    (tmp_path / "b.txt").write_text(code_of(LEVEL))
    (tmp_path / "c.toml").write_text(EXAMPLE.replace("@", "."))
    game.shell.drop(tmp_path / "a.toml")
    assert game.at == "OwnPage" and game.shell.screen.menu.item.label == "First light"
    game.do("confirm", "confirm")
    for name in ("b.txt", "c.toml"):
        game.shell.drop(tmp_path / name)
    assert game.at == "TrialPlaying" and len(list((home / "levels").iterdir())) == 2
    assert any("c.toml: the map has no ship" in one.lower() for one in game.shell.reporter.notices)


def test_a_draft_or_a_bad_file_is_listed_with_its_mistake(game, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/bad.toml").write_bytes(b"\xff")
    (home / "levels/draft.toml").write_text(EXAMPLE.replace("o.", "p."))
    game.choose("TRIALS")
    game.do("other")
    assert "UTF-8" in game.go_to("bad.toml").note
    assert "no pod" in game.go_to("First light").note
    game.choose("First light", "EDIT")
    assert game.at == "Editor"


def test_a_mods_long_pack_follows_the_worlds(open_game, write_mod, tmp_path):
    (tmp_path / "more").mkdir()
    for number in range(10):
        (tmp_path / f"more/{number}.toml").write_text(EXAMPLE.replace("First", f"No. {number}"))
    game = open_game([mod_at(write_mod('def setup(app): app.add_levels("extra", "more")'))])
    game.choose("TRIALS")
    game.go_to("No. 9 light")
    assert "EXTRA 10" in game.words()


@pytest.mark.parametrize("where", ["map", "retry"])
def test_quick_presses_do_not_flash(game, painter, film, flash_meter, where):
    game.choose("TRIALS") if where == "map" else game.shell.play(trial_start(LEVEL))
    game.shell.painter, keys = painter, cycle(["down", "up"] if where == "map" else ["left", "r"])

    def mash(frame):
        if frame % 7 == 0:
            game.shell.press(control := f"key:{next(keys)}")
            game.shell.release(control)

    flash_meter(film(game.shell, 72, mash))
