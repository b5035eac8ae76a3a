"""What the screens between a Raid's stages share. Each choice made on one is a tick of the run."""

from game.input.bindings import MENU, action_of
from game.interface.flight.playing import InFlight, Playing
from game.interface.navigation import Navigator
from game.interface.widgets import Ui, fill
from game.interface.widgets.theme import NOTE, SCREEN
from game.progress.session import Session
from game.replay.background import CavesAhead
from game.simulation.tick_driver import TickDriver
from systems import Frame

GUARD = 0.5
"""Seconds for which a press is taken for a turn that was already on its way."""
FADE_OUT = 0.2


class Stop(InFlight):
    """A subclass gives `draw_stop` and `command`, and calls `choose`."""

    notice_y = NOTE.y

    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.dark_at = FADE_OUT if isinstance(ui.screen, Playing) else 0.0
        """When the flight has faded out. After any other screen it is not shown."""
        self.dark = self.arrived = False
        """A frame apart: drawing both the flight and a new screen would make one frame slow."""
        self.caves_ahead = CavesAhead(driver.run)

    @property
    def guarded(self) -> bool:
        return self.age < GUARD

    def draw_stop(self) -> None:
        """All of the screen, with its background."""
        raise NotImplementedError

    def press(self, control: str) -> None:
        if self.guarded:
            return
        action, command = self.ui.action(control), action_of(control, MENU)
        if action == "pause" and command not in ("up", "down"):
            self.command("pause")
        elif action in ("left", "right") and command != "confirm":
            self.command(action)
        else:
            super().press(control)

    def repeat(self, command: str) -> None:
        """One move for each press."""

    def command(self, command: str) -> None:
        if command == "pause":
            self.go.pause(self.driver)

    def choose(self, choice: int) -> None:
        """Run a tick with this choice, and save. If that ends the stop, go to the next screen."""
        driver, run = self.driver, self.driver.run
        before = run.stop, run.stage_start
        driver.controls.turns.clear()
        driver.choice = choice
        driver.tick()
        # Achievements look at the frame's events. Nothing else here has a use for them.
        run.pass_events_to_frame()
        if self.session.attempt:
            self.session.attempt.follow()
        run.frame.events.clear()
        if run.outcome != "running":
            self.go.finish(driver)
        elif (run.stop, run.stage_start) != before:
            self.go.fly(driver, "count")

    def backdrop(self, dt: float) -> Frame:
        if self.dark:
            if self.arrived:
                self.caves_ahead.work()
            else:
                self.arrived = True
                self.ui.fade.start()
                self.ui.sound("menu_deal")
            return self.ui.frame
        # Drawing the run at least once also chooses this stop's music.
        frame = super().backdrop(dt)
        self.dark = self.age >= self.dark_at
        fill(self.ui, SCREEN, alpha=1.0 if self.dark else self.age / self.dark_at)
        return frame

    def draw(self) -> None:
        if self.arrived:
            self.draw_stop()
