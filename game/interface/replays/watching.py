"""Watching a replay. The screen and the run that it was opened from wait run_beneath it."""

from collections.abc import Callable

from components import CANVAS_HEIGHT, CANVAS_WIDTH, ticks
from game.input.bindings import MENU, action_of
from game.input.pad import Pad
from game.interface.replays.card import card_prompt
from game.interface.replays.stops import STOP_VIEWS
from game.interface.replays.timeline import Timeline
from game.interface.widgets import STEPS, Box, Screen, banner, blank_footer, prompts, write
from game.interface.widgets.theme import (
    ABOVE_HUD,
    BLACK,
    FOOTER,
    GOLD,
    MIDDLE,
    NOTE,
    ORANGE,
    PINK,
)
from game.progress.session import Session
from game.replay.background import bookmark
from game.replay.format import Replay
from game.replay.playback import playable
from game.replay.viewer import Viewer
from game.replay.words import is_match, level_name, outcome
from game.words import clock, sentence
from systems import Frame

JUMP = ticks(5)
JUMPS = 40
"""A long run is crossed in no more than this many."""
HIDE_CONTROLS_AFTER = 3.0
"""Seconds without a press, after which the controls make way for the picture."""
LINE = FOOTER.top - 8
DIMMING = {4: 0.2, 8: 0.35}
"""At these speeds, rock and explosions would come close to flashing, so the cave is dimmed."""
DIMMING_RATE = 1.0


class Watching(Screen):
    def __init__(
        self, parent: Screen, session: Session, replay: Replay, show_card: Callable[[], object]
    ) -> None:
        """Raises ReplayError if the replay cannot be played."""
        super().__init__(parent.ui)
        self.parent, self.session, self.show_card = parent, session, show_card
        self.run_beneath = session.run
        self.restore_world = bookmark(session.run.mods)
        try:
            self.viewer = Viewer(replay, playable(replay, session.mods))
        except BaseException:
            self.restore_world()
            raise
        self.timeline = Timeline(replay)
        # The controls would cover part of a Trial for much of its length.
        self.touched_at = -HIDE_CONTROLS_AFTER if self.viewer.run.level.design else 0.0
        self.pointer_at = self.ui.pointer.place
        self.dragging = self.closed = False
        self.dimming = 0.0
        session.run = self.viewer.run

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.viewer.close()

    def leave(self) -> None:
        self.close()
        self.restore_world()
        self.session.run = self.run_beneath
        self.ui.go(self.parent)
        self.parent.refresh()

    def press(self, control: str) -> None:
        only_pauses = self.ui.action(control) == "pause" and action_of(control, MENU) is None
        if control == "mouse:left" or only_pauses:
            self.command("confirm")
        else:
            super().press(control)

    def release(self, control: str, pad: Pad | None = None) -> None:
        super().release(control)
        self.dragging = False

    def interrupt(self) -> None:
        super().interrupt()
        self.dragging = False

    def command(self, command: str) -> None:
        viewer, self.touched_at = self.viewer, self.age
        if command == "confirm" and (viewer.finished or viewer.problem):
            viewer.seek(0)
            viewer.paused = False
        elif command == "confirm":
            viewer.paused = not viewer.paused
        elif command in ("left", "right"):
            jump = 1 if viewer.paused else max(JUMP, viewer.replay.result.ticks // JUMPS)
            viewer.seek(viewer.tick + STEPS[command] * jump)
        elif command in ("up", "down"):
            viewer.change_speed(-STEPS[command])
            self.held = None
        elif command == "other":
            viewer.paused = True
            self.show_card()
        elif command == "back":
            self.leave()

    def backdrop(self, dt: float) -> Frame:
        viewer, pointer = self.viewer, self.ui.pointer
        if self.pointer_at != pointer.place:
            self.pointer_at, self.touched_at = pointer.place, self.age
            if self.dragging:
                self._drag()
        viewer.advance(dt)
        self.session.run = viewer.run
        self.idle = viewer.paused and viewer.target is None
        self.music = "paused" if viewer.paused or viewer.problem else "flight"
        frame = viewer.run.frame
        frame.rumble = 0.0
        wanted, most = DIMMING.get(int(viewer.speed), 0.0), DIMMING_RATE * dt
        self.dimming += min(max(wanted - self.dimming, -most), most)
        if self.dimming > 0.01 and viewer.target is None:
            size = CANVAS_WIDTH + 4, CANVAS_HEIGHT + 4
            frame.world.rect(frame.left - 2, frame.bottom - 2, *size, BLACK, self.dimming)
        return frame

    def draw(self) -> None:
        ui, viewer, replay = self.ui, self.viewer, self.viewer.replay
        at_stop = viewer.target is None and viewer.run.stop in STOP_VIEWS
        if at_stop:
            ui.hud.clear()
            ui.hud.large = ui.options.large_text
            STOP_VIEWS[viewer.run.stop](ui, viewer.run, viewer.driver.next_choice or 0)
        if viewer.problem:
            banner(ui, sentence(f"The replay stops here: {viewer.problem}"), 100, PINK.bright)
        elif viewer.finished:
            result = replay.result
            figure = f"Turns {result.turns}" if level_name(replay) else f"Score {result.score:,}"
            ending = f"{outcome(replay)}." + f" {figure}." * (not is_match(replay))
            banner(ui, ending.upper(), 104, GOLD.bright)
            if replay.cut:
                banner(ui, sentence(f"The recording ends here because {replay.cut}"), 91)
        stopped = viewer.paused or viewer.finished or viewer.problem or viewer.target is not None
        if stopped or self.age - self.touched_at < HIDE_CONTROLS_AFTER:
            self.notice_y = FOOTER.top + 17
            self._controls()
            if not (at_stop or viewer.run.match):
                self.timeline.draw_presses(ui, FOOTER.top + 4, viewer.tick)
        else:
            self.notice_y = ABOVE_HUD
            self.timeline.draw_thin(ui.hud, viewer.tick)
            if not (at_stop or viewer.run.match):
                self.timeline.draw_presses(ui, 5, viewer.tick)
            if not (at_stop or ui.reporter.notices):
                write(ui, f"REPLAY {viewer.speed:g}X", 5, NOTE.y + 2, ORANGE.bright)

    def _controls(self) -> None:
        ui, viewer = self.ui, self.viewer
        blank_footer(ui)
        self.timeline.draw(ui.hud, LINE, viewer.tick, viewer.driver.playback.tick)
        ui.pointer.spot(Box(0, LINE - 4, CANVAS_WIDTH, 13), self._drag, label="TIMELINE")

        write(ui, f"{clock(viewer.tick)} / {clock(viewer.replay.result.ticks)}", 5, 18)
        state = f"PAUSED AT TICK {viewer.tick}" if viewer.paused else f"SPEED {viewer.speed:g}X"
        state = state if viewer.target is None else "SEEKING"
        write(ui, state, MIDDLE, 18, ORANGE.bright, "center")
        prompts(ui, {"other": card_prompt(viewer.replay)}, CANVAS_WIDTH - 4, 15, "right")

        play = (
            "AGAIN" if viewer.finished or viewer.problem else "PLAY" if viewer.paused else "PAUSE"
        )
        if ui.device == "mouse":
            does = {"left": "◀◀", "confirm": play, "right": "▶▶", "down": "SLOWER", "up": "FASTER"}
        else:
            move = "STEP" if viewer.paused else "SEEK"
            does = {"confirm": play, "left": "", "right": move, "down": "", "up": "SPEED"}
        prompts(ui, does | {"back": "BACK"}, y=2)

    def _drag(self) -> None:
        self.dragging = True
        self.viewer.seek(self.timeline.tick_at(self.ui.pointer.x))
