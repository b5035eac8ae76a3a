"""The real window, with real X events from xdotool and a pad that pyglet reads."""

import subprocess

import pyglet
from pyglet.libs.x11 import xlib

from game.desktop import opening_gl
from tests.game.interface.driver import Driver

with opening_gl():
    from game.desktop.window import Window

X_KEYS = {"confirm": "Return", "back": "Escape", "pause": "Escape", "other": "Tab"}
BUTTONS = {"confirm": "a", "back": "b", "pause": "start", "other": "x"}


class Rig(Driver):
    """Time passes only in `frame`, so a slow machine changes no result."""

    def __init__(self, shell, pad, size=(320, 180)):
        super().__init__(shell)
        self.pad, self.device = pad, "key"
        shell.speaker.start = lambda command: None
        self.window = Window(shell, size, fps=0)
        pyglet.window.Window._enable_event_queue = False
        self.focus()

    def close(self):
        self.pad.plug(self.window.pads.manager, False)
        pyglet.app.platform_event_loop.select_devices.discard(self.window.pads.manager)
        self.window.close()

    def x(self, *arguments):
        """Run xdotool, and let the window hear what it did. WINDOW stands for the game's."""
        words = [str(self.window._window if each == "WINDOW" else each) for each in arguments]
        subprocess.run(["xdotool", *words], check=True, timeout=20)
        self.listen()

    def listen(self):
        loop = pyglet.app.platform_event_loop
        xlib.XSync(self.window._x_display, False)
        loop.dispatch_posted_events()
        while loop.step(0):
            pass

    def focus(self):
        self.listen()
        self.x("windowfocus", "WINDOW")

    def leave(self):
        """Give the focus to the desktop, as Alt-Tab gives it to another window."""
        display = self.window._x_display
        xlib.XSetInputFocus(display, xlib.XDefaultRootWindow(display), 0, 0)
        self.x("mousemove", 1900, 1000)

    def plug(self, inserted=True):
        self.pad.plug(self.window.pads.manager, inserted)
        self.listen()

    def push(self, control, *amounts):
        for amount in amounts or (1, 0):
            self.pad.set(control, amount)
        self.listen()

    def frame(self, dt=1 / 60):
        self.listen()
        # Waiting is quicker unseen.
        window, hidden = self.window, self.window.hidden
        window.hidden |= dt >= 0.1
        window.on_update(dt)
        window.hidden = hidden
        window.draw(dt)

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
        from PIL import Image

        self.frame()
        self.window.on_draw()
        size = self.window.get_framebuffer_size()
        data = (pyglet.gl.GLubyte * (size[0] * size[1] * 4))()
        pyglet.gl.glReadPixels(0, 0, *size, pyglet.gl.GL_RGBA, pyglet.gl.GL_UNSIGNED_BYTE, data)
        return Image.frombytes("RGBA", size, bytes(data), "raw", "RGBA", 0, -1).convert("RGB")
