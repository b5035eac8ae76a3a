"""In flight, and the two ways into it: waiting for a first press, and counting down."""

from typing import TYPE_CHECKING

from game.flight import Flight
from game.input.bindings import DEFAULTS, MENU, action_of
from game.screens import lessons
from game.screens.screen import Screen
from game.screens.sky import fly_stars
from game.screens.widgets import MIDDLE, banner
from resources.palette import PINK, WHITE, YELLOW
from systems import Canvas, Frame

if TYPE_CHECKING:
    from game.shell import Shell

HINT_TIME = 8.0
COUNT_TIME = 0.5
SHOWN_MARKS = ("practice", "assisted", "drill", "rewound")


class InFlight(Screen):
    """A screen over a flight."""

    music = "flight"

    def __init__(self, shell: "Shell", flight: Flight) -> None:
        super().__init__(shell)
        self.flight = flight
        self.lesson: int | None = None

    def backdrop(self, dt: float) -> Frame:
        """The flight as it stands."""
        self.flight.run.draw(0.0)
        return self.flight.run.frame

    def hint(self, hud: Canvas, alpha: float = 1.0) -> None:
        shell = self.shell
        if shell.attempt and self.flight.run.start.mode == "training":
            lesson = lessons.reached(shell.attempt.feats)
            if self.lesson not in (None, lesson):
                shell.sound("lesson")
            self.lesson = lesson
            lessons.draw(shell, hud, lesson)
        elif not shell.taught and not self.flight.pilot and alpha > 0:
            controls = f"{shell.label('left')} / {shell.label('right')}"
            banner(hud, f"{controls} TO TURN. EVERY TURN FIRES A SHOT.", 40, WHITE, alpha)


class Playing(InFlight):
    def press(self, control: str) -> None:
        action = self.shell.action(control)
        if action == "pause":
            self.shell.sound("pause")
            self.interrupt()
        elif action in ("left", "right") or (action and action not in DEFAULTS):
            self.flight.controls.press(control, action, self.flight.clock)

    def release(self, control: str) -> None:
        self.flight.controls.release(control, self.flight.clock)

    def interrupt(self) -> None:
        self.flight.controls.held.clear()
        self.shell.pause(self.flight)

    def backdrop(self, dt: float) -> Frame:
        shell, flight, attempt = self.shell, self.flight, self.shell.attempt
        flight.speed = shell.options.game_speed / 100
        flight.controls.repeats = shell.options.key_repeat
        flight.advance(dt)
        if attempt:
            attempt.follow()
        if not shell.taught and flight.run.progress.pods_destroyed and flight.clock > HINT_TIME:
            shell.taught = True
            shell.closing.callback(shell.player.scores.remember, "taught", "yes")
        if flight.run.outcome != "running":
            shell.finish(flight)
        elif flight.waiting:
            flight.controls.held.clear()
            shell.offer(flight)
        return flight.run.frame

    def draw(self, hud: Canvas) -> None:
        if (attempt := self.shell.attempt) and attempt.marks.intersection(SHOWN_MARKS):
            mark = "ASSISTED" if "assisted" in attempt.marks else "PRACTICE"
            hud.text(mark, MIDDLE, 5, PINK, "center")
        self.hint(hud, min(1.0, HINT_TIME - self.flight.clock))


class Waiting(InFlight):
    """A run begun from a menu. The press that launches it is not a turn."""

    def press(self, control: str) -> None:
        if action_of(control, MENU) == "back":
            self.command("back")
        else:
            self.shell.sound("launch")
            self.shell.screen = Playing(self.shell, self.flight)

    def command(self, command: str) -> None:
        start = self.flight.run.start
        self.shell.sound("menu_back")
        self.shell.title(start.seed if start.mode == "classic" else None)

    def backdrop(self, dt: float) -> Frame:
        fly_stars(dt)
        self.flight.run.draw(dt)
        return self.flight.run.frame

    def draw(self, hud: Canvas) -> None:
        press = {"key": "PRESS ANY KEY", "pad": "PRESS ANY BUTTON", "mouse": "CLICK"}
        banner(hud, f"{press[self.shell.device]} TO LAUNCH", 60, YELLOW)
        self.hint(hud)


class Countdown(InFlight):
    music = "paused"
    count = 4

    def press(self, control: str) -> None:
        if self.shell.action(control) == "pause":
            self.interrupt()

    def interrupt(self) -> None:
        self.shell.pause(self.flight)

    def draw(self, hud: Canvas) -> None:
        count, before = 3 - int(self.age / COUNT_TIME), self.count
        self.count = count
        if count < before:
            self.shell.sound("count" if count > 0 else "go")
        if count > 0:
            hud.text(str(count), MIDDLE, 48, YELLOW, "center", scale=4)
        else:
            self.shell.screen = Playing(self.shell, self.flight)
