"""Windows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyglet.display.base import Screen

from game.desktop.backends.base import Backend
from game.desktop.key_names import PC_PLACES, Key

KEY_MESSAGES = 0x100, 0x101, 0x104, 0x105
"""WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN and WM_SYSKEYUP."""
WM_ENDSESSION = 0x16

Handler = Callable[[int, int, int], int | None]


class Windows(Backend):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self.scan_code = 0
        """Of the key message that is being handled. Shift comes by another way, and has none."""
        for message in KEY_MESSAGES:
            window._event_handlers[message] = partial(self._on_key, window._event_handlers[message])

    def key(self, symbol: int | None, modifiers: int) -> Key:
        return Key(("scan", self.scan_code or symbol), symbol, PC_PLACES.get(self.scan_code))

    def monitor(self, last: Screen | None = None) -> Screen:
        screen: Screen = self.window.get_window_screen()
        return screen

    def before_termination(self, store: Callable[[], None]) -> None:
        def on_end_session(message: int, is_ending: int, reason: int) -> int:
            if is_ending:
                store()
            return 0

        self.window._event_handlers[WM_ENDSESSION] = on_end_session

    def _on_key(self, handler: Handler, message: int, virtual_key: int, details: int) -> int | None:
        # The ninth bit tells the arrows from the number pad's keys, whose scan codes they share.
        self.scan_code = details >> 16 & 0x1FF
        try:
            return handler(message, virtual_key, details)
        finally:
            self.scan_code = 0
