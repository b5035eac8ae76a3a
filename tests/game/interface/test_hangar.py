"""The hangar, the codex, and what a result suggests."""

from contextlib import closing

import esper
import pytest

from components import Destroyed, Turned
from game.interface.demos.demo import SceneDriver
from game.interface.demos.entries import scene_of
from game.interface.menus.hangar import WINDOW
from game.mods.mod import mod_at
from game.progress.codex import entries_of
from game.progress.unlocks import FEATS
from game.simulation.stages.planning import stock_catalogue
from game.start import Start
from game.storage.history import counting
from game.storage.scores import Entry
from systems import add_score, end_run
from tests.game.interface.driver import MouseDriver
from tests.game.interface.legibility import Proofreader

CATALOGUE = stock_catalogue()
MODS_ROWS = """
from components import Bug, Chase, ShipKind

def setup(app):
    app.add_sprite("blob", "rr\\nrr")
    app.add_ship(ShipKind("barge", "ship", line="Slow."))
    app.add_bug(Bug("blob", "blob", [Chase(10)], line="Oozes.", counter="Shoot it."))
"""


def flown(game):
    start = game.shell.session.run.start
    return start.ships[0].kind, start.difficulty, start.alert


def won(game, **how):
    game.scores.add(Entry(mode="raid", seed="x", score=900, outcome="won", edition=2, **how))


def test_a_newcomer_is_in_a_raid_after_two_presses(game):
    game.do("confirm", "confirm")
    assert game.at == "Waiting" and flown(game) == ("dart", "normal", 0)


def test_a_locked_ship_tells_its_feat_and_neither_it_nor_a_locked_rung_flies(game):
    game.shell.player.database.write(*counting("a", {"corner kills": 3}))
    game.choose("RAID", "ROOK")
    assert f"3 OF {FEATS['rook'].goal}" in game.words() and "left-left" in game.words()
    game.do("left", "up", "confirm")
    assert game.at == "Hangar" and "WIN ON NORMAL FIRST" in game.words()
    assert CATALOGUE.alerts[1].name.upper() in game.words()


def test_the_choice_is_remembered_and_each_ship_has_its_own_rungs(game, open_game):
    won(game, ship="rook", alert=2)
    game.choose("RAID")
    game.do("right", "up", "up")
    assert "BEST 900" in game.words()
    game.do("up", "left")
    assert game.shell.screen.rung == 0
    game.do("right", "confirm")
    assert flown(game) == ("rook", "normal", 3)
    again = open_game()
    again.do("confirm", "confirm")
    assert flown(again) == ("rook", "normal", 3)


def test_the_mouse_picks_a_ship_and_a_rung(game):
    won(game, ship="rook")
    mouse = MouseDriver(game.shell)
    mouse.choose("RAID")
    for label in ("ROOK", "RUNG -1", "FLY"):
        mouse.click(label)
    assert flown(game) == ("rook", "easy", 0)


def test_a_seed_can_be_typed(game):
    game.choose("RAID")
    game.tap("key:n")
    game.shell.text("Fern")
    game.do("confirm", "confirm")
    assert game.shell.session.run.start.seed == "fern"


def test_a_mods_ship_is_open_and_its_bug_is_flown_in_the_codex(open_game, write_mod):
    game = open_game([mod_at(write_mod(MODS_ROWS))])
    game.shell.player.history.meet([("bug", "blob")])
    game.choose("CODEX")
    game.wait(1)
    assert "Oozes. Shoot it." in game.words()
    assert game.shell.screen.demo.driver.run.progress.ticks > 20
    game.do("back")
    game.choose("RAID", "BARGE")
    assert flown(game)[0] == "barge" and game.shell.session.attempt.board.league == "modded"


def test_the_codex_in_a_pause_leaves_the_run_and_no_world_behind(game):
    game.shell.options.open_everything = True
    game.shell.play(Start("test", "raid"))
    game.wait(0.3)
    game.do("pause")
    run, worlds = game.shell.session.run, set(esper.list_worlds())
    before = run.result()
    game.choose("CODEX")
    game.wait(1)
    assert set(esper.list_worlds()) > worlds
    game.do("back")
    assert (run.result(), set(esper.list_worlds())) == (before, worlds)


def test_what_is_unmet_has_no_name_and_no_scene(game):
    game.choose("CODEX")
    game.wait(0.5)
    assert set(game.labels) == {"NOT MET YET"} and not game.shell.screen.demo.driver


def fly(kind, name, ticks):
    driver, events = SceneDriver(scene_of(CATALOGUE, kind, name), [], WINDOW), []
    with closing(driver.run):
        for _ in range(ticks):
            driver.tick()
            events += driver.run.events
        driver.advance(0.0)
        assert driver.run.outcome == "running"
    return [type(event) for event in events]


@pytest.mark.parametrize("ship", CATALOGUE.ships)
def test_in_its_demonstration_each_ship_hits_with_both_turns(ship):
    heard = [kind for kind in fly("ship", ship, 180) if kind in (Turned, Destroyed)]
    assert heard.count(Turned) == 2 and heard[1] is heard[-1] is Destroyed


def test_the_last_entry_of_each_kind_is_flown():
    for kind, name in {entry.kind: entry.name for entry in entries_of(CATALOGUE)}.items():
        fly(kind, name, 5)


def test_every_entry_has_words_and_they_fit(game, monkeypatch):
    game.shell.options.open_everything = game.shell.options.large_text = True
    game.choose("CODEX")
    page, reader = game.shell.screen, Proofreader(monkeypatch)
    game.wait(0.7)
    monkeypatch.setattr(page.demo, "show", lambda dt: None)
    for tab in range(len(page.kinds)):
        page.turn_to(tab)
        for index, entry in enumerate(page.entries):
            page.menu.index = index
            assert entry.line and not reader.faults(game), entry
            assert entry.advice in game.words() and (entry.advice or entry.kind == "ship"), entry


def test_a_win_shows_what_it_opened_and_one_choice_flies_it(game):
    game.do("confirm", "confirm", "confirm")
    add_score(100)
    end_run("won")
    game.wait(3)
    game.do("confirm")
    game.wait(0.5)
    game.shell.reporter.notices.clear()
    assert "Opened: ALERT 1, ROOK." in game.words()
    game.choose("WHAT NEXT")
    assert game.labels == ["ALERT 1", "ROOK", "RATCHET"]
    game.choose("ALERT 1")
    assert flown(game) == ("dart", "normal", 1) and game.shell.session.attempt.opens


def test_a_crash_shows_the_nearest_ship_and_what_this_run_added(game):
    game.shell.player.database.write(*counting("a", {"pairs": 100, "corner kills": 1}))
    game.do("confirm", "confirm", "confirm")
    game.shell.session.attempt.tracker.counts.add("pairs", 7)
    end_run("crashed")
    game.crash()
    assert f"TWIN 107/{FEATS['twin'].goal} +7" in game.words()
