"""What the window asks of the desktop that it is on."""

import time
from collections.abc import Callable
from threading import Thread
from typing import Any

import pyglet
from pyglet.display.base import Screen

from game.desktop.key_names import Key

PASTE_TIME = 2.0
"""Seconds after which the answer to a paste is no longer wanted."""


class Backend:
    text_comes_first = False
    """Whether a key's text comes before its press."""
    has_own_loop = False
    """Whether events can be had only from inside `pyglet.app.run`."""

    def __init__(self, window: Any) -> None:
        self.window = window
        self.paste_deadline = 0.0
        self.pasted: str | None = None

    def key(self, symbol: int | None, modifiers: int) -> Key:
        """The key of the press or the release that is being handled."""
        return Key(symbol, symbol)

    def forget_keys(self) -> None:
        """The keys that are down will send no release."""

    def serve_event(self, timeout: float) -> bool:
        """Wait at most this many seconds for an event, and handle it. False if none came."""
        platform: Any = pyglet.app.platform_event_loop
        return bool(platform.step(timeout))

    def monitor(self, last: Screen | None = None) -> Screen:
        """The monitor that the window is on. `last` is where it was, and may save a search."""
        raise NotImplementedError

    def cover(self, monitor: Screen) -> None:
        """The window has just gone to fullscreen, and should lie exactly on this monitor."""

    def before_termination(self, store: Callable[[], None]) -> None:
        """Call `store` if the desktop is about to end the process without unwinding it."""
        raise NotImplementedError

    def request_paste(self) -> None:
        """The text comes later, from `take_paste`: the program that holds it may have stalled."""
        self.pasted, self.paste_deadline = None, time.monotonic() + PASTE_TIME
        self._ask_clipboard()

    def take_paste(self) -> str | None:
        if self.pasted is None:
            return None
        text, self.pasted = self.pasted, None
        return text

    def _ask_clipboard(self) -> None:
        Thread(target=lambda: self._answer(self.window.get_clipboard_text()), daemon=True).start()

    def _answer(self, text: str) -> None:
        if time.monotonic() < self.paste_deadline:
            self.pasted = text
