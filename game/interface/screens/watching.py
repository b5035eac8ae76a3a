"""Watching a replay. The screen and the run that it was opened from wait beneath it."""

from functools import partial
from typing import TYPE_CHECKING

from components import CANVAS_HEIGHT, CANVAS_WIDTH, ticks
from game.input.bindings import MENU, action_of
from game.interface.screens.menu import STEPS
from game.interface.screens.replays import ReplayCard
from game.interface.screens.screen import Screen
from game.interface.screens.timeline import Timeline
from game.interface.screens.widgets import FOOTER, banner, clock, prompts
from game.replay.background import bookmark
from game.replay.format import Replay
from game.replay.playback import playable
from game.replay.viewer import Viewer
from game.replay.words import outcome, sentence
from resources.palette import INK, PINK, SILVER, SLATE, WHITE, YELLOW
from systems import Canvas, Frame

if TYPE_CHECKING:
    from game.interface.shell import Shell

JUMP = ticks(5)
JUMPS = 40
"""A long run is crossed in no more than this many."""
FOLD_AFTER = 3.0
"""Seconds without a press, after which the controls make way for the picture."""
LINE = FOOTER - 8
SHADES = {4: 0.2, 8: 0.35}
"""At these speeds, rock and explosions would come close to flashing, so the cave is dimmed."""
SHADE_RATE = 1.0
PAUSE = "pause", None
"""A control that pauses a flight, and has no other use here."""


class Watching(Screen):
    def __init__(self, shell: "Shell", replay: Replay, name: str) -> None:
        """Raises ReplayError if the replay cannot be played."""
        super().__init__(shell)
        self.name, self.parent, self.beneath = name, shell.screen, shell.session.run
        self.go_back = bookmark(shell.session.run.mods)
        try:
            self.viewer = Viewer(replay, playable(replay, shell.session.mods))
        except BaseException:
            self.go_back()
            raise
        self.timeline = Timeline(replay)
        self.touched_at = 0.0
        self.pointer_at = shell.pointer.x, shell.pointer.y
        self.dragging = False
        self.shade = 0.0
        self.parent.held, shell.session.run = None, self.viewer.run

    def leave(self) -> None:
        self.shell.replays.stop_watching()
        self.go_back()
        self.shell.session.run, self.shell.screen = self.beneath, self.parent
        self.parent.refresh()

    def press(self, control: str) -> None:
        if (
            control == "mouse:left"
            or (self.shell.action(control), action_of(control, MENU)) == PAUSE
        ):
            self.command("confirm")
        else:
            super().press(control)

    def release(self, control: str) -> None:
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
            ReplayCard(self.shell, self, viewer.replay, self.name).open()
        elif command == "back":
            self.leave()

    def backdrop(self, dt: float) -> Frame:
        viewer, pointer = self.viewer, self.shell.pointer
        if self.pointer_at != (pointer.x, pointer.y):
            self.pointer_at, self.touched_at = (pointer.x, pointer.y), self.age
            if self.dragging:
                self._drag()
        viewer.advance(dt)
        self.shell.session.run = viewer.run
        self.idle = viewer.paused and viewer.target is None
        self.music = "paused" if viewer.paused or viewer.problem else "flight"
        frame = viewer.run.frame
        frame.rumble = 0.0
        wanted, most = SHADES.get(int(viewer.speed), 0.0), SHADE_RATE * dt
        self.shade += min(max(wanted - self.shade, -most), most)
        if self.shade > 0.01 and viewer.target is None:
            size = CANVAS_WIDTH + 4, CANVAS_HEIGHT + 4
            frame.world.rect(frame.left - 2, frame.bottom - 2, *size, INK, self.shade)
        return frame

    def draw(self, hud: Canvas) -> None:
        viewer, replay = self.viewer, self.viewer.replay
        if viewer.problem:
            banner(hud, sentence(f"The replay stops here: {viewer.problem}"), 124, PINK)
        elif viewer.finished:
            banner(hud, f"{outcome(replay)}. Score {replay.result.score:,}.".upper(), 124, YELLOW)
            if replay.cut:
                banner(hud, sentence(f"The recording ends here because {replay.cut}"), 111)
        stopped = viewer.paused or viewer.finished or viewer.problem or viewer.target is not None
        if stopped or self.age - self.touched_at < FOLD_AFTER:
            self._controls(hud)
            self._prompts(hud)
            self.timeline.draw_presses(hud, FOOTER + 4, viewer.tick)
        else:
            self.timeline.draw_thin(hud, viewer.tick)
            self.timeline.draw_presses(hud, 5, viewer.tick)
            hud.text(f"REPLAY {viewer.speed:g}X", 5, 14, PINK)

    def _controls(self, hud: Canvas) -> None:
        viewer, shell = self.viewer, self.shell
        hud.rect(0, 0, CANVAS_WIDTH, FOOTER, INK)
        hud.rect(0, FOOTER, CANVAS_WIDTH, 1, SLATE)
        self.timeline.draw(hud, LINE, viewer.tick, viewer.driver.playback.tick)
        shell.pointer.spot(0, LINE - 5, CANVAS_WIDTH, 14, self._drag)

        time = f"{clock(viewer.tick)} / {clock(viewer.replay.result.ticks)}"
        hud.text(time, 5, 15, WHITE)
        state = f"PAUSED AT TICK {viewer.tick}" if viewer.paused else f"SPEED {viewer.speed:g}X"
        state = state if viewer.target is None else "SEEKING"
        hud.text(state, CANVAS_WIDTH // 2, 15, YELLOW, "center")
        more = f"{shell.label('other')}: RACE, SAVE".removeprefix(": ")
        width = hud.text(more, CANVAS_WIDTH - 5, 15, SILVER, "right")
        shell.pointer.spot(CANVAS_WIDTH - 5 - width, 12, width, 9, partial(self.command, "other"))

    def _prompts(self, hud: Canvas) -> None:
        viewer, shell = self.viewer, self.shell
        play = (
            "AGAIN" if viewer.finished or viewer.problem else "PLAY" if viewer.paused else "PAUSE"
        )
        if shell.device == "mouse":
            does = {"left": "<<", "confirm": play, "right": ">>"}
            does |= {"down": "SLOWER", "up": "FASTER", "back": "BACK"}
            boxes = prompts(hud, [("", word) for word in does.values()], 3)
            for command, (x, width) in zip(does, boxes, strict=True):
                shell.pointer.spot(x - 4, 0, width + 8, 12, partial(self.command, command))
        else:
            move = "STEP" if viewer.paused else "SEEK"
            does = {shell.label("confirm"): play, "LEFT/RIGHT": move, "UP/DOWN": "SPEED"}
            prompts(hud, [*does.items(), (shell.label("back"), "BACK")], 3)

    def _drag(self) -> None:
        self.dragging = True
        self.viewer.seek(self.timeline.tick_at(self.shell.pointer.x))
