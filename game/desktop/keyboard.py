"""The keyboard: each key is a control that is pressed and released, and none may stick."""

from typing import TYPE_CHECKING

from pyglet.window import key

if TYPE_CHECKING:
    from game.desktop.window import Window


class Keyboard:
    def __init__(self, window: "Window") -> None:
        self.window = window
        self.down: set[int] = set()
        self.fullscreen_key: int | None = None
        self.typing = False
        """As it was before the last press: the key that opens a text field is no letter."""

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        screen = self.window.shell.screen
        self.typing = screen.typing
        if symbol == key.V and modifiers & key.MOD_ACCEL and self.typing:
            screen.text(self.window.get_clipboard_text())
        elif symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.fullscreen_key = symbol
        elif not modifiers & key.MOD_ALT and symbol not in (key.LALT, key.RALT):
            self.down.add(symbol)
            self.window.press(_control(symbol))

    def on_text(self, text: str) -> None:
        if self.typing:
            self.window.touch()
            self.window.shell.screen.text(text)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On a press, X11 would swallow every second toggle.
        if symbol == self.fullscreen_key:
            self.fullscreen_key = None
            self.window.toggle_fullscreen()
        # A digit or a sign that went down before Shift did comes up as another symbol.
        signs = {each for each in self.down if each < 256 and not chr(each).isalpha()}
        renamed = symbol not in self.down and not key.BACKSPACE <= symbol <= key.DELETE
        self._let_go(signs if renamed else {symbol})

    def let_go_of_all(self) -> None:
        """No release comes for the keys that are down when the window loses the focus."""
        self._let_go(self.down | self._down_for_pyglet())

    def _let_go(self, symbols: set[int]) -> None:
        self.down -= symbols
        self._down_for_pyglet().difference_update(symbols)
        for symbol in symbols:
            self.window.release(_control(symbol))

    def _down_for_pyglet(self) -> set[int]:
        """On X11, it swallows the next press of each of these."""
        return getattr(self.window, "pressed_keys", set())


def _control(symbol: int) -> str:
    enter = symbol in (key.ENTER, key.NUM_ENTER)
    return "key:" + ("enter" if enter else key.symbol_string(symbol).lower().lstrip("_"))
