"""The real window, with real X events from xdotool and one of SDL's virtual pads."""

import sqlite3
import subprocess
from contextlib import closing
from unittest.mock import patch

import pyglet
from PIL import Image
from pyglet.libs.x11 import xlib

from game.desktop import opening_gl
from game.storage.home import home
from tests.game.desktop.pad import VirtualPad
from tests.game.interface.driver import BUTTONS, Driver

with opening_gl():
    from game.desktop.window import Window

X_KEYS = {"confirm": "Return", "back": "Escape", "pause": "Escape", "other": "Tab"}


class Rig(Driver):
    """Time passes only in `frame`, so a slow machine changes no result."""

    def __init__(self, shell, size=(320, 180)):
        super().__init__(shell)
        self.pad, self.device = VirtualPad(), "key"
        self.window = Window(shell, size, fps=0)
        self.focus()

    def close(self):
        self.window.close()

    def x(self, *arguments):
        """Run xdotool, and let the window hear what it did. WINDOW stands for the game's."""
        words = [str(self.window._window if each == "WINDOW" else each) for each in arguments]
        subprocess.run(["xdotool", *words], check=True, timeout=20)
        self.listen()

    def listen(self):
        xlib.XSync(self.window._x_display, False)
        self.window.loop.wait()
        self._raise_any_error()

    def send(self, *event):
        """An event as one of pyglet's backends would give it."""
        self.window.dispatch_event(*event)
        self._raise_any_error()

    def focus(self):
        self.listen()
        self.x("windowfocus", "WINDOW")
        # The next click is not the one that gave the focus.
        self.window.clock += 1

    def lose_focus(self):
        """Give the focus to the desktop, as Alt-Tab gives it to another window."""
        display = self.window._x_display
        xlib.XSetInputFocus(display, xlib.XDefaultRootWindow(display), 0, 0)
        self.x("mousemove", 1900, 1000)

    def plug(self, inserted=True, pad=None):
        """The game starts SDL after its first frame."""
        while not self.window.pads:
            self.frame(0.0)
        (pad or self.pad).plug(inserted)
        self.frame(0.0)
        return pad or self.pad

    def push(self, control, *amounts):
        for amount in amounts or (1, 0):
            self.pad.set(control, amount)

    def frame(self, dt=1 / 60):
        self.listen()
        # Waiting is quicker unseen.
        window = self.window
        if dt >= 0.1:
            with patch.object(window, "painter", None), patch.object(window, "draw", id):
                window.loop.run_frame(dt)
        else:
            window.loop.run_frame(dt)
        self._raise_any_error()

    def do(self, *commands):
        for command in commands:
            if self.device == "pad":
                self.push(BUTTONS.get(command, f"dp{command}"))
            else:
                self.x("key", "--delay", 0, X_KEYS.get(command, command.title()))
            self.frame()

    def click(self, x, y, button=1):
        """At a place on the canvas."""
        (width, height), (left, top) = self.window.get_size(), self.window.get_location()
        scale = min(width // 320, height // 180)
        across, down = width / 2 + (x - 160) * scale, height / 2 - (y - 90) * scale
        self.x("mousemove", left + int(across), top + int(down), "click", "--delay", 0, button)
        self.frame()

    def picture(self):
        """The window's own pixels."""
        self.frame()
        self.window.on_draw()
        size = self.window.get_framebuffer_size()
        data = (pyglet.gl.GLubyte * (size[0] * size[1] * 4))()
        pyglet.gl.glReadPixels(0, 0, *size, pyglet.gl.GL_RGBA, pyglet.gl.GL_UNSIGNED_BYTE, data)
        return Image.frombytes("RGBA", size, bytes(data), "raw", "RGBA", 0, -1).convert("RGB")

    def turns(self, frames=6):
        """How often the ship has turned, after some more frames."""
        for _ in range(frames):
            self.frame()
        return self.shell.session.run.progress.turns

    def stored_runs(self):
        with closing(sqlite3.connect(home() / "scores.db")) as sql:
            return sql.execute("SELECT count(*) FROM runs").fetchone()[0]

    def _raise_any_error(self):
        if self.window.loop.error:
            raise self.window.loop.error
