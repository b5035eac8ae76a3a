"""In flight, and the two ways into it: waiting for a first press, and counting down."""

from game.input.bindings import DEFAULTS, MENU, action_of
from game.input.pad import Pad
from game.interface.flight.lessons import LESSON_TOP, draw_lesson
from game.interface.flight.tips import Tips
from game.interface.navigation import Navigator
from game.interface.sky import fly_stars
from game.interface.widgets import Box, Screen, Ui, banner, ease_out, meter, write
from game.interface.widgets.theme import ABOVE_HUD, BLUE, MIDDLE, NOTE, VIOLET, WHITE
from game.modes.lessons import lesson
from game.progress.session import Session
from game.simulation.tick_driver import LONGEST_FRAME, TickDriver
from resources.font import BOLD, HEADING
from systems import Frame, ship_position
from systems.hud.panel import Panel

HINT_TIME = 8.0
COUNT, COUNT_TIME = 3, 0.5
PRACTICE_MARKS = {"practice", "drill", "rewound"}


class InFlight(Screen):
    """A screen over a flight."""

    music = "flight"
    fades_in = False
    notice_y = ABOVE_HUD

    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui)
        self.go, self.session, self.driver = go, session, driver

    def action(self, control: str) -> str | None:
        """What a control does in this flight."""
        return self.ui.action(control)

    def backdrop(self, dt: float) -> Frame:
        """The flight as it stands."""
        self.driver.run.draw(0.0)
        return self.with_ghost()

    def with_ghost(self) -> Frame:
        """The run's frame, once it has been drawn."""
        self.session.rivals.draw(self.driver.run)
        return self.driver.run.frame


class Teaching(InFlight):
    """Shows the training's lessons, or elsewhere a hint for a new player."""

    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.notice_panel = Panel()
        self.lesson = lesson()
        if self.lesson is not None:
            self.notice_y = LESSON_TOP + 1

    def notice_alpha(self, box: Box) -> float:
        """Like the HUD, a notice turns faint while anything in the cave is under it."""
        return self.notice_panel.update(self.ui.frame, self.ui.real_dt, *box)

    def teach(self) -> None:
        ui, before = self.ui, self.lesson
        self.lesson = lesson()
        if self.lesson is not None:
            draw_lesson(ui, self.lesson)
            if self.lesson != before:
                ui.sound("lesson")
        elif self.needs_hint and not ui.reporter.notices:
            banner(ui, f"{self.how_to_turn()} EVERY TURN FIRES A SHOT.", ABOVE_HUD + 5)

    @property
    def needs_hint(self) -> bool:
        return self.driver.clock < HINT_TIME and not (self.ui.taught or self.driver.pilot)

    def how_to_turn(self) -> str:
        return f"{self.ui.label('left')} / {self.ui.label('right')} TO TURN."


class Playing(Teaching):
    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        by_player = session.attempt and session.player.saving
        self.tips = Tips(ui, session.player.scores) if by_player and driver.run.stage else None

    def press(self, control: str) -> None:
        action = self.ui.action(control)
        if action == "pause":
            self.ui.sound("pause")
            self.interrupt()
        elif action in ("left", "right") or (action and action not in DEFAULTS):
            self.driver.controls.press(control, action, self.driver.clock, self.ui.pad_in_use)

    def release(self, control: str, pad: Pad | None = None) -> None:
        self.driver.controls.release(control, self.driver.clock, pad)

    def interrupt(self) -> None:
        self.driver.controls.held.clear()
        self.go.pause(self.driver)

    def backdrop(self, dt: float) -> Frame:
        ui, driver, session = self.ui, self.driver, self.session
        driver.speed = ui.options.game_speed / 100
        driver.controls.repeats = ui.options.key_repeat
        driver.advance(dt)
        if session.attempt:
            session.attempt.follow(ui.real_dt)
        if not ui.taught and driver.run.progress.pods_destroyed and driver.clock > HINT_TIME:
            ui.taught = True
            session.closing.callback(session.player.scores.remember, "taught", "yes")
        if driver.run.outcome != "running":
            self.go.finish(driver)
        elif driver.waiting:
            driver.controls.held.clear()
            self.go.fly(driver)
        return self.with_ghost()

    def draw(self) -> None:
        attempt = self.session.attempt
        if attempt and (attempt.assisted or attempt.marks & PRACTICE_MARKS):
            mark = "PRACTICE" if attempt.marks & PRACTICE_MARKS else "ASSISTED"
            write(self.ui, mark, MIDDLE, 4, VIOLET.bright, "center")
        self.teach()
        if self.tips and self.ui.screen is self:
            self.tips.show(min(self.ui.real_dt, LONGEST_FRAME))


class Waiting(Teaching):
    """A run begun from a menu. The press that launches it is not a turn."""

    fades_in = True

    def press(self, control: str) -> None:
        if action_of(control, MENU) == "back":
            self.command("back")
        else:
            self.ui.sound("launch")
            self.go.fly(self.driver)

    def command(self, command: str) -> None:
        run = self.driver.run
        self.ui.sound("menu_back")
        # Only a seed that the player could have chosen stays on the title.
        self.go.title(None if run.mode.on_other_seeds else run.start.seed)

    def backdrop(self, dt: float) -> Frame:
        fly_stars(dt)
        self.driver.run.draw(dt)
        return self.with_ghost()

    def draw(self) -> None:
        banner(self.ui, self.prompt(), self.notice_y + NOTE.height + 6, BLUE.bright)
        self.teach()

    def prompt(self) -> str:
        press = {"key": "PRESS ANY KEY", "pad": "PRESS ANY BUTTON", "mouse": "CLICK"}
        return f"{press[self.ui.device]} TO LAUNCH"


class Counting(InFlight):
    """Counts from COUNT down to 0 before a flight goes on, with a sound for each number."""

    music = "paused"
    fades_in = True
    count = COUNT + 1

    def press(self, control: str) -> None:
        if self.action(control) == "pause":
            self.interrupt()

    def interrupt(self) -> None:
        self.go.pause(self.driver)

    def update_count(self) -> int:
        count = COUNT - int(self.age / COUNT_TIME)
        if count < self.count:
            self.ui.sound("count" if count > 0 else "go")
        self.count = count
        return count


class Countdown(Counting):
    """The number is drawn on the sky, where every rock, bug and shot lies over it."""

    def backdrop(self, dt: float) -> Frame:
        count, frame = self.update_count(), self.driver.run.frame
        if count > 0:
            ship, beat = ship_position(), ease_out(self.age % COUNT_TIME / COUNT_TIME)
            x, y = ship.x - frame.left, ship.y - frame.bottom
            radius = 12 + 8 * count + (0 if self.ui.options.reduced_motion else 8 * (1 - beat))
            frame.sky.ring(x, y, radius, BLUE.bright, 0.8)
            frame.sky.text(str(count), round(x), round(y) - 28, WHITE, "center", face=HEADING)
        return super().backdrop(dt)

    def draw(self) -> None:
        if self.count > 0:
            y = ABOVE_HUD - 4 if self.driver.run.level.design else 4  # A Trial's hint is lower.
            write(self.ui, str(self.count), MIDDLE - 24, y, WHITE, face=BOLD)
            meter(self.ui, Box(MIDDLE - 13, y, 39, 7), self.count / COUNT, pips=COUNT)
        else:
            self.go.fly(self.driver)
