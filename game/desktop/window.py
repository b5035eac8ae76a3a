"""The real window: it gives the shell presses and time, and shows what the shell draws."""

import gc
import sys
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import arcade
import pyglet
from pyglet.image import ImageData

from game.audio.speaker import silenced_by
from game.desktop.backends.base import Backend
from game.desktop.keyboard import Keyboard
from game.desktop.loop import Loop
from game.desktop.mappings import start_gamepads
from game.desktop.mouse import Mouse
from game.desktop.pads import Pads
from game.desktop.placement import Placement, window_size
from game.input.pad import Pad
from game.interface.shell import Shell
from game.own_command import mixer_command
from game.sdl import load_sdl
from game.storage.report import write_log
from resources.icon import icon
from systems.render.painter import Painter

IDLE_AFTER = 0.3
IDLE_FPS, IDLE_POLLS = 4, 40
"""A still screen that nobody touches is drawn seldom, but its pads are read often."""
VSYNC_MARGIN = 1.002
"""With vsync, the cap is just above the monitor's rate, so that it never holds a frame back."""
LONGEST_STEP = 0.04
"""The most that a frame adds to the clock that times input. Presses that came together then
still count as together, even if a slow frame lies between them."""
MOVE_TIME = 0.25
"""Seconds after the window's last move at which its monitor is looked up."""


def backend_for(window: object) -> Backend:
    if sys.platform == "win32":
        from game.desktop.backends.windows import Windows as Native
    elif sys.platform == "darwin":
        from game.desktop.backends.macos import MacOS as Native
    else:
        from game.desktop.backends.x11 import X11 as Native
    return Native(window)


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
        self.fps, self.uncapped, self.frames_left = fps, fps == 0, frames
        self.clock = self.last_input_at = self.shown_at = 0.0
        self.moved_at: float | None = None
        self.hidden = self.just_lost_focus = self.idling = self.has_icon = self.started = False
        self.loading_sdl: Future[Any] | None = None
        self.pads: Pads | None = None
        self.applied = replace(options)
        """The options as the window last took them up."""
        monitor = pyglet.display.get_display().get_default_screen()
        super().__init__(
            *(size or window_size(monitor, options.scale, software=False)),
            "Warpbrood",
            resizable=True,
            antialiasing=False,
            vsync=options.vsync and not self.uncapped,
            enable_polling=False,
        )
        # arcade's timer drifts and skips frames, so the loop is our own.
        pyglet.clock.unschedule(self._dispatch_frame)
        self.backend = backend_for(self)
        self.loop = Loop(self.backend, self.frame, self.period)
        self.placement = Placement(self, self.backend)
        if not size:
            self.placement.resize(options.scale)
            self.placement.set_fullscreen(options.fullscreen)
        self.keys = Keyboard(shell, self.backend, self.press, self.toggle_fullscreen)
        self.pointer = Mouse(shell, self, self.press, lambda: self.clock)
        self.push_handlers(self.keys)
        self.push_handlers(self.pointer)
        self.painter = shell.painter = Painter(self.ctx)
        shell.ui.copy, shell.ui.paste = self.set_clipboard_text, self.backend.request_paste
        # From here on, an event is handled as it comes.
        self._enable_event_queue = False
        self.dispatch_pending_events()
        # A full collection over arcade's own objects would cost a frame.
        gc.freeze()

    def run(self, view: object = None) -> None:
        """Until the shell quits. The window is closed whatever goes wrong."""
        self.backend.before_termination(self._store_the_run)
        hook, sys.unraisablehook = sys.unraisablehook, _log_lost_error
        try:
            self.loop.run()
        finally:
            sys.unraisablehook = hook
            self.close()

    def close(self) -> None:
        if self.pads:
            self.pads.close()
            self.pads = None
        super().close()

    def dispatch_event(self, *event: Any) -> None:
        if self._enable_event_queue:
            super().dispatch_event(*event)
        elif not self.loop.stopped:
            self.loop.guarded(super().dispatch_event, *event)

    def period(self) -> float:
        """The least time from one frame to the next: the cap, for drivers that ignore vsync."""
        if self.uncapped:
            return 0.0
        if self.idling:
            return 1 / IDLE_POLLS
        margin = VSYNC_MARGIN if self.applied.vsync else 1.0
        return 1 / (self.fps or self.placement.refresh_rate * margin)

    def frame(self, dt: float) -> None:
        self.clock += min(dt, LONGEST_STEP)
        self._take_input()
        self._apply_options()
        self._show(dt)
        if self.shell.quitting or self.frames_left == 0:
            self.loop.stop()

    def press(self, control: str, pad: Pad | None = None) -> None:
        self._note_input(by_mouse=control.startswith("mouse"))
        self.shell.press(control, pad)

    def toggle_fullscreen(self) -> None:
        """At the next frame: on a Mac, the change destroys the view whose event this is."""
        self.applied.fullscreen = self.fullscreen
        self.shell.player.set("fullscreen", not self.fullscreen)
        self.shell.refresh()

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        # On Windows 8 and later, pyglet switches vsync off in a window.
        self.context.set_vsync(vsync)

    def on_draw(self) -> None:
        self.painter.present(*self.get_framebuffer_size())

    def on_close(self) -> None:
        self.shell.quit()

    def on_text(self, text: str) -> None:
        self._note_input(by_mouse=False)

    def on_mouse_motion(self, *_: object) -> None:
        self._note_input(by_mouse=True)

    def on_expose(self) -> None:
        self.last_input_at = self.clock

    def on_move(self, x: int, y: int) -> None:
        self.moved_at = self.clock

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._note_input(by_mouse=True)
            self.shell.drop(*map(Path, paths))

    def on_deactivate(self) -> None:
        self.keys.let_go_of_all()
        self.just_lost_focus = True

    def on_activate(self) -> None:
        # With no window manager, a window that opens under the pointer loses the focus and gets it.
        self.just_lost_focus = False

    def on_hide(self) -> None:
        self.hidden = True
        self._interrupt()

    def on_show(self) -> None:
        self.hidden = False

    def _create(self) -> None:
        # arcade does not pass pyglet's `file_drops` on.
        self._file_drops = True
        super()._create()

    def _take_input(self) -> None:
        shell = self.shell
        if self.just_lost_focus:
            self._interrupt()
        if (pasted := self.backend.take_paste()) and (shell.typing or shell.screen.takes_paste):
            self.last_input_at = self.clock
            shell.text(pasted)
        if self.loading_sdl and self.loading_sdl.done():
            self._start_pads(self.loading_sdl)
        if self.pads:
            self.pads.dead_zone = shell.options.dead_zone / 100
            self.pads.focused = self.pointer.focused and not self.hidden
            self.pads.poll(self.clock)

    def _start_pads(self, loaded: Future[Any]) -> None:
        self.loading_sdl = None
        if error := loaded.exception():
            self.shell.reporter.tell(f"no gamepads and no sound, since SDL does not load: {error}")
            return
        for problem in start_gamepads(loaded.result()):
            self.shell.reporter.tell(problem)
        self.pads = Pads(loaded.result(), self.press, self.shell.release, self.shell.unplug)

    def _apply_options(self) -> None:
        options, applied = self.shell.options, self.applied
        if options.vsync != applied.vsync:
            applied.vsync = options.vsync
            self.set_vsync(options.vsync and not self.uncapped)
        if options.fullscreen != applied.fullscreen:
            applied.fullscreen = options.fullscreen
            self._interrupt()
            self.placement.set_fullscreen(options.fullscreen)
            # X11 makes a new window.
            self.has_icon = False
        if options.scale != applied.scale and not self.fullscreen:
            applied.scale = options.scale
            self.placement.resize(options.scale)
        if self.moved_at is not None and self.clock - self.moved_at > MOVE_TIME:
            self.moved_at = None
            self.placement.find_monitor()

    def _show(self, dt: float) -> None:
        shell = self.shell
        still = shell.idle and self.clock - self.last_input_at > IDLE_AFTER
        self.idling = still or self.hidden
        if self.idling and not self.uncapped and self.clock - self.shown_at < 1 / IDLE_FPS:
            return
        self.shown_at = self.clock
        shell.painter = None if self.hidden else self.painter
        shell.show(dt)
        if self.pads:
            for pad, strength in shell.rumbles.items():
                self.pads.rumble(strength, pad)
        if not self.hidden:
            self.draw(dt)
            self._after_first_frame()
            if self.frames_left is not None:
                self.frames_left -= 1

    def _after_first_frame(self) -> None:
        """What the first frame need not wait for."""
        if not self.has_icon:
            self.has_icon = True
            self.set_icon(*(ImageData(n, n, "RGBA", icon(n).tobytes(), -4 * n) for n in (32, 64)))
        if not self.started:
            self.started = True
            if pyglet.gl.gl_info.have_extension("GL_ARB_ES2_compatibility"):
                # Mesa's holds 7 MB. It is loaded again if another shader is compiled.
                pyglet.gl.glReleaseShaderCompiler()
            if not silenced_by():
                self.shell.speaker.start(mixer_command())
            loader = ThreadPoolExecutor(1)
            self.loading_sdl = loader.submit(load_sdl)
            loader.shutdown(wait=False)

    def _note_input(self, by_mouse: bool) -> None:
        self.last_input_at = self.clock
        if by_mouse != self._mouse_visible:
            self.set_mouse_visible(by_mouse)

    def _interrupt(self) -> None:
        self.just_lost_focus = False
        self.keys.let_go_of_all()
        self.shell.interrupt()

    def _store_the_run(self) -> None:
        self.loop.guarded(self.shell.close)
        self.loop.stop()


def _log_lost_error(lost: "sys.UnraisableHookArgs") -> None:
    """One that Python cannot raise, as from pyglet's own part of a C callback."""
    details = traceback.format_exception(lost.exc_type, lost.exc_value, lost.exc_traceback)
    write_log(f"{lost.err_msg or 'Exception ignored'}\n{''.join(details)}")
