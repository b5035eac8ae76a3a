"""The game is fed by pyglet's own Cocoa code. Only Cocoa itself is a stand-in."""

import sys
import unicodedata
from contextlib import nullcontext
from functools import partial
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from game.desktop import opening_gl
from game.start import Start
from tests.game.desktop.foreign import function, table

with opening_gl():
    from pyglet.window import BaseWindow, key

    from game.desktop.backends.macos import PLACES, MacOS
    from game.desktop.placement import Placement, window_size

VIEW, TEXT_VIEW = "window/cocoa/pyglet_view.py", "window/cocoa/pyglet_textview.py"
WINDOW = "window/cocoa/__init__.py"
QUARTZ = table("libs/darwin/quartzkey.py", key=key)


@pytest.fixture
def cocoa(monkeypatch):
    stand_in = MagicMock(cfstring_to_string=str)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", stand_in)
    return stand_in


class Mac:
    """A Mac's keyboard, on the real window."""

    def __init__(self, rig, cocoa):
        self.rig, self.window = rig, rig.window
        self.backend = self.window.backend = self.window.keys.backend = MacOS(self.window)
        self.backend.serve_event = lambda timeout: False
        tables = {"keymap": QUARTZ.keymap, "charmap": QUARTZ.charmap, "cocoapy": cocoa}
        names = {
            "getSymbol": function(VIEW, "getSymbol", **tables),
            "getModifiers": lambda event: event.modifiers,
        }
        self.view = MagicMock(_window=self.window)
        self.view.keyDown_ = partial(function(VIEW, "keyDown_", **names), self.view)
        self.view.keyUp_ = partial(function(VIEW, "keyUp_", **names), self.view)
        insert = function(TEXT_VIEW, "insertText_", cfstring_to_string=str, unicodedata=unicodedata)
        self.text_view = text_view = MagicMock(_window=self.window, nextResponder=lambda: self.view)
        text_view.performKeyEquivalent_ = lambda event: False
        text_view.interpretKeyEvents_ = lambda event: insert(text_view, event.text)

    def event(self, name, typed, modifiers):
        event = MagicMock(modifiers=modifiers, text="" if modifiers & key.MOD_COMMAND else typed)
        event.keyCode.return_value = getattr(QUARTZ, f"QZ_{name}")
        event.charactersIgnoringModifiers.return_value = typed
        event.isARepeat.return_value = False
        self.backend.application.currentEvent.return_value = event
        return event

    def down(self, name, typed="", modifiers=0):
        key_down = function(TEXT_VIEW, "keyDown_", NSArray=MagicMock(arrayWithObject_=lambda e: e))
        key_down(self.text_view, self.event(name, typed, modifiers))

    def up(self, name, typed="", modifiers=0):
        self.view.keyUp_(self.event(name, typed, modifiers))

    def tap(self, *how):
        self.down(*how)
        self.up(*how)


def test_our_places_agree_with_pyglets_key_codes():
    renamed = {"equal": "EQUALS", "apostrophe": "QUOTE", "grave": "BACKQUOTE"}
    renamed |= {"bracketleft": "LEFTBRACKET", "bracketright": "RIGHTBRACKET"}
    for code, name in PLACES.items():
        assert (
            getattr(QUARTZ, f"QZ_{renamed.get(name, name.upper() if name[1:] else name)}") == code
        )


def test_a_key_with_no_symbol_neither_sticks_nor_switches_fullscreen(rig, cocoa):
    mac = Mac(rig, cocoa)
    mac.down("LEFT")
    mac.tap("2", "é")
    mac.down("SEMICOLON", "§")
    mac.up("LEFT")
    mac.up("SEMICOLON", "§")
    assert (rig.turns(30), rig.shell.options.fullscreen) == (1, False)


def test_a_russian_layout_turns_and_pauses(rig, cocoa):
    mac = Mac(rig, cocoa)
    mac.down("a", "ф")
    mac.down("d", "в")
    mac.up("a", "ф")
    mac.up("d", "в".upper(), key.MOD_SHIFT)
    assert rig.turns(30) == 2
    mac.tap("p", "з")
    assert rig.at == "Paused"


def test_shift_does_not_rename_a_sign(rig, cocoa):
    rig.shell.player.keymap.add("left", "key:comma")
    Mac(rig, cocoa).tap("COMMA", "<", key.MOD_SHIFT)
    assert rig.turns(30) == 1


def test_a_key_that_is_let_go_under_command_does_not_stick(rig, cocoa):
    """Cocoa sends no release for it."""
    mac = Mac(rig, cocoa)
    mac.down("LEFT")
    mac.view.keyDown_(mac.event("LCOMMAND", "", key.MOD_COMMAND))
    mac.down("d", "d", key.MOD_COMMAND)
    mac.up("LCOMMAND")
    assert rig.turns(30) == 1


@pytest.mark.parametrize(("opener", "typed"), [("RETURN", "\r"), ("SPACE", " ")])
def test_a_seed_keeps_its_first_letter_though_text_comes_before_its_press(
    at_seed, cocoa, opener, typed
):
    mac = Mac(at_seed, cocoa)
    mac.down(opener, typed)
    mac.tap("a", "a")
    mac.up(opener, typed)
    mac.tap("b", "b")
    mac.tap("c", "c")
    assert at_seed.shell.screen.value == "abc"


def test_ten_tenths_of_a_scroll_are_one_press(rig):
    presses = []
    rig.shell.press = lambda control, pad: presses.append(control)
    names = {
        "getMousePosition": lambda *_: (0, 0),
        "getMouseDelta": function(VIEW, "getMouseDelta"),
    }
    scroll = partial(function(VIEW, "scrollWheel_", **names), MagicMock(_window=rig.window))
    for amount, count in [(0.1, 10), (0.0, 3), (-0.25, 8)]:
        for _ in range(count):
            scroll(SimpleNamespace(deltaX=lambda: 0.0, deltaY=lambda amount=amount: amount))
    assert presses == ["mouse:down", "mouse:up", "mouse:up"]


def test_all_the_events_that_wait_are_served_though_a_step_handles_one(rig, cocoa, monkeypatch):
    waiting, handled = [MagicMock() for _ in range(30)], []
    platform = MagicMock()
    platform.NSApp.nextEventMatchingMask_untilDate_inMode_dequeue_.side_effect = [*waiting, None]
    platform.NSApp.sendEvent_ = handled.append
    names = {"AutoReleasePool": nullcontext, "NSDate": MagicMock(), "cocoapy": cocoa}
    step = partial(function("app/cocoa.py", "step", **names), platform)
    with monkeypatch.context() as patch:
        patch.setattr(pyglet.app.platform_event_loop, "step", step)
        rig.window.loop.backend = MacOS(rig.window)
        rig.window.loop.wait()
    assert handled == waiting


@pytest.mark.parametrize("fails", [False, True])
def test_on_an_m1_frames_run_from_cocoas_timer_and_an_error_ends_the_loop(
    rig, cocoa, monkeypatch, fails
):
    class CocoaAlternateEventLoop(pyglet.app.EventLoop):
        def run(self, interval):
            """Whatever `idle` raises would be lost."""
            for _ in range(10_000):
                self.idle()
                if self.has_exit:
                    return
            pytest.fail("the loop goes on")

    monkeypatch.setattr(pyglet.app, "event_loop", CocoaAlternateEventLoop())
    window, shown = rig.window, []
    window.backend = window.loop.backend = MacOS(window)
    window.frames_left = 3
    rig.shell.show = lambda dt: shown.append(dt) or (fails and 1 / 0)
    with pytest.raises(ZeroDivisionError) if fails else nullcontext():
        window.run()
    assert (len(shown), window.closed) == (1 if fails else 3, True)


def test_cmd_q_stores_the_run_before_cocoa_exits(rig, cocoa):
    rig.shell.play(Start("quit"))
    rig.do("left")
    methods = {}
    cocoa.get_selector = cocoa.get_NSString = str
    cocoa.ObjCSubclass().method = lambda encoding: (
        lambda method: methods.update({method.__name__.replace("_", ":"): method})
    )
    centre = cocoa.ObjCClass().defaultCenter()

    def terminate(timeout):
        observer, selector, name, _ = centre.addObserver_selector_name_object_.call_args.args
        assert name == "NSApplicationWillTerminateNotification"
        methods[selector](observer, None)
        stored.append(rig.stored_runs())

    stored, rig.window.backend = [], MacOS(rig.window)
    rig.window.loop.backend = SimpleNamespace(has_own_loop=False, serve_event=terminate)
    rig.window.run()
    assert stored == [1]


def retina_monitor(number, x, y, width, height, rate):
    """pyglet measures a Mac's monitors in points."""
    monitor = MagicMock(x=x, y=y, width=width, height=height, display=None)
    monitor.get_scale.return_value = 2.0
    monitor.get_display_id.return_value = number
    monitor.get_mode().rate = rate
    return monitor


class CocoaWindow(MagicMock):
    """pyglet's own sizing, over a Cocoa that has two pixels to the point."""

    screen = property(lambda self: self._screen)
    fullscreen = property(lambda self: self._fullscreen)

    def _get_child_mock(self, **options):
        return MagicMock(**options)


def cocoa_window(cocoa, monitors, size):
    window = CocoaWindow(_screen=monitors[0], _fullscreen=False, _nswindow=None)
    window._width, window._height = window.get_requested_size.return_value = size
    window.display.get_screens.return_value = monitors
    for monitor in monitors:
        monitor.display = window.display
    window.ctx.info.RENDERER = "Apple M2"

    def rect(x, y, width, height):
        return SimpleNamespace(size=SimpleNamespace(width=width, height=height))

    view, native = window.context._nscontext.view(), MagicMock()
    view.convertRectToBacking_ = lambda r: rect(0, 0, r.size.width * 2, r.size.height * 2)
    view.bounds = lambda: native.alloc().initWithContentRect_styleMask_backing_defer_.call_args[0][
        0
    ]
    cocoa.NSMakeRect = rect
    names = dict.fromkeys(["quartz", "NSColor", "NSArray", "PygletView"], MagicMock())
    names |= dict.fromkeys(["PygletDelegate", "CocoaCanvas", "BaseWindow"], MagicMock())
    names |= {"AutoReleasePool": nullcontext, "PygletWindow": native}
    for name in ("_create", "_recreate", "get_size", "get_framebuffer_size"):
        method = function(WINDOW, name, pyglet=pyglet, cocoapy=cocoa, **names)
        setattr(window, name, partial(method, window))
    for name in ("set_fullscreen", "_set_fullscreen_mode"):
        setattr(window, name, partial(getattr(BaseWindow, name), window))
    window._create()
    return window


def test_a_retina_window_opens_at_full_size_fills_its_own_monitor_and_comes_back(cocoa):
    laptop, desk = (
        retina_monitor(1, 0, 0, 1440, 900, 0),
        retina_monitor(7, 1440, -540, 2560, 1440, 144),
    )
    window = cocoa_window(cocoa, [laptop, desk], window_size(laptop, 0, software=False))
    on_monitor = window._nswindow.screen().deviceDescription().objectForKey_().intValue
    on_monitor.return_value = 1
    placement = Placement(window, MacOS(window))
    assert (window.get_framebuffer_size(), placement.refresh_rate) == ((2560, 1440), 60)

    on_monitor.return_value = 7
    placement.set_fullscreen(True)
    assert (window.get_framebuffer_size(), placement.refresh_rate) == ((5120, 2880), 144)
    window._nswindow.setFrameOrigin_.assert_called_with(desk.get_nsscreen().frame().origin)
    placement.set_fullscreen(False)
    assert window.get_framebuffer_size() == (2560, 1440)
