"""Run by test_window.py, in a process and on a display of their own."""

import subprocess
from contextlib import ExitStack, closing

import numpy as np
import pytest
from pyglet.libs.x11 import xlib

from benchmarks.monkey import monkey
from components import Ship
from game.start import Start
from systems import the
from tests.game.desktop.rig import Rig

from tests.game.desktop.pad import Pad  # isort: skip (pyglet's input needs the window's options first)
from tests.game.interface.driver import launch
from tests.game.interface.tour import SCREENS, tour


@pytest.fixture
def pad(tmp_path, monkeypatch):
    return Pad(tmp_path, monkeypatch)


@pytest.fixture
def open_rig(pad):
    with ExitStack() as stack:

        def start(size=(320, 180)):
            shell = stack.enter_context(closing(launch()))
            shell.title("test")
            return stack.enter_context(closing(Rig(shell, pad, size)))

        yield start


@pytest.fixture
def rig(open_rig):
    """In flight, where nothing can hurt."""
    rig = open_rig()
    rig.plug()
    rig.shell.play(Start("room", "training"))
    return rig


def turns(rig, frames=6):
    for _ in range(frames):
        rig.frame()
    return rig.shell.session.run.progress.turns


@pytest.mark.parametrize("device", ["key", "pad"])
def test_every_screen_is_reached_with_one_device_alone(open_rig, device):
    rig = open_rig()
    rig.device = device
    rig.plug(device == "pad")
    assert {rig.at for _ in tour(rig)} >= SCREENS
    assert rig.shell.quitting and rig.window.closed


def test_the_mouse_alone_changes_an_option_flies_pauses_and_quits(open_rig):
    rig = open_rig((1000, 700))

    def click(label):
        menu = rig.shell.screen.menu
        spot = next(
            spot
            for spot in rig.shell.pointer.spots
            if spot.hover and menu.items[spot.hover.args[0]].label == label
        )
        rig.click(spot.x + 30, spot.y + 4)

    rig.frame()
    for label in ("SKIP", "OPTIONS", "MUSIC"):
        click(label)
    assert rig.shell.options.music == 90
    rig.click(224, 137)
    assert rig.shell.options.music == 80
    for button in (3, 0, 1, 1, 3, 3):
        rig.click(200, 120, button) if button else click("CLASSIC")
    assert (turns(rig), the(Ship).heading) == (3, 7)
    rig.click(200, 120, 2)
    click("QUIT")
    assert rig.window.closed


def test_taps_shorter_than_a_frame_all_count_in_order(rig):
    rig.x("key", "--delay", 0, "Left", "Left", "d", "Left")
    assert (turns(rig, 1), turns(rig), the(Ship).heading) == (1, 4, 2)


def test_a_held_key_repeats_at_the_games_pace_and_not_the_desktops(rig):
    rig.x("keydown", "Left", "sleep", 0.8)
    assert turns(rig, 12) == 1
    rig.shell.options.key_repeat = False
    assert turns(rig, 30) == 1
    rig.shell.options.key_repeat = True
    rig.wait(1)
    rig.x("keyup", "Left")
    assert turns(rig, 30) in (7, 8)


def test_alt_tab_pauses_and_no_key_sticks_or_is_swallowed(rig):
    rig.x("keydown", "Left")
    assert turns(rig) == 1
    rig.x("keydown", "alt")
    rig.leave()
    rig.x("keyup", "Left", "keyup", "alt")
    rig.frame()
    assert rig.at == "Paused"
    rig.focus()
    rig.do("confirm")
    rig.until("Playing")
    assert turns(rig, 30) == 1
    rig.do("left")
    assert turns(rig) == 2


def test_a_window_that_opens_under_the_pointer_does_not_pause(pad):
    subprocess.run(["xdotool", "mousemove", "50", "50"], check=True)
    with closing(launch()) as shell:
        shell.play(Start("test"))
        with closing(Rig(shell, pad)) as rig:
            rig.frame()
            assert rig.at == "Playing"


def test_a_digit_let_go_under_shift_does_not_stick(rig):
    rig.shell.player.keymap.add("left", "key:1")
    rig.x("keydown", 10, "keydown", "shift", "keyup", 10, "keyup", "shift")
    assert turns(rig, 30) == 1
    rig.x("key", 10)
    assert turns(rig) == 2


@pytest.mark.parametrize("layout", ["fr", "dvorak"])
def test_the_keys_where_a_and_d_lie_turn_on_other_layouts(open_rig, layout):
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        rig = open_rig()
        rig.shell.play(Start("room", "training"))
        rig.x("key", 38, 38, 40)
        assert (turns(rig), the(Ship).heading) == (3, 1)
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_a_seed_is_typed_corrected_and_pasted(open_rig):
    rig = open_rig()
    rig.choose("SKIP")
    rig.go_to("ENTER A SEED")
    rig.x("key", "space", "type", "--delay", 0, "Wads, NQx")
    rig.window.set_clipboard_text("é!\n")
    rig.x("key", "BackSpace", "ctrl+v", "Return")
    assert (rig.at, rig.shell.session.run.start.seed) == ("Title", "wads, nqé!")


def test_every_pad_control_turns_its_way(rig):
    for number, control in enumerate(("dp{}", "stick{}", "{}shoulder", "{}trigger")):
        rig.push(control.format("left"))
        assert (turns(rig), the(Ship).heading) == (2 * number + 1, 1)
        rig.push(control.format("right"))
        assert (turns(rig), the(Ship).heading) == (2 * number + 2, 0)


def test_a_stick_has_a_dead_zone_and_one_wobbly_push_is_one_turn(rig):
    rig.push("stickleft", 0.2, 0.45, 0)
    assert turns(rig) == 0
    rig.push("stickleft", 0.55, 0.45, 0.6, 0.35, 0.9, 0.2)
    assert turns(rig) == 1
    rig.shell.options.dead_zone = 20
    rig.frame()
    rig.push("stickleft", 0.25, 0)
    assert turns(rig) == 2


def test_unplugging_the_pad_in_use_pauses_and_it_works_when_it_is_back(rig):
    rig.push("dpleft", 1)
    assert (turns(rig), rig.shell.label("confirm")) == (1, "A")
    rig.plug(False)
    assert (rig.at, rig.shell.label("confirm")) == ("Paused", "ENTER")
    rig.plug()
    rig.push("start")
    rig.until("Playing")
    assert turns(rig, 30) == 1
    rig.push("dpleft")
    assert turns(rig) == 2


def test_unplugging_a_pad_that_is_not_in_use_does_not_pause(rig):
    rig.push("dpleft")
    rig.do("right")
    rig.plug(False)
    assert rig.at == "Playing"


@pytest.mark.parametrize("on", [True, False])
def test_a_crash_rumbles_the_pad_unless_that_is_off(rig, on):
    rig.shell.options.rumble, rumbles = on, []
    rig.shell.play(Start("wall"))
    rig.push("a")
    rig.window.pads.in_use.rumble_play_strong = lambda *how: rumbles.append(how)
    rig.until("Result")
    assert len(rumbles) == on


def test_a_players_mapping_is_used_and_a_bad_line_is_named(open_rig, pad, home):
    pad.guid = "03000000aaaa0000bbbb000000010000"
    home.mkdir()
    lines = [
        f"\ufeff {pad.guid.upper()}, Odd pad, A:b3, b : b2, platform:Linux,",
        "# a comment",
        f"{pad.guid},Odd pad,a:b1,platform:Windows,",
        f"{pad.guid},Odd pad,a:button1",
    ]
    (home / "gamecontrollerdb.txt").write_text("\r\n".join(lines), encoding="utf-8")
    rig = open_rig()
    rig.plug()
    rig.push("y")
    assert rig.at == "Waiting"
    [problem] = rig.shell.reporter.told
    assert "line 4" in problem


def test_minimising_pauses_and_a_still_screen_is_seldom_drawn(rig):
    rig.x("windowunmap", "WINDOW")
    assert rig.at == "Paused"
    rig.window.uncapped, before = False, rig.shell.screen.age
    rig.window.shown_at = float("inf")
    rig.frame()
    assert rig.shell.screen.age == before
    rig.x("windowmap", "WINDOW")
    rig.focus()
    rig.do("down")
    assert rig.shell.screen.age > before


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
    rig.click(60, 128)
    assert "CLASSIC" in rig.labels


def test_random_input_raises_nothing_and_always_leaves_a_way_out(open_rig):
    assert len(monkey(open_rig(), inputs=250, seed=1)) > 4
