"""Flies a run in real time. Speed, hit-stop and slow motion change only how fast ticks come."""

from collections.abc import Iterable
from typing import Protocol

from components import DT, Input, Tuning
from game.input.controls import Controls
from game.input.script import Script, Turn
from game.pilot import SKILLS, Pilot
from game.simulation.run import Run
from systems import the

LONGEST_FRAME = 0.1
"""Seconds. A longer frame counts as this long, so that a stall never makes the ship jump."""
SLOW_MOTION = 0.25
SLOW_MOTION_TIME = 1.0


class Recorder(Protocol):
    """Steps the run in the driver's place, and notes what it needs: game/replay/recorder.py."""

    def step(self, *inputs: Input, speed: float) -> None: ...


class TickDriver:
    def __init__(
        self, run: Run, pilot: str = "none", turns: Iterable[Turn] = (), speed: float = 1.0
    ) -> None:
        run.enter()
        self.run = run
        self.speed = speed
        """Seconds of the rules for each real second. It may be changed in flight."""
        self.script = Script(turns)
        self.pilot = Pilot(SKILLS[pilot], run.start.seed) if pilot in SKILLS else None
        self.controls = Controls(the(Tuning))
        self.choice: int | None = None
        """The player's next choice at a stop between stages. In real time, the run waits for it."""
        self.recorder: Recorder | None = None
        self.clock = 0.0
        self.since_end = 0.0
        self.owed = 0.0
        """Seconds not yet simulated. Ticks run a little ahead of the clock, so it is 0 or less."""

    @property
    def waiting(self) -> bool:
        """Whether there is no input yet for the next tick."""
        return bool(self.run.stop) and not self.pilot and self.choice is None

    def tick(self) -> None:
        self.run.enter()
        pressed = self.controls.take(self.clock)
        if self.pilot and self.run.outcome == "running":
            pressed = self.pilot.take()
        if turn := self.script.take(self.run.progress.ticks).turn:
            pressed = Input(turn, pressed.actions)
        if self.run.stop and not self.pilot:
            pressed, self.choice = Input(choice=self.choice or 0), None
        if self.recorder:
            self.recorder.step(pressed, speed=self.speed)
        else:
            self.run.step(pressed)

    def advance(self, dt: float) -> None:
        """Let some real time pass: run the ticks that it is worth, and draw."""
        run, frame = self.run, self.run.frame
        dt = min(dt, LONGEST_FRAME)
        self.clock += dt
        if run.outcome != "running":
            self.since_end += dt
        dt *= self.speed
        stopped = min(dt, frame.hit_stop)
        frame.hit_stop -= stopped
        passed = dt - stopped
        if run.outcome == "crashed":
            eased = min(1.0, self.since_end / SLOW_MOTION_TIME) ** 2
            passed *= SLOW_MOTION + (1 - SLOW_MOTION) * eased

        self.owed += passed
        while self.owed > 1e-9:
            if self.waiting:
                self.owed = 0.0
                break
            self.tick()
            frame = run.frame
            run.pass_events_to_frame()
            self.owed -= DT
        frame.blend = 1 + self.owed / DT
        run.draw(passed)
