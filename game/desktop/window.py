"""The real window: it gives the shell presses and time, and shows what the shell draws."""

import gc
import time

import arcade
from pyglet.window import key

from game.desktop.pads import Pads
from game.shell import Shell
from systems.render.painter import Painter

AT_ONCE = 1e-5
"""arcade's timer drifts and skips frames, so it is told not to wait, and `draw` sets the pace."""
IDLE_FPS = 15
KEY_NAMES = {key.ENTER: "enter", key.NUM_ENTER: "enter"}


class Window(arcade.Window):
    def __init__(
        self, shell: Shell, size: tuple[int, int], fps: int | None = None, frames: int | None = None
    ) -> None:
        super().__init__(
            *size,
            "Warpbrood",
            resizable=True,
            antialiasing=False,
            vsync=fps != 0,
            update_rate=AT_ONCE,
            draw_rate=AT_ONCE,
            enable_polling=False,
        )
        self.set_minimum_size(320, 180)
        self.shell = shell
        self.painter = shell.painter = Painter(self.ctx)
        self.pads = Pads(shell.press, self.release, self.pad_lost)
        self.fps = self.refresh_rate() + 1 if fps is None else fps
        """The cap, for drivers that ignore vsync; 0 for none."""
        self.frames_left = frames
        self.due = time.perf_counter()
        # A full collection over arcade's own objects would cost a frame.
        gc.freeze()

    def refresh_rate(self) -> float:
        rate = getattr(self.screen.get_mode(), "rate", None)
        return rate if rate and 30 <= rate <= 500 else 60

    def on_update(self, delta_time: float) -> None:
        self.shell.show(delta_time)
        if self.shell.rumble and self.shell.device == "pad":
            self.pads.rumble(self.shell.rumble)

    def on_draw(self) -> None:
        self.painter.present(*self.get_framebuffer_size())

    def draw(self, dt: float) -> None:
        super().draw(dt)
        if self.frames_left is not None:
            self.frames_left -= 1
        if self.shell.quitting or self.frames_left == 0:
            self.close()
            arcade.exit()
        elif self.fps:
            now = time.perf_counter()
            self.due = max(now, self.due + 1 / (IDLE_FPS if self.shell.screen.idle else self.fps))
            time.sleep(self.due - now)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not modifiers & key.MOD_ALT and symbol not in (key.F11, key.LALT, key.RALT):
            self.shell.press(_control(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On a press, X11 would swallow every second toggle.
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.set_fullscreen(not self.fullscreen)
        self.release(_control(symbol))

    def on_deactivate(self) -> None:
        # No release comes for the keys that are down, and X11 would swallow their next press.
        getattr(self, "pressed_keys", set()).clear()
        self.shell.screen.interrupt()

    def release(self, control: str) -> None:
        self.shell.screen.release(control)

    def pad_lost(self) -> None:
        if self.shell.device == "pad":
            self.shell.device = "key"
            self.shell.screen.interrupt()


def _control(symbol: int) -> str:
    return "key:" + (KEY_NAMES.get(symbol) or key.symbol_string(symbol).lower().lstrip("_"))
