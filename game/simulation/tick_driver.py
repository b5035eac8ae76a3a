"""Flies a run in real time. Speed, hit-stop and slow motion change only how fast ticks come."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Protocol

from components import DT, Input, Tuning, ticks
from game.input.controls import Controls
from game.input.script import Cue, Script
from game.input.seating import pilots_of
from game.mods.rows.play import PilotKind
from game.simulation.onlooker import Onlooker
from game.simulation.piloting import SeatPilot
from game.simulation.run import Run
from systems import the

LONGEST_FRAME = 0.1
"""Seconds. A longer frame counts as this long, so that a stall never makes the ship jump."""
SLOW_MOTION = 0.25
SLOW_MOTION_TIME = 1.0
AN_HOUR = ticks(3600)


class Recorder(Protocol):
    """Steps the run in the driver's place, and notes what it needs: game/replay/recorder.py."""

    def step(self, *inputs: Input, speed: float) -> None: ...


class TickDriver:
    def __init__(
        self,
        run: Run,
        pilot: str = "none",
        turns: Iterable[Cue] = (),
        speed: float = 1.0,
        scripted: Mapping[str, PilotKind] | None = None,
    ) -> None:
        """`pilot` flies seat 1, unless the record names that seat's. A script may add pilots."""
        run.enter()
        self.run = run
        self.speed = speed
        """Seconds of the rules for each real second. It may be changed in flight."""
        self.script = Script(turns)
        onlooker = Onlooker(run)
        self.pilots = [
            None if name == "none" else SeatPilot(onlooker, name, seat, scripted or {})
            for seat, name in enumerate(pilots_of(run.start, pilot))
        ]
        self.seats = [Controls(the(Tuning)) for _ in self.pilots]
        """What each seat's person has pressed."""
        self.controls = self.seats[0]
        self.choice: int | None = None
        """The player's next choice at a stop between stages. In real time, the run waits for it."""
        self.recorder: Recorder | None = None
        self.after_tick: Callable[[], None] | None = None
        self.clock = 0.0
        self.since_end = 0.0
        self.owed = 0.0
        """Seconds not yet simulated. Ticks run a little ahead of the clock, so it is 0 or less."""

    @property
    def pilot(self) -> SeatPilot | None:
        """Seat 1's."""
        return self.pilots[0]

    @property
    def waiting(self) -> bool:
        """Whether there is no input yet for the next tick."""
        return bool(self.run.stop) and not self.pilot and self.choice is None

    def tick(self) -> None:
        inputs = self.take_inputs()
        if self.run.stop and not self.pilot:
            inputs[0], self.choice = Input(choice=self.choice or 0), None
        self.step(inputs)

    def fly_until(self, tick: int) -> Iterator[None]:
        """One tick for each item taken, with no regard to the clock, until then or the end."""
        while self.run.outcome == "running" and self.run.progress.ticks < tick:
            self.tick()
            yield

    def take_inputs(self) -> list[Input]:
        """What the people, the pilots and the script press in the next tick, by seat."""
        self.run.enter()
        inputs = [controls.take(self.clock) for controls in self.seats]
        for seat, pilot in enumerate(self.pilots):
            if pilot and self.run.outcome == "running":
                inputs[seat] = pilot.take()
        if self.script.unfinished:
            seat = self.pilots.index(None) if self.run.match and None in self.pilots else 0
            inputs[seat] = self.script.add_to(inputs[seat], self.run.progress.ticks)
        return inputs

    def step(self, inputs: list[Input]) -> None:
        if self.recorder:
            self.recorder.step(*inputs, speed=self.speed)
        else:
            self.run.step(*inputs)
        if self.after_tick:
            self.after_tick()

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
        slow = frame.slow_motion
        if run.outcome == "crashed":
            eased = min(1.0, self.since_end / SLOW_MOTION_TIME) ** 2
            slow = min(slow, SLOW_MOTION + (1 - SLOW_MOTION) * eased)
        passed = (dt - stopped) * slow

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
