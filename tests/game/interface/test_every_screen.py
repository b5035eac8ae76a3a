"""What holds on every screen."""

from contextlib import closing
from itertools import cycle

import pytest

from game.interface.widgets import Box, Overlay, fill, write
from game.start import ShipStart, Start
from resources.sound.effects import EFFECTS
from tests.game.interface.driver import Driver, MouseDriver, PadDriver, launch
from tests.game.interface.gallery import LONG_NOTICE, gallery
from tests.game.interface.legibility import Proofreader
from tests.game.interface.tour import SCREENS, clear_stage, tour

MENUS = SCREENS - {"Opening", "Ending", "Waiting", "Playing", "Countdown", "Watching", "Listening"}
MENUS -= {"TrialWaiting", "TrialPlaying", "TrialCrashed", "TestFlight"}
MENUS -= {"MatchPlaying", "MatchCountdown"}


@pytest.fixture
def shell():
    with closing(launch()) as shell:
        yield shell


@pytest.mark.parametrize("large", [False, True])
def test_no_words_overlap_are_cut_lack_a_glyph_or_lie_under_a_notice(shell, monkeypatch, large):
    game, reader, faults, seen = Driver(shell), Proofreader(monkeypatch), set(), set()
    shell.options.large_text = large
    for _ in gallery(game):
        seen.add(game.at)
        for shell.ui.device, notice in (
            ("pad", ""),
            ("mouse", ""),
            ("key", ""),
            ("key", LONG_NOTICE),
        ):
            shell.reporter.notices = {notice: 1.0} if notice else {}
            faults |= {f"{game.at}: {fault}" for fault in reader.faults(game)}
    assert not faults, "\n".join(sorted(faults))
    assert seen >= SCREENS


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda ui: write(ui, "MORE", 110, 92), "runs into"),
        (lambda ui: write(ui, "MORE", 310, 20), "off the screen"),
        (lambda ui: write(ui, "MUCH MORE", 10, 20, room=20), "cut short"),
        (lambda ui: write(ui, "洞", 10, 20), "lacks a glyph"),
        (lambda ui: fill(ui, Box(110, 80, 50, 50)), "covered"),
        (lambda ui: ui.hud.sprite("pod", 110, 92), "covered"),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(game, monkeypatch, spoil, fault):
    page = Overlay(game.shell.screen)
    page.draw = lambda: (write(page.ui, "WORDS", 100, 90), spoil(page.ui))
    page.open()
    page.ui.fade.finish()
    [found] = Proofreader(monkeypatch).faults(game)
    assert fault in found


@pytest.mark.parametrize("driver", [PadDriver, MouseDriver])
def test_a_pad_or_a_mouse_alone_reaches_every_screen_and_each_sound_exists(shell, driver):
    game, sounds = driver(shell), set()
    shell.ui.play_sound = lambda name, pitch: sounds.add(name)
    assert {game.at for _ in tour(game)} >= SCREENS
    assert shell.quitting
    assert sounds and sounds <= EFFECTS.keys()


@pytest.mark.parametrize("calm", [True, False])
def test_under_reduced_motion_every_menu_stands_still_from_its_first_frame(shell, calm):
    game, moving, seen = Driver(shell), set(), set()
    shell.options.reduced_motion = calm
    for _ in tour(game):
        if game.at in MENUS:
            seen.add(game.at)
            shell.ui.fade.finish()
            if _marks(shell.screen, 0.0) != _marks(shell.screen, 0.3):
                moving.add(game.at)
    assert seen == MENUS and moving == (set() if calm else MENUS)


def _marks(screen, dt):
    frame = screen.show(dt)
    return [canvas.take() for canvas in (frame.sky, frame.world, frame.hud)]


@pytest.mark.parametrize(
    ("labels", "keys", "every"),
    [
        (["OPTIONS"], "enter escape", 7),
        (["SCORES"], "enter escape", 9),
        (["RAID"], "n x", 7),
        (["OPTIONS", "HIGH CONTRAST"], "enter enter", 7),
        (["OPTIONS", "MUSIC"], "tab tab", 7),
        (["HOW TO PLAY", None], "right right", 7),
        (["RAID", None], "right left", 7),
        (["RAID", None], "right right", 16),
        (["CODEX", None], "left right", 16),
        (["CLASSIC"], "enter escape", 8),
        (["PARTY", "seated"], "a a", 6),
        (["PARTY", "seated"], "d d", 6),
        (["pause"], "escape escape", 7),
        (["choice"], "right left", 7),
        (["shop"], "right left", 7),
        (["shop", "REROLL"], "enter enter", 7),
    ],
)
def test_quick_presses_do_not_flash(game, painter, film, flash_meter, labels, keys, every):
    if labels == ["pause"]:
        game.shell.play(Start("test"))
    elif labels == ["choice"]:
        game.shell.play(Start("test", "raid", edition=1))
        clear_stage(game, "Choice")
        game.wait(0.6)
    elif labels[0] == "PARTY":
        game.choose("PARTY")
        game.tap("key:j", "key:l", "key:a", "key:d")
    elif labels[0] == "shop":
        game.shell.play(Start("test", "raid", ships=(ShipStart(scrap=5000),)))
        clear_stage(game)
        game.wait(0.6)
        game.choose(*labels[1:])
    else:
        game.choose(*labels[:-1])
        if labels[-1]:
            game.go_to(labels[-1])
    game.shell.painter, presses = painter, cycle(keys.split())

    def mash(frame):
        if frame % every == 0:
            game.shell.press(control := f"key:{next(presses)}")
            game.shell.release(control)

    flash_meter(film(game.shell, 72, mash))
