"""In flight, and the two ways into it: waiting for a first press, and counting down."""

from typing import TYPE_CHECKING

from game.input.bindings import DEFAULTS, MENU, action_of
from game.interface.screens import lessons
from game.interface.screens.screen import Screen
from game.interface.screens.sky import fly_stars
from game.interface.screens.widgets import MIDDLE, banner
from game.simulation.tick_driver import TickDriver
from resources.palette import PINK, WHITE, YELLOW
from systems import Canvas, Frame

if TYPE_CHECKING:
    from game.interface.shell import Shell

HINT_TIME = 8.0
COUNT_TIME = 0.5
SHOWN_MARKS = ("practice", "assisted", "drill", "rewound")


class InFlight(Screen):
    """A screen over a flight."""

    music = "flight"

    def __init__(self, shell: "Shell", driver: TickDriver) -> None:
        super().__init__(shell)
        self.driver = driver
        self.lesson: int | None = None

    def backdrop(self, dt: float) -> Frame:
        """The flight as it stands."""
        self.driver.run.draw(0.0)
        return self.driver.run.frame

    def hint(self, hud: Canvas, alpha: float = 1.0) -> None:
        shell = self.shell
        if shell.session.attempt and self.driver.run.start.mode == "training":
            lesson = lessons.reached(shell.session.attempt.feats)
            if self.lesson not in (None, lesson):
                shell.sound("lesson")
            self.lesson = lesson
            lessons.draw(shell, hud, lesson)
        elif not shell.taught and not self.driver.pilot and alpha > 0:
            controls = f"{shell.label('left')} / {shell.label('right')}"
            banner(hud, f"{controls} TO TURN. EVERY TURN FIRES A SHOT.", 40, WHITE, alpha)


class Playing(InFlight):
    def press(self, control: str) -> None:
        action = self.shell.action(control)
        if action == "pause":
            self.shell.sound("pause")
            self.interrupt()
        elif action in ("left", "right") or (action and action not in DEFAULTS):
            pad = self.shell.pad if control.startswith("pad") else None
            self.driver.controls.press(control, action, self.driver.clock, pad)

    def release(self, control: str) -> None:
        pad = self.shell.pad if control.startswith("pad") else None
        self.driver.controls.release(control, self.driver.clock, pad)

    def interrupt(self) -> None:
        self.driver.controls.held.clear()
        self.shell.pause(self.driver)

    def backdrop(self, dt: float) -> Frame:
        shell, driver, attempt = self.shell, self.driver, self.shell.session.attempt
        driver.speed = shell.options.game_speed / 100
        driver.controls.repeats = shell.options.key_repeat
        driver.advance(dt)
        if attempt:
            attempt.follow()
        if not shell.taught and driver.run.progress.pods_destroyed and driver.clock > HINT_TIME:
            shell.taught = True
            shell.session.closing.callback(shell.player.scores.remember, "taught", "yes")
        if driver.run.outcome != "running":
            shell.finish(driver)
        elif driver.waiting:
            driver.controls.held.clear()
            shell.offer(driver)
        return driver.run.frame

    def draw(self, hud: Canvas) -> None:
        if (attempt := self.shell.session.attempt) and attempt.marks.intersection(SHOWN_MARKS):
            mark = "ASSISTED" if "assisted" in attempt.marks else "PRACTICE"
            hud.text(mark, MIDDLE, 5, PINK, "center")
        self.hint(hud, min(1.0, HINT_TIME - self.driver.clock))


class Waiting(InFlight):
    """A run begun from a menu. The press that launches it is not a turn."""

    def press(self, control: str) -> None:
        if action_of(control, MENU) == "back":
            self.command("back")
        else:
            self.shell.sound("launch")
            self.shell.screen = Playing(self.shell, self.driver)

    def command(self, command: str) -> None:
        start = self.driver.run.start
        self.shell.sound("menu_back")
        self.shell.title(start.seed if start.mode == "classic" else None)

    def backdrop(self, dt: float) -> Frame:
        fly_stars(dt)
        self.driver.run.draw(dt)
        return self.driver.run.frame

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
        self.shell.pause(self.driver)

    def draw(self, hud: Canvas) -> None:
        count, before = 3 - int(self.age / COUNT_TIME), self.count
        self.count = count
        if count < before:
            self.shell.sound("count" if count > 0 else "go")
        if count > 0:
            hud.text(str(count), MIDDLE, 48, YELLOW, "center", scale=4)
        else:
            self.shell.screen = Playing(self.shell, self.driver)
