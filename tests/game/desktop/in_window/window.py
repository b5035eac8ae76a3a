import subprocess
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
from pyglet.libs.x11 import xlib

from components import Ship
from game.start import Start
from systems import the
from tests.game.desktop.rig import Rig
from tests.game.interface.driver import launch


def test_the_mouse_alone_changes_an_option_flies_pauses_and_quits(open_rig):
    rig = open_rig((1000, 700))

    def click(*labels):
        for label in labels:
            rig.wait(0.5)
            rig.click(*rig.place_of(label))

    click("SKIP", "OPTIONS", "MUSIC left")
    assert rig.shell.options.music == 70
    rig.click(200, 120, 3)
    click("CLASSIC")
    for button in (1, 1, 3, 3):
        rig.click(200, 120, button)
    assert (rig.turns(), the(Ship).heading) == (3, 7)
    rig.click(200, 120, 2)
    click("QUIT")
    if rig.at == "Confirm":
        click(rig.labels[-1])
    assert rig.window.loop.stopped


@pytest.mark.parametrize("focus_comes_first", [True, False])
def test_the_click_that_gives_the_focus_chooses_nothing(rig, focus_comes_first):
    rig.lose_focus()
    rig.wait(0.5)
    paused, place = rig.shell.screen, rig.place_of("OPTIONS")
    if focus_comes_first:
        rig.x("windowfocus", "WINDOW")
        rig.frame()
    rig.click(*place)
    assert rig.shell.screen is paused
    rig.wait(0.6)
    rig.click(*place)
    assert rig.at == "OptionsPage"


def test_a_window_that_opens_under_the_pointer_does_not_pause():
    subprocess.run(["xdotool", "mousemove", "50", "50"], check=True)
    with closing(launch()) as shell:
        shell.play(Start("test"))
        with closing(Rig(shell)) as rig:
            rig.frame()
            assert rig.at == "Playing"


def test_minimising_pauses_and_a_still_screen_is_seldom_drawn(rig):
    rig.x("windowunmap", "WINDOW")
    assert rig.at == "Paused"
    rig.x("windowmap", "WINDOW")
    rig.focus()
    rig.wait(1)
    rig.window.uncapped, drawn = False, []
    rig.window.draw = drawn.append
    for _ in range(20):
        rig.frame(1 / 40)
    assert 1 <= len(drawn) <= 3
    drawn.clear()
    rig.do("down")
    rig.frame()
    assert len(drawn) == 2


def assert_sharp(rig, size, scale):
    """Whole canvas pixels, in the middle of the window, with black bars round them."""
    pixels = np.array(rig.picture())
    assert pixels.shape[1::-1] == size
    top, left = (size[1] - 180 * scale + 1) // 2, (size[0] - 320 * scale) // 2
    shown = pixels[top : top + 180 * scale, left : left + 320 * scale]
    assert (shown == np.array(rig.window.painter.snapshot(scale))).all()
    assert pixels.sum() == shown.sum()


def test_the_picture_stays_sharp_through_resizes_and_fullscreen(open_rig, home):
    rig = open_rig()
    rig.x("windowsize", "WINDOW", 1001, 600)
    assert_sharp(rig, (1001, 600), 3)
    for size, scale in [((1920, 1080), 6), ((1001, 600), 3)] * 2:
        rig.x("key", "F11" if scale == 6 else "alt+Return")
        rig.frame()
        rig.focus()
        assert_sharp(rig, size, scale)
        assert f"fullscreen = {str(scale == 6).lower()}" in (home / "settings.toml").read_text()
    rig.shell.player.set("scale", 2)
    rig.frame()
    assert_sharp(rig, (640, 360), 2)


def test_a_game_that_was_left_in_fullscreen_opens_so(open_rig, home):
    home.mkdir()
    (home / "settings.toml").write_text("[window]\nfullscreen = true")
    assert_sharp(open_rig(None), (1920, 1080), 6)


def test_a_hidpi_screen_gets_real_pixels_and_a_window_that_fits(open_rig, monkeypatch):
    monkeypatch.setattr(xlib, "XResourceManagerString", lambda display: b"Xft.dpi: 192\n")
    rig = open_rig(None)
    assert rig.window.screen.get_dpi() == 192
    assert_sharp(rig, (1280, 720), 4)
    rig.wait(0.5)
    rig.click(*rig.place_of("SKIP"))
    assert "CLASSIC" in rig.labels


def test_text_is_typed_after_a_change_to_fullscreen(at_seed):
    rig = at_seed
    rig.x("key", "F11")
    rig.frame()
    rig.x("key", "Return", "type", "Ab")
    assert rig.shell.screen.value == "Ab"


def test_the_pace_and_fullscreen_follow_the_window_to_another_monitor(open_rig, monkeypatch):
    from pyglet.display import get_display
    from pyglet.display.xlib import XlibScreen

    def monitor(x, width, height, rate):
        screen = XlibScreen(get_display(), x, 0, width, height)
        screen.get_mode, screen.is_primary = lambda: SimpleNamespace(rate=rate), not x
        return screen

    monitors = [monitor(0, 1280, 1080, 60), monitor(1280, 640, 400, 144)]
    monkeypatch.setattr(get_display(), "get_screens", lambda: monitors)
    rig = open_rig()

    def pace():
        rig.wait(1)
        rig.window.uncapped = rig.window.idling = False
        return round(1 / rig.window.period())

    assert pace() == 60
    rig.x("windowmove", "WINDOW", 1400, 100)
    assert pace() == 144
    rig.x("key", "F11")
    assert_sharp(rig, (640, 400), 2)
    assert rig.window.get_location() == (1280, 0)
    rig.x("key", "F11")
    assert_sharp(rig, (320, 180), 1)
    assert (rig.window.get_location(), pace()) == ((1400, 100), 144)
