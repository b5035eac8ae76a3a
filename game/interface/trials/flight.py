"""A Trial before its launch, in flight and paused. The last try's path lies under each."""

from game.interface.flight.paused import Paused
from game.interface.flight.playing import InFlight, Playing, Waiting
from game.interface.navigation import Navigator
from game.interface.trials.controller import TrialsController
from game.interface.trials.panel import draw_panel
from game.interface.widgets import Box, Item, Ui, banner
from game.interface.widgets.theme import ABOVE_HUD, BLUE
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from game.simulation.trace import Trace
from resources.palette import YOURS
from systems import Frame

FAINT = 0.3
RETRIES = "retry", "new", "rewind"
"""All three retry: a Trial has no new cave or rewind, and a pad has no button for "retry"."""


class InTrial(InFlight):
    def __init__(
        self, ui: Ui, go: Navigator, session: Session, driver: TickDriver, trials: TrialsController
    ) -> None:
        assert driver.run.level.design
        self.trials, self.design, self.bests = trials, driver.run.level.design, trials.bests()
        self.trace = trials.enter(driver)
        super().__init__(ui, go, session, driver)

    def backdrop(self, dt: float) -> Frame:
        if self.trials.last_try:
            self.draw_path(self.trials.last_try)
        return super().backdrop(dt)

    def back_to_levels(self) -> None:
        self.ui.sound("menu_back")
        self.trials.leave()

    def draw_path(self, trace: Trace) -> None:
        world = self.driver.run.frame.world
        for start, end in trace.legs:
            world.line(start.real, start.imag, end.real, end.imag, YOURS, FAINT)
        for turn in trace.turns:
            world.ring(turn.real, turn.imag, 2, YOURS, FAINT * 1.5)


class TrialWaiting(InTrial, Waiting):
    def command(self, command: str) -> None:
        self.back_to_levels()

    def draw(self) -> None:
        """One line, so that no more of the level is hidden than must be."""
        if self.ui.reporter.notices:
            super().draw()
        else:
            how = f"{self.how_to_turn()} " if self.needs_hint else ""
            banner(self.ui, how + self.prompt(), ABOVE_HUD, BLUE.bright)


class TrialPlaying(InTrial, Playing):
    @property
    def needs_hint(self) -> bool:
        """It would hide part of the level. Only a first try that did not wait has seen none."""
        unread = not (self.trials.waited or self.trials.last_try or self.driver.run.progress.turns)
        return unread and super().needs_hint

    def press(self, control: str) -> None:
        if self.ui.action(control) in RETRIES:
            self.go.retry()
        else:
            super().press(control)

    def backdrop(self, dt: float) -> Frame:
        frame = super().backdrop(dt)
        # A Trial is over too soon to wait, as other modes do, before the controls count as known.
        if self.driver.run.outcome == "won" and not self.ui.taught:
            self.ui.taught = True
            self.session.player.scores.remember("taught", "yes")
        return frame

    def draw(self) -> None:
        self.teach()


class TrialPaused(InTrial, Paused):
    def items(self) -> list[Item]:
        """A try is too short for leaving it to need a question."""
        go, usual = self.go, {item.label: item for item in super().items()}
        again = f"In flight, {self.ui.label('retry') or self.ui.label('new') or 'R'} does this."
        return [
            usual["RESUME"],
            Item("RETRY", go.retry, again, "icon_retry"),
            usual["OPTIONS"],
            usual["HOW TO PLAY"],
            Item("LEVELS", self.trials.leave, "Choose another.", "icon_title"),
            Item("QUIT", go.quit, "Your medals are saved.", "icon_quit"),
        ]

    def draw_status(self, box: Box) -> None:
        turns = self.driver.run.progress.turns
        draw_panel(self.ui, self.design, self.bests, f"TURNS SO FAR: {turns}", BLUE)
