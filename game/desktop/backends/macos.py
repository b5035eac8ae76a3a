"""macOS."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet
from pyglet.display.base import Screen
from pyglet.window import key

from game.desktop.backends.base import Backend
from game.desktop.key_names import Key, places

PLACES = places(
    {
        0: "a s d f h g z x c v - b q w e r y t 1 2 3 4 6 5 equal 9 7 minus 8 0 bracketright",
        31: "o u bracketleft i p - l j apostrophe k semicolon backslash comma slash n m period",
        50: "grave",
    }
)
"""By the key codes of macOS. pyglet names the number pad by its codes already."""


class MacOS(Backend):
    text_comes_first = True

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.cocoa = import_module("pyglet.libs.darwin.cocoapy")
        self.application = self.cocoa.ObjCClass("NSApplication").sharedApplication()
        # On an M1, pyglet leaves the loop to Cocoa, because asking for events fails there.
        self.has_own_loop = type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"

    def key(self, symbol: int | None, modifiers: int) -> Key:
        code = self.application.currentEvent().keyCode()
        place = PLACES.get(code)
        # The symbol is None for a key such as é, and with Shift a sign's is another sign's.
        if place and modifiers & key.MOD_SHIFT and not key.A <= (symbol or 0) <= key.Z:
            symbol = None
        return Key(code, symbol, place)

    def serve_event(self, timeout: float) -> bool:
        # Here alone, pyglet's step returns whether it timed out.
        return not super().serve_event(timeout)

    def monitor(self, last: Screen | None = None) -> Screen:
        """Cocoa is asked, since pyglet measures windows and monitors from different corners."""
        native = self.window._nswindow.screen()
        if native is not None:
            name = self.cocoa.get_NSString("NSScreenNumber")
            number = native.deviceDescription().objectForKey_(name).intValue()
            screens: list[Screen] = self.window.display.get_screens()
            for screen in screens:
                if screen.get_display_id() == number:
                    return screen
        unchanged: Screen = self.window.screen
        return unchanged

    def cover(self, monitor: Any) -> None:
        """pyglet's place for the window is right only on monitors that are level with the first."""
        self.window._nswindow.setFrameOrigin_(monitor.get_nsscreen().frame().origin)

    def before_termination(self, store: Callable[[], None]) -> None:
        """Cmd-Q, the Dock's Quit and logging out all post this notification, and then exit."""
        cocoa = self.cocoa
        self.observer_class = cocoa.ObjCSubclass("NSObject", "WarpbroodObserver")

        def terminating_(observer: object, notification: object) -> None:
            store()

        self.observer_class.method("v@")(terminating_)
        self.observer = cocoa.ObjCClass("WarpbroodObserver").alloc().init()
        centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
        centre.addObserver_selector_name_object_(
            self.observer,
            cocoa.get_selector("terminating:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )
