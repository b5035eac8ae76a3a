"""The main loop: it serves events until a frame is due, and then runs the frame."""

import time
from collections.abc import Callable

import pyglet

from game.desktop.backends.base import Backend

COARSE_WAIT = 0.001
"""A wait for events may end this many seconds late, so the last of a wait is a plain sleep."""
MOST_EVENTS = 200
"""The most that are handled once a frame is due, so that a flood cannot stop the picture."""
CATCH_UP = 0.1
"""The share of the time that is owed which each frame's `dt` takes up."""


class Loop:
    def __init__(
        self, backend: Backend, frame: Callable[[float], None], period: Callable[[], float]
    ) -> None:
        """`period` gives the least time from one frame to the next."""
        self.backend, self.frame, self.period = backend, frame, period
        self.due = self.began = time.perf_counter()
        self.owed = 0.0
        """Seconds that have passed and that no frame has been given yet."""
        self.in_frame = self.stopped = False
        self.error: BaseException | None = None

    def run(self) -> None:
        """Until `stop`. Raises the first error of any frame or handler."""
        self.due = self.began = time.perf_counter()
        # pyglet's clock runs only where the system keeps the loop to itself: on an M1, and while a
        # window is dragged or resized.
        pyglet.clock.schedule(self._on_system_timer)
        try:
            if self.backend.has_own_loop:
                pyglet.app.run(None)
            else:
                self._run_ourselves()
        finally:
            pyglet.clock.unschedule(self._on_system_timer)
        if self.error:
            raise self.error

    def stop(self) -> None:
        self.stopped = True
        if self.backend.has_own_loop:
            pyglet.app.exit()

    def guarded(self, action: Callable[..., object], *arguments: object) -> object:
        """On Windows and macOS, an error that leaves a handler is lost in a C callback."""
        try:
            return action(*arguments)
        except BaseException as error:
            self.error = self.error or error
            self.stop()
            return None

    def wait(self) -> None:
        """Serve events until the next frame is due, and then those that are left."""
        while not self.stopped and (left := self.due - time.perf_counter()) > 2 * COARSE_WAIT:
            self.backend.serve_event(left - COARSE_WAIT)
        self._sleep(2 * COARSE_WAIT)
        for _ in range(MOST_EVENTS):
            if self.stopped or not self.backend.serve_event(0.0):
                break

    def run_frame(self, dt: float | None = None) -> None:
        if self.stopped or self.in_frame:
            return
        now = time.perf_counter()
        passed, self.began = now - self.began, now
        self.in_frame = True
        self.guarded(self.frame, self._smoothed(passed) if dt is None else dt)
        self.in_frame = False
        self.due = max(time.perf_counter(), self.due + self.period())

    def _run_ourselves(self) -> None:
        platform = pyglet.app.platform_event_loop
        platform.start()
        while not self.stopped:
            self.wait()
            self.run_frame()
        platform.stop()

    def _on_system_timer(self, _: float) -> None:
        # The timer fires as often as it can, and would keep a core busy.
        self.guarded(self._sleep, COARSE_WAIT)
        if time.perf_counter() >= self.due:
            self.run_frame()

    def _sleep(self, most: float) -> None:
        if (left := self.due - time.perf_counter()) > 0:
            time.sleep(min(left, most))

    def _smoothed(self, passed: float) -> float:
        """The frame's `dt`, without the clock's jitter: the monitor shows frames evenly spaced.

        What that leaves out is `owed`, and is handed to later frames a little at a time.
        """
        period = self.period()
        usual = period if abs(passed - period) < period / 2 else passed
        self.owed += passed
        dt = max(0.0, usual + (self.owed - usual) * CATCH_UP)
        self.owed -= dt
        return dt
