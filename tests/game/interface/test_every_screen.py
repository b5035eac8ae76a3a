"""What holds on every screen."""

from contextlib import closing

import pytest

from game.interface.widgets import Box, Overlay, fill, write
from resources.sound.effects import EFFECTS
from tests.game.interface.driver import Driver, MouseDriver, PadDriver, launch
from tests.game.interface.gallery import gallery
from tests.game.interface.legibility import Proofreader
from tests.game.interface.tour import SCREENS, tour


@pytest.fixture
def shell():
    with closing(launch()) as shell:
        yield shell


@pytest.mark.parametrize("large", [False, True])
def test_no_words_overlap_are_cut_or_lack_a_glyph(shell, monkeypatch, large):
    game, reader, faults, seen = Driver(shell), Proofreader(monkeypatch), set(), set()
    shell.options.large_text = large
    for _ in gallery(game):
        seen.add(game.at)
        for shell.device in ("pad", "mouse", "key"):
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


@pytest.mark.parametrize("driver", [Driver, PadDriver, MouseDriver])
def test_one_device_alone_reaches_every_screen_and_each_sound_exists(shell, driver):
    game, sounds = driver(shell), set()
    shell.ui.play_sound = lambda name, pitch: sounds.add(name)
    assert {game.at for _ in tour(game)} >= SCREENS
    assert shell.quitting
    assert sounds and sounds <= EFFECTS.keys()
