"""The game is fed by pyglet's own Win32 code. Only Windows itself is a stand-in."""

import time
from ctypes import c_short
from functools import partial
from threading import Event
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from components import Ship
from game.desktop import opening_gl
from game.start import Start
from systems import the
from tests.game.desktop.foreign import function, table

with opening_gl():
    import arcade
    from pyglet.window import key

    from game.desktop.backends.windows import Windows

WINDOW = "window/win32/__init__.py"
WIN = table("libs/win32/constants.py")
KEYS = table("libs/win32/winkey.py", key=key, **vars(WIN))
EXTENDED = 0x100


class PC:
    """Sends messages to pyglet's window procedure, whose events go to the real window."""

    def __init__(self, rig):
        self.user32 = MagicMock()
        names = {"constants": WIN, "_user32": self.user32, "key": key, "c_short": c_short}
        names |= {"keymap": KEYS.keymap, "chmap": KEYS.chmap, "_motion_map": {}}
        native = MagicMock(dispatch_event=rig.window.dispatch_event, _mouse_x=0, _mouse_y=0)
        native._get_modifiers.return_value = 0
        on_key = partial(function(WINDOW, "_event_key", **names), native)
        messages = WIN.WM_KEYDOWN, WIN.WM_KEYUP, WIN.WM_SYSKEYDOWN, WIN.WM_SYSKEYUP
        native._event_handlers = dict.fromkeys(messages, on_key) | {
            WIN.WM_MOUSEWHEEL: partial(function(WINDOW, "_event_mousewheel", **names), native)
        }
        procedure = function(WINDOW, "_get_window_proc", **names)(native, native._event_handlers)
        self.send = partial(procedure, None)
        self.native = native
        self.backend = rig.window.backend = rig.window.keys.backend = Windows(native)

    def down(self, virtual_key, scan_code):
        self.send(WIN.WM_KEYDOWN, virtual_key, scan_code << 16 | 1)

    def up(self, virtual_key, scan_code):
        self.send(WIN.WM_KEYUP, virtual_key, 3 << 30 | scan_code << 16 | 1)

    def tap(self, *how):
        self.down(*how)
        self.up(*how)


def test_the_number_pad_is_not_the_arrows_whatever_num_lock_does(rig):
    pc = PC(rig)
    rig.shell.player.keymap.add("right", "key:num_4")
    pc.down(WIN.VK_NUMPAD4, 75)
    pc.up(WIN.VK_LEFT, 75)
    pc.tap(WIN.VK_LEFT, 75)
    assert (rig.turns(30), the(Ship).heading) == (2, 6)
    pc.tap(WIN.VK_LEFT, 75 | EXTENDED)
    assert (rig.turns(30), the(Ship).heading) == (3, 7)


def test_a_signs_binding_works_on_a_russian_layout(rig):
    pc = PC(rig)
    rig.shell.player.keymap.add("left", "key:comma")
    pc.user32.MapVirtualKeyW.return_value = ord("\N{CYRILLIC SMALL LETTER BE}")
    pc.tap(WIN.VK_OEM_COMMA, 51)
    assert rig.turns(30) == 1


def test_ten_tenths_of_a_notch_are_one_press(rig):
    pc, presses = PC(rig), []
    rig.shell.press = lambda control, pad: presses.append(control)
    for _ in range(10):
        pc.send(WIN.WM_MOUSEWHEEL, WIN.WHEEL_DELTA // 10 << 16, 0)
    assert presses == ["mouse:up"]
    pc.send(WIN.WM_MOUSEWHEEL, WIN.WHEEL_DELTA << 16, 0)
    assert presses == ["mouse:up"] * 2


@pytest.mark.parametrize("vsync", [True, False])
def test_a_window_gets_the_vsync_that_the_player_chose(rig, monkeypatch, vsync):
    window, intervals = rig.window, []
    monkeypatch.setattr(arcade.Window, "set_vsync", function(WINDOW, "set_vsync", pyglet=pyglet))
    monkeypatch.setattr(window.context, "set_vsync", intervals.append)
    window._always_dwm, window.uncapped, window.applied.vsync = True, False, not vsync
    rig.shell.options.vsync = vsync
    rig.frame()
    assert intervals[-1] == vsync


def test_the_message_queue_is_served_though_a_handle_is_ready_first(rig, monkeypatch):
    served, user32 = [], MagicMock()
    user32.MsgWaitForMultipleObjects.side_effect = [0, 0, 1, 0x102]
    user32.PeekMessageW.side_effect = [1, 0]
    user32.DispatchMessageW = lambda message: served.append("message")
    platform = MagicMock(_wait_objects_n=1, _wait_objects=[(0, lambda: served.append("handle"))])
    names = {"_user32": user32, "constants": WIN, "types": MagicMock(), "ctypes": MagicMock()}
    with monkeypatch.context() as patch:
        step = partial(function("app/win32.py", "step", **names), platform)
        patch.setattr(pyglet.app.platform_event_loop, "step", step)
        rig.window.loop.backend = PC(rig).backend
        rig.window.loop.wait()
    assert served == ["handle", "handle", "message"]


def test_frames_go_on_while_the_window_is_dragged(rig):
    """Windows keeps the loop meanwhile, and calls pyglet's timer."""

    def drag(timeout):
        pyglet.app.event_loop.enter_blocking()
        for _ in range(3):
            pyglet.app.event_loop._blocking_timer()
        during_the_drag.append(len(shown))
        rig.window.loop.stop()

    shown, during_the_drag = [], []
    rig.shell.show = shown.append
    rig.window.loop.backend = SimpleNamespace(has_own_loop=False, serve_event=drag)
    rig.window.run()
    assert during_the_drag == [4]


def test_logging_out_stores_the_run_unless_it_is_called_off(rig):
    rig.shell.play(Start("quit"))
    rig.do("left")
    pc, stored = PC(rig), []

    def log_out(timeout):
        for is_ending in (False, True):
            pc.send(WIN.WM_ENDSESSION, is_ending, 0)
            stored.append(rig.stored_runs())

    rig.window.loop.backend = SimpleNamespace(has_own_loop=False, serve_event=log_out)
    rig.window.run()
    assert stored == [0, 1]


def test_a_paste_waits_for_a_slow_program_without_holding_up_a_frame(at_seed):
    rig, answered = at_seed, Event()
    rig.do("confirm")
    pc, before = PC(rig), rig.shell.screen.value
    pc.native.get_clipboard_text = lambda: answered.wait(30) and "slow"
    pc.native._get_modifiers.return_value = key.MOD_CTRL
    pc.tap(ord("V"), 47)
    rig.frame()
    assert rig.shell.screen.value == before
    deadline = pc.backend.paste_deadline = time.monotonic() + 30
    answered.set()
    while rig.shell.screen.value == before and time.monotonic() < deadline:
        rig.frame()
    assert rig.shell.screen.value == "slow"
