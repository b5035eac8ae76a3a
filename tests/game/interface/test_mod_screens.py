"""Screens that mods add."""

from contextlib import closing
from itertools import cycle

import pytest

from components import Tuning
from game.interface.hot_reload import Watcher
from game.interface.trying_screens import try_screens
from game.mods.finding import EXAMPLES
from game.mods.mod import mod_at
from game.replay.playback import verify
from game.storage import store_file
from game.storage.stores import Change, Stores
from systems import the
from tests.game.interface.driver import Driver, MouseDriver, PadDriver
from tests.game.interface.legibility import Proofreader

PANEL = """
    from components import RunStarted
    from game import *

    def setup(app):
        store = app.store
        app.tune(cave_width=48, cave_height=48, pods=4)
        app.on(RunStarted, lambda event: store.update(runs=store.get("runs", 0) + 1))

        def panel(screen):
            yield Text("Some words, which are too many for one row of the screen to hold.")
            yield Switch("LOUD", store.get("loud"), lambda on: store.update(loud=on))
            sides = "east", "west"
            yield Choice("SIDE", store.get("side"), sides, lambda to: store.update(side=to))
            yield Field("NAME", store.get("name", ""), lambda name: store.update(name=name))
            yield Button("DECK", lambda: screen.open("deck"))
            MORE

        def deck(screen):
            for n in range(5):
                yield Card(f"NO {n}", lambda n=n: store.update(card=n), "A card.", n, icon="pod")
            yield Button("LEAVE", screen.back)

        for name in NAMES:
            app.add_screen(name, panel)
        app.add_screen("deck", deck, listed=False)
"""


@pytest.fixture
def panel(write_mod):
    def write(more="pass", names=("panel",)):
        source = PANEL.replace("MORE", more).replace("NAMES", repr(names))
        return mod_at(write_mod(source, "panel"))

    return write


@pytest.fixture
def outfitter(open_game):
    """The example's shop, with 15 coins."""
    change({}, {"coins": 15})
    game = open_game([mod_at(EXAMPLES / "outfitter.py")])
    game.choose("OUTFITTER")
    return game


def change(old, new):
    with closing(Stores(print, on_disk=True)) as stores:
        stores.change("outfitter", Change(old, new))


def saved(game, mod="panel"):
    game.shell.player.stores.read(mod)
    return store_file.read(mod)


@pytest.mark.parametrize("driver", [Driver, PadDriver, MouseDriver])
def test_each_widget_works_on_each_device_and_only_presses_are_saved(open_game, panel, driver):
    game = driver(open_game([panel()]).shell)
    game.choose("PANEL", "LOUD", "SIDE", "SIDE", "NAME")
    game.shell.text("Ada")
    game.choose("DONE", "DECK")
    game.go_to("NO 2")
    game.do("right", "right")
    game.choose("NO 4", "LEAVE")
    assert saved(game) == {"loud": True, "side": "west", "name": "Ada", "card": 4}
    game.do("back")
    assert game.at == "Title"


def test_many_screens_are_listed_under_one_icon_and_all_is_legible(open_game, panel, monkeypatch):
    game, reader = open_game([panel(names=tuple("abcdefghij"))]), Proofreader(monkeypatch)
    assert "A" not in game.labels
    for label in ("MODS' SCREENS", "J", "DECK"):
        game.choose(label)
        game.wait(0.7)
        assert not reader.faults(game)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("yield Button('X', lambda: 1 / 0)", "ZeroDivisionError"),
        ("yield Button('X', lambda: store.update(x={1}))", "only JSON"),
        ("yield Button('X', lambda: screen.open('dek'))", "did you mean 'deck'?"),
        ("yield Button('X', lambda: screen.start('clasic'))", "did you mean 'classic'?"),
        ("yield Button('X', print())", "no brackets"),
        ("yield Button('X', screen.back())", "only by a press"),
        ("yield Text('X', icon='podd')", "did you mean 'pod'?"),
        ("yield Title('X', color='gould')", "did you mean 'gold'?"),
        ("yield 'X'", "a screen is made of"),
        ("yield Drawing(lambda canvas, seconds: canvas.blob())", "AttributeError"),
    ],
)
def test_a_mistake_fails_the_mod_with_its_line_and_leads_to_the_menu(
    open_game, panel, home, mistake, cause
):
    mod = panel(mistake)
    game = open_game([mod])
    game.choose("PANEL")
    if game.at == "ModPage":
        game.choose("X")
    [failure] = game.shell.session.run.failures
    assert cause in failure.cause and mistake in mod.file.read_text().splitlines()[failure.line - 1]
    assert game.at == "Title" and "PANEL" not in game.labels and not saved(game)


def test_the_check_presses_everything_and_touches_no_file(panel, home):
    failures, stores = try_screens([panel("yield Button('GO', screen.start)")], "panel")
    assert not failures and stores["panel"]["card"] == 4 and stores["panel"]["name"]
    locked = "yield Card('X', lambda: 1 / 0, price=5, enabled=False)"
    [failure], _ = try_screens([panel(locked)], "panel")
    assert "ZeroDivisionError" in failure.cause and not (home / "stores").exists()


def test_a_screen_changes_as_its_mod_is_saved(open_game, panel, monkeypatch):
    monkeypatch.setattr(Watcher, "_watch", lambda *_: None)
    game = open_game([panel()])
    game.choose("PANEL", "LOUD")
    with closing(Watcher(game.shell)) as watcher:
        watcher.apply({panel("yield Button('NEW', lambda: store.update(new=1))").file})
    game.choose("NEW")
    assert saved(game) == {"loud": True, "new": 1}


def test_gear_costs_coins_and_fits_a_later_run_whose_replay_outlives_the_store(outfitter):
    game = outfitter
    game.choose("BARREL", "BARREL", "FUSE", "FLY CLASSIC")
    assert saved(game, "outfitter") == {"coins": 5, "levels": {"barrel": 1}}
    assert the(Tuning).bullet_life == 0.5
    game.shell.retry("test")
    game.fly_well(lambda: game.shell.session.run.progress.pods_destroyed)
    game.shell.session.end()
    assert saved(game, "outfitter")["coins"] == 6
    game.shell.player.stores.reset("outfitter")
    verify(game.shell.session.recordings.ended)


def test_coins_that_a_second_game_has_spent_buy_nothing(outfitter):
    change({"coins": 15}, {"coins": 0})
    outfitter.choose("BARREL", "BARREL")
    assert saved(outfitter, "outfitter") == {"coins": 0}


def test_quick_moves_among_cards_do_not_flash(outfitter, painter, film, flash_meter):
    shell, presses = outfitter.shell, cycle(["key:right", "key:left"])
    shell.painter = painter

    def mash(frame):
        if frame % 7 == 0:
            shell.press(control := next(presses))
            shell.release(control)

    flash_meter(film(shell, 72, mash))
