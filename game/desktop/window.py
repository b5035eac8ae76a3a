"""The real window: it gives the shell presses and time, and shows what the shell draws."""

import gc
import time
from dataclasses import replace
from pathlib import Path

import arcade
from pyglet.image import ImageData

from components import CANVAS_HEIGHT, CANVAS_WIDTH
from components.units import whole_scale
from game.desktop.keyboard import Keyboard
from game.desktop.mappings import add_mappings
from game.desktop.mouse import Mouse
from game.desktop.pads import Pads
from game.interface.shell import Shell
from game.own_command import own_command
from resources.icon import icon
from systems.render.painter import Painter

AT_ONCE = 1e-5
"""arcade's timer drifts and skips frames, so it is told not to wait, and `draw` sets the pace."""
DOZE_AFTER = 0.3
DOZING_FPS, DOZING_POLLS = 4, 40
"""A still screen that nobody touches is drawn seldom, but listens often."""
USUAL_SCALE = 4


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
        self.keys, self.pointer = Keyboard(self), Mouse(self)
        self.hidden = self.leaving = self.dozing = self.settled = False
        self.uncapped = fps == 0
        super().__init__(
            *(size or _window_size(options.scale, software=False)),
            "Warpbrood",
            resizable=True,
            antialiasing=False,
            vsync=options.vsync and not self.uncapped,
            update_rate=AT_ONCE,
            draw_rate=AT_ONCE,
            enable_polling=False,
        )
        self.set_minimum_size(CANVAS_WIDTH, CANVAS_HEIGHT)
        self.software = self.ctx.info.RENDERER.startswith("llvmpipe")
        if self.software and not size:
            self._resize()
        if options.fullscreen and not size:
            self.set_fullscreen()
        self.applied = replace(options)
        """The options as the window last took them up."""
        self.push_handlers(self.keys)
        self.push_handlers(self.pointer)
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
        if self.leaving:
            self._interrupt()
        moving = shell.screen.held or shell.reporter.notices or not shell.screen.idle
        still = not moving and now - self.touched_at > DOZE_AFTER
        self.dozing = (still or self.hidden) and now - self.shown_at < 1 / DOZING_FPS
        if self.dozing and not self.uncapped:
            return
        shell.painter = None if self.hidden else self.painter
        shell.show(delta_time)
        self.shown_at, self.dozing = now, self.hidden
        if shell.rumble and shell.device == "pad":
            self.pads.rumble(shell.rumble)

    def on_draw(self) -> None:
        self.painter.present(*self.get_framebuffer_size())

    def draw(self, dt: float) -> None:
        if not self.dozing:
            super().draw(dt)
            if not self.settled:
                self._settle_in()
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
        self.touch()
        self.set_mouse_visible(control.startswith("mouse"))
        self.shell.press(control)

    def release(self, control: str) -> None:
        self.shell.screen.release(control)

    def touch(self) -> None:
        self.touched_at = time.perf_counter()

    def toggle_fullscreen(self) -> None:
        self.shell.player.set("fullscreen", not self.fullscreen)
        self.shell.screen.refresh()
        self._fill_screen()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self.shell.drop(Path(path))

    def on_deactivate(self) -> None:
        self.keys.let_go_of_all()
        self.leaving = True

    def on_activate(self) -> None:
        # With no window manager, a window that opens under the pointer loses the focus and gets it.
        self.leaving = False

    def _interrupt(self) -> None:
        self.leaving = False
        self.keys.let_go_of_all()
        self.shell.screen.interrupt()

    def on_hide(self) -> None:
        self.hidden = True
        self._interrupt()

    def on_show(self) -> None:
        self.hidden = False

    def pad_lost(self) -> None:
        if self.shell.device == "pad":
            self.shell.device = "key"
            self.shell.screen.interrupt()

    def _settle_in(self) -> None:
        """What the first frame need not wait for."""
        self.settled = True
        self.shell.speaker.start(own_command("speaker"))
        self.set_icon(*(ImageData(n, n, "RGBA", icon(n).tobytes(), -4 * n) for n in (32, 64)))

    def _fill_screen(self) -> None:
        self.applied.fullscreen = self.shell.options.fullscreen
        self._interrupt()
        self.set_fullscreen(self.applied.fullscreen)
        # X11 makes a new window, with no icon.
        self.settled = False

    def _apply_options(self) -> None:
        options = self.shell.options
        self.pads.dead_zone = options.dead_zone / 100
        if options.vsync != self.applied.vsync:
            self.applied.vsync = options.vsync
            self.set_vsync(options.vsync and not self.uncapped)
        if options.fullscreen != self.applied.fullscreen:
            self._fill_screen()
        if options.scale != self.applied.scale and not self.fullscreen:
            self.applied.scale = options.scale
            self._resize()

    def _resize(self) -> None:
        if (size := _window_size(self.shell.options.scale, self.software)) != self.size:
            self.set_size(*size)


def _window_size(scale: int, software: bool) -> tuple[int, int]:
    """Never larger than the screen. With no scale, a GPU gets three quarters of a large one."""
    fits = whole_scale(*arcade.get_display_size())
    scale = min(fits, scale or max(USUAL_SCALE, 0 if software else fits * 3 // 4))
    return CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale
