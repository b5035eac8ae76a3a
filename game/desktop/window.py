"""The real window: it gives the shell presses and time, and shows what the shell draws."""

import gc
import time
from pathlib import Path

import arcade
from pyglet.window import key, mouse

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from game.desktop.mappings import add_mappings
from game.desktop.pads import Pads
from game.itself import own_command
from game.shell import Shell
from systems.render.painter import Painter

AT_ONCE = 1e-5
"""arcade's timer drifts and skips frames, so it is told not to wait, and `draw` sets the pace."""
DOZE_AFTER = 0.3
DOZING_FPS, DOZING_POLLS = 4, 40
"""A still screen that nobody touches is drawn seldom, but listens often."""
USUAL_SCALE = 4
KEY_NAMES = {key.ENTER: "enter", key.NUM_ENTER: "enter"}
BUTTON_NAMES = {mouse.LEFT: "left", mouse.RIGHT: "right", mouse.MIDDLE: "middle"}


class Window(arcade.Window):
    def __init__(
        self,
        shell: Shell,
        size: tuple[int, int] | None = None,
        fps: int | None = None,
        frames: int | None = None,
    ) -> None:
        """A size or a cap on frames that is given here wins over the player's options."""
        self.shell, options = shell, shell.options
        self.touched_at = self.shown_at = self.due = time.perf_counter()
        self.keys_down: set[int] = set()
        self.hidden = self.dozing = self.opened_field = False
        self.uncapped = fps == 0
        super().__init__(
            *(size or _window_size(options.scale)),
            "Warpbrood",
            resizable=True,
            antialiasing=False,
            vsync=options.vsync and not self.uncapped,
            update_rate=AT_ONCE,
            draw_rate=AT_ONCE,
            enable_polling=False,
        )
        self.set_minimum_size(CANVAS_WIDTH, CANVAS_HEIGHT)
        self.applied = options.fullscreen and size is not None, options.scale, options.vsync
        self.painter = shell.painter = Painter(self.ctx)
        shell.copy = self.set_clipboard_text
        for problem in add_mappings():
            shell.reporter.tell(problem)
        self.pads = Pads(self.press, self.release, self.pad_lost)
        self.fps = self.refresh_rate() + 1 if fps is None else fps
        """The cap, for drivers that ignore vsync; 0 for none."""
        self.frames_left = frames
        # A full collection over arcade's own objects would cost a frame.
        gc.freeze()

    def _create(self) -> None:
        # arcade does not pass pyglet's `file_drops` on.
        self._file_drops = True
        super()._create()

    def refresh_rate(self) -> float:
        rate = getattr(self.screen.get_mode(), "rate", None)
        return rate if rate and 30 <= rate <= 500 else 60

    def on_update(self, delta_time: float) -> None:
        shell, now = self.shell, time.perf_counter()
        self._apply_options()
        still = shell.screen.idle and not shell.screen.held and now - self.touched_at > DOZE_AFTER
        self.dozing = (still or self.hidden) and now - self.shown_at < 1 / DOZING_FPS
        if self.dozing and not self.uncapped:
            return
        shell.show(now - self.shown_at if still else delta_time)
        self.shown_at, self.dozing = now, False
        if shell.rumble and shell.device == "pad":
            self.pads.rumble(shell.rumble)

    def on_draw(self) -> None:
        self.painter.present(*self.get_framebuffer_size())

    def draw(self, dt: float) -> None:
        if not self.dozing:
            super().draw(dt)
            # After the first frame, so that it never waits for sound.
            self.shell.speaker.start(own_command("speaker"))
            if self.frames_left is not None:
                self.frames_left -= 1
        if self.shell.quitting or self.frames_left == 0:
            self.close()
            arcade.exit()
        elif self.fps:
            now = time.perf_counter()
            self.due = max(now, self.due + 1 / (DOZING_POLLS if self.dozing else self.fps))
            time.sleep(self.due - now)

    def on_close(self) -> None:
        self.shell.quit()

    def press(self, control: str) -> None:
        self.touched_at = time.perf_counter()
        self.set_mouse_visible(control.startswith("mouse"))
        self.shell.press(control)

    def release(self, control: str) -> None:
        self.shell.screen.release(control)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == key.V and modifiers & key.MOD_ACCEL and self.shell.screen.typing:
            self.shell.screen.text(self.get_clipboard_text())
        if not modifiers & key.MOD_ALT and symbol not in (key.F11, key.LALT, key.RALT):
            self.keys_down.add(symbol)
            typing = self.shell.screen.typing
            self.press(_control(symbol))
            # The key that opens a text field is not its first letter.
            self.opened_field = not typing

    def on_text(self, text: str) -> None:
        if not self.opened_field:
            self.touched_at = time.perf_counter()
            self.shell.screen.text(text)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # On a press, X11 would swallow every second toggle.
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.shell.player.set("fullscreen", not self.fullscreen)
            self.applied = self.fullscreen, *self.applied[1:]
            self.shell.screen.refresh()
        # A digit or a sign that went down before Shift did comes up as another symbol.
        signs = {each for each in self.keys_down if each < 256 and not chr(each).isalpha()}
        renamed = symbol not in self.keys_down and not key.BACKSPACE <= symbol <= key.DELETE
        self._let_go(signs if renamed else {symbol})

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        width, height = self.get_size()
        scale = max(1, min(width // CANVAS_WIDTH, height // CANVAS_HEIGHT))
        self.touched_at = time.perf_counter()
        self.set_mouse_visible(True)
        place = (
            (x - width / 2) / scale + CANVAS_WIDTH / 2,
            (y - height / 2) / scale + CANVAS_HEIGHT / 2,
        )
        self.shell.pointer.move(self.shell.screen, *place)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in BUTTON_NAMES:
            self.on_mouse_motion(x, y, 0, 0)
            self.press(f"mouse:{BUTTON_NAMES[button]}")

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.release(f"mouse:{BUTTON_NAMES.get(button)}")

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if scroll_y:
            control = "mouse:up" if scroll_y > 0 else "mouse:down"
            self.press(control)
            self.release(control)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self.shell.drop(Path(path))

    def on_deactivate(self) -> None:
        # No release comes for the keys that are down.
        self._let_go(set(self.keys_down))
        getattr(self, "pressed_keys", set()).clear()
        self.shell.screen.interrupt()

    def on_hide(self) -> None:
        self.hidden = True
        self.on_deactivate()

    def on_show(self) -> None:
        self.hidden = False

    def pad_lost(self) -> None:
        if self.shell.device == "pad":
            self.shell.device = "key"
            self.shell.screen.interrupt()

    def _let_go(self, symbols: set[int]) -> None:
        self.keys_down -= symbols
        # X11 would swallow the next press of a key that pyglet still counts as down.
        getattr(self, "pressed_keys", set()).difference_update(symbols)
        for symbol in symbols:
            self.release(_control(symbol))

    def _apply_options(self) -> None:
        options, (fullscreen, scale, vsync) = self.shell.options, self.applied
        self.pads.dead_zone = options.dead_zone / 100
        if options.vsync != vsync:
            self.set_vsync(options.vsync and not self.uncapped)
        if options.fullscreen != fullscreen:
            self.on_deactivate()
            self.set_fullscreen(options.fullscreen)
        if options.scale != scale and not self.fullscreen:
            scale = options.scale
            self.set_size(*_window_size(scale))
        self.applied = options.fullscreen, scale, options.vsync


def _window_size(scale: int) -> tuple[int, int]:
    """Never larger than the screen. With no scale, three quarters of a large or HiDPI one."""
    width, height = arcade.get_display_size()
    fits = max(1, min(width // CANVAS_WIDTH, height // CANVAS_HEIGHT))
    scale = min(fits, scale or max(USUAL_SCALE, fits * 3 // 4))
    return CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale


def _control(symbol: int) -> str:
    return "key:" + (KEY_NAMES.get(symbol) or key.symbol_string(symbol).lower().lstrip("_"))
