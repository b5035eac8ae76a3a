"""Flying the level that is being edited. Nothing of it enters the scores or the replays."""

from collections.abc import Callable

from components.level import Design
from game.input.bindings import action_of, label
from game.input.pad import Pad
from game.interface.editor.controls import DRAWING
from game.interface.widgets import Screen, Ui, banner, prompts
from game.interface.widgets.theme import ABOVE_HUD, BLUE, GREEN, MIDDLE, PINK
from game.levels.building import build
from game.modes import DOGFIGHT
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.simulation.trace import Trace, TraceRecorder
from game.start import ShipStart, Start
from systems import Frame

RETRY_GUARD = 0.3
"""Seconds after a crash in which a turn that was already on its way does nothing."""
WIN_TIME, MATCH_END_TIME = 0.9, 2.5
HINT_TIME = 2.5
ARENA_PILOTS = "", "casual", "steady", "steady"
"""Who flies each seat when an arena is tried."""


class TestFlight(Screen):
    music = "flight"
    fades_in = False
    notice_y = ABOVE_HUD + 24

    def __init__(
        self,
        ui: Ui,
        open_run: Callable[[], Run],
        record: Callable[[Trace], None],
        leave: Callable[[], None],
    ) -> None:
        """`record` is given a flight as soon as it has ended. `leave` goes back to the editor."""
        super().__init__(ui)
        self.open_run, self.record, self.leave = open_run, record, leave
        self.launch()

    def launch(self) -> None:
        self.driver = TickDriver(self.open_run())
        self.driver.recorder = self.tracer = TraceRecorder(self.driver.run)

    def press(self, control: str) -> None:
        ui, driver, action = self.ui, self.driver, self.ui.action(control)
        outcome = driver.run.outcome
        if action in ("left", "right") and outcome == "running":
            driver.controls.press(control, action, driver.clock, ui.pad_in_use)
        elif action == "pause" or action_of(control, DRAWING) in ("fly", "back"):
            self.command("back")
        elif action == "retry" or (outcome == "crashed" and driver.since_end > RETRY_GUARD):
            self.command("confirm")

    def release(self, control: str, pad: Pad | None = None) -> None:
        self.driver.controls.release(control, self.driver.clock, pad)

    def command(self, command: str) -> None:
        if command == "back" or self.driver.run.outcome == "won":
            if self.driver.run.outcome == "running":
                self.record(self.tracer.trace)
            self.leave()
        else:
            self.launch()

    def interrupt(self) -> None:
        self.command("back")

    def backdrop(self, dt: float) -> Frame:
        driver, options = self.driver, self.ui.options
        driver.speed, driver.controls.repeats = options.game_speed / 100, options.key_repeat
        before = driver.run.outcome
        driver.advance(dt)
        if driver.run.outcome != before:
            self.record(self.tracer.trace)
        return driver.run.frame

    def draw(self) -> None:
        ui, driver = self.ui, self.driver
        if driver.run.outcome == "won":
            banner(ui, "CLEARED", ABOVE_HUD + 12, GREEN.bright)
            if driver.since_end > WIN_TIME:
                self.command("back")
        elif driver.run.outcome == "crashed" and driver.since_end > RETRY_GUARD:
            banner(ui, "CRASHED", ABOVE_HUD + 12, PINK.bright)
            prompts(ui, {"confirm": "AGAIN", "back": "EDIT"}, MIDDLE, ABOVE_HUD - 6)
        else:
            self.draw_hint()

    def draw_hint(self) -> None:
        ui = self.ui
        if self.age < HINT_TIME:
            back = label(DRAWING["fly"], ui.device, ui.pad) or "WHEEL"
            turns = f"{ui.label('left')} / {ui.label('right')}"
            banner(ui, f"{turns} TO TURN. {back} TO EDIT.", ABOVE_HUD - 4, BLUE.bright)


def arena_start(arena: Design, seed: str) -> Start:
    ships = tuple(ShipStart(color=seat, pilot=name) for seat, name in enumerate(ARENA_PILOTS))
    return Start(seed, DOGFIGHT.name, level=build(arena), ships=ships)


class ArenaFlight(TestFlight):
    """A dogfight against pilots. It has no line to record."""

    def __init__(self, ui: Ui, open_run: Callable[[], Run], leave: Callable[[], None]) -> None:
        super().__init__(ui, open_run, lambda trace: None, leave)

    def launch(self) -> None:
        super().launch()
        self.driver.recorder = None

    def draw(self) -> None:
        self.draw_hint()
        if self.driver.since_end > MATCH_END_TIME:
            self.command("back")
