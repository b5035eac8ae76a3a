"""Mends pyglet's side of X11's drag and drop.

It crashes on a drag of three types or fewer, and on a drop that holds no file. Nor does it tell
the other program that a drop is over.
"""

from ctypes import byref
from typing import Any

from pyglet.libs.x11 import xlib

LONG_LIST = 1
"""A bit of XdndEnter: the types are in a property, since the message has room for only three."""


class X11Drops:
    def __init__(self, window: Any) -> None:
        self.window = window
        self.pyglets_enter, self.pyglets_drop = window._event_drag_enter, window._event_drag_drop
        window._event_drag_enter, window._event_drag_drop = self._on_enter, self._on_drop

    def finish(self) -> None:
        window, event = self.window, xlib.XEvent()
        message, atoms = event.xclient, window._xdnd_atoms
        message.type, message.message_type = xlib.ClientMessage, atoms["XdndFinished"]
        message.window, message.format = window._xdnd_source, 32
        taken = bool(window._xdnd_format)
        message.data.l[:3] = window._window, taken, atoms["XdndActionCopy"] if taken else 0
        xlib.XSendEvent(window._x_display, message.window, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(window._x_display)

    def _on_enter(self, event: Any) -> None:
        window, (source, flags, *types) = self.window, event.xclient.data.l
        if flags & LONG_LIST:
            self.pyglets_enter(event)
        else:
            files = window._xdnd_atoms["text/uri-list"]
            window._xdnd_source, window._xdnd_version = source, flags >> 24
            window._xdnd_format = files if files in types else None

    def _on_drop(self, event: Any) -> None:
        if self.window._xdnd_format:
            self.pyglets_drop(event)
        else:
            self.finish()
