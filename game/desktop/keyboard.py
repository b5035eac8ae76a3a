"""The keyboard: each key is a control that is pressed and released, and none may stick."""

from collections.abc import Callable

from pyglet.window import key

from game.desktop.backends.base import Backend
from game.desktop.key_names import name_of_key
from game.interface.shell import Shell

DESKTOP_MODIFIERS = key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS
"""A key that is pressed with one of these is a shortcut of the desktop's."""
COMMAND_KEYS = ("lcommand", "rcommand")
DESKTOP_KEYS = ("lalt", "ralt", "loption", "roption", "lwindows", "rwindows", *COMMAND_KEYS)


class Keyboard:
    def __init__(
        self,
        shell: Shell,
        backend: Backend,
        press: Callable[[str], None],
        toggle_fullscreen: Callable[[], None],
    ) -> None:
        self.shell, self.backend = shell, backend
        self.press, self.toggle_fullscreen = press, toggle_fullscreen
        self.down: dict[object, str] = {}
        """The control that each key pressed, by the key's code."""
        self.fullscreen_key: object = None
        self.opening_key: object = None
        """The key that has just opened a text field. What it types is not for the field."""

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        pressed = self.backend.key(symbol, modifiers)
        name, alt, was_typing = name_of_key(pressed), modifiers & key.MOD_ALT, self.shell.typing
        self.opening_key = None
        self._let_go(pressed.code)
        pastes = name == "v" and modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not alt
        if pastes and (was_typing or self.shell.screen.takes_paste):
            self.backend.request_paste()
        elif name == "f11" or (name == "enter" and alt):
            self.fullscreen_key = pressed.code
        elif name in COMMAND_KEYS:
            # macOS sends no release for any other key while Command is down.
            self.let_go_of_all()
        elif name and name not in DESKTOP_KEYS and not modifiers & DESKTOP_MODIFIERS:
            self.down[pressed.code] = f"key:{name}"
            self.press(f"key:{name}")
            if self.shell.typing and not was_typing:
                self.opening_key = pressed.code

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        code = self.backend.key(symbol, modifiers).code
        self._let_go(code)
        # On a press, X11 would swallow every second toggle.
        if self.fullscreen_key is not None and code == self.fullscreen_key:
            self.fullscreen_key = None
            self.toggle_fullscreen()

    def on_text(self, text: str) -> None:
        # Where a key's text comes before its press, this may be the next key's.
        may_be_the_next_keys = self.backend.text_comes_first and not text.isspace()
        if self.shell.typing and (self.opening_key is None or may_be_the_next_keys):
            self.shell.text(text)

    def let_go_of_all(self) -> None:
        """No release comes for the keys that are down when the window loses the focus."""
        self.backend.forget_keys()
        for code in list(self.down):
            self._let_go(code)

    def _let_go(self, code: object) -> None:
        if code == self.opening_key:
            self.opening_key = None
        if control := self.down.pop(code, None):
            self.shell.release(control)
