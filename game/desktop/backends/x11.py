"""Linux: X11, and Wayland through XWayland."""

import ctypes
from collections.abc import Callable
from typing import Any

from pyglet.display.base import Screen
from pyglet.libs.x11 import xlib
from pyglet.window import key

from game.desktop.backends.base import Backend
from game.desktop.backends.x11_drops import X11Drops
from game.desktop.key_names import PC_PLACES, Key

FIRST_KEYCODE = 8
"""A keycode is the scan code plus this."""
GROUP_SHIFT = 13
"""A key event's state holds the number of the layout in use, in the two bits from here."""
LostHandler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)


class X11(Backend):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.current = Key(None, None)
        self.look_up = xlib._lib.XkbKeycodeToKeysym
        self.look_up.argtypes = [ctypes.c_void_p, ctypes.c_ubyte, ctypes.c_int, ctypes.c_int]
        self.look_up.restype = ctypes.c_ulong
        self.text_and_symbol = window._event_text_symbol
        window._event_text_symbol = self._text_and_code
        self.on_other_selection = window._event_handlers[xlib.SelectionNotify]
        window._event_handlers[xlib.SelectionNotify] = self._on_selection
        self.drops = X11Drops(window)

    def key(self, symbol: int | None, modifiers: int) -> Key:
        return self.current if symbol == self.current.code else Key(symbol, symbol)

    def forget_keys(self) -> None:
        # pyglet would take the next press of each of these for a repeat.
        getattr(self.window, "pressed_keys", set()).clear()

    def monitor(self, last: Screen | None = None) -> Screen:
        (left, top), (width, height) = self.window.get_location(), self.window.get_size()
        x, y = left + width // 2, top + height // 2

        def distance(screen: Screen) -> int:
            across = max(screen.x - x, 0, x - (screen.x + screen.width - 1))
            down = max(screen.y - y, 0, y - (screen.y + screen.height - 1))
            return across + down

        # Listing the monitors probes each of them, which can take several frames.
        if last and not distance(last):
            return last
        screens: list[Screen] = self.window.display.get_screens()
        return min(screens, key=distance)

    def before_termination(self, store: Callable[[], None]) -> None:
        """Logging out may end the X server first. Xlib then calls this handler, and exits."""

        def on_server_lost(display: int) -> int:
            store()
            return 0

        self.lost_handler = LostHandler(on_server_lost)
        xlib.XSetIOErrorHandler(ctypes.cast(self.lost_handler, xlib.XIOErrorHandler))

    def _text_and_code(self, event: Any) -> tuple[str | None, int | None]:
        """Gives pyglet a key's code for its symbol, which changes with Shift and the layout."""
        try:
            text, _ = self.text_and_symbol(event)
        except UnicodeDecodeError:
            # Outside a UTF-8 locale, pyglet reads text as ASCII.
            text = None
        keycode, group = event.xkey.keycode, event.xkey.state >> GROUP_SHIFT & 3
        if not keycode:
            return text, None
        display, code = self.window._x_display, key.user_key(keycode)
        # A key that is the same in every layout has a symbol only in the first.
        symbol = self.look_up(display, keycode, group, 0) or self.look_up(display, keycode, 0, 0)
        self.current = Key(code, symbol, PC_PLACES.get(keycode - FIRST_KEYCODE))
        return text, code

    def _ask_clipboard(self) -> None:
        """pyglet's `get_clipboard_text` would spin until the clipboard's owner answers."""
        window, clipboard = self.window, self.window._clipboard_atom
        if window._clipboard_str is not None:
            self._answer(window._clipboard_str)
        else:
            display, utf8 = window._x_display, window._utf8_atom
            xlib.XConvertSelection(display, clipboard, utf8, clipboard, window._window, 0)

    def _on_selection(self, event: Any) -> None:
        window, answer = self.window, event.xselection
        if answer.selection != window._clipboard_atom:
            self.on_other_selection(event)
            if answer.selection == window._xdnd_atoms["XdndSelection"]:
                self.drops.finish()
        elif answer.property:
            utf8 = window._utf8_atom
            data, size, _ = window.get_single_property(answer.requestor, answer.property, utf8)
            self._answer(ctypes.string_at(data, size).decode(errors="replace"))
            xlib.XFree(data)
