"""A run that a script or a test steps."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any, Self, TypeVar

from PIL import Image

from components import DT, LEFT, RIGHT, Input, Outcome
from game.names import plain_name
from game.replay.files import save
from game.replay.format import ReplayError
from game.replay.playback import verify
from game.replay.recorder import Recorder
from game.scripting.pictures import picture_of
from game.scripting.request import inputs_of
from game.simulation.run import Run
from game.simulation.tick_driver import AN_HOUR, TickDriver

E = TypeVar("E")


class ModFailedError(Exception):
    """A mod failed in a script's run. It says which, on what line, and why."""


def raise_failure(report: str) -> None:
    raise ModFailedError(report)


class ScriptedRun:
    """What `start_run` gives. After each call, `the` and esper's functions see its world."""

    def __init__(
        self,
        run: Run,
        driver: TickDriver | None = None,
        on_failure: Callable[[str], object] = raise_failure,
    ) -> None:
        self.run, self._driver = run, driver or TickDriver(run)
        self._on_failure, self._failures_told = on_failure, 0
        self._events = list(run.events)
        self._closed = False
        self._holding: tuple[int, str | None] = 1, None
        self._check()

    def __enter__(self) -> Self:
        self.enter()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def outcome(self) -> Outcome:
        return self.run.outcome

    @property
    def ticks(self) -> int:
        return self.run.progress.ticks

    @property
    def stop(self) -> str:
        return self.run.stop

    def step(
        self,
        ticks: int = 1,
        turn: int = 0,
        action: str | None = None,
        choice: int | None = None,
        seat: int = 1,
        hold: str | None = None,
    ) -> None:
        """Run some ticks. The turn, action or choice is given in the first, in a pilot's place.

        The action in `hold` is down in all of them, and is pressed unless the last step held it.
        """
        if turn not in (LEFT, RIGHT, 0):
            raise ValueError(f"a turn is LEFT, RIGHT or 0, from components, not {turn!r}")
        if not 1 <= seat <= len(self._driver.seats):
            raise ValueError(f"this run has no seat {seat}: they count from 1")
        pressed = action, None if (seat, hold) == self._holding else hold
        given = Input(turn, tuple(dict.fromkeys(filter(None, pressed))), choice)
        for tick in range(ticks):
            self.enter()
            inputs = self._driver.take_inputs()
            if tick == 0 and given != Input():
                inputs[seat - 1] = given
            if hold:
                inputs[seat - 1] = replace(inputs[seat - 1], held=(hold,))
            self._holding = seat, hold
            self._driver.step(inputs)
            self._follow()

    def fly(self, ticks: int = AN_HOUR) -> dict[str, Any]:
        """Run to the end, as `sim` does, or for so many ticks more. Gives the result."""
        self.enter()
        self._holding = 1, None
        for _ in self._driver.fly_until(self.ticks + ticks):
            self._follow()
        return self.result()

    def draw(self) -> None:
        """Run the frame systems once, with no window."""
        self.enter()
        self.run.pass_events_to_frame()
        self.run.draw(DT)
        self.run.frame.finish()
        self._check()

    def events(self, kind: type[E]) -> list[E]:
        """Every event of a type since the run started."""
        return [event for event in self._events if isinstance(event, kind)]

    def module(self, name: str | None = None) -> ModuleType:
        """The module of a mod, by default the last. Each run executes it anew, with new classes."""
        loaded = self.run.loaded
        member = loaded.member(plain_name(name)) if name else loaded.members[-1]
        if member is None or member is loaded.base:
            raise LookupError(f"this run has no mod {name or ''}".strip())
        return loaded.modules[member][member.mod.module]

    def result(self) -> dict[str, Any]:
        """What `sim --json` prints."""
        self.enter()
        return self.run.result()

    def picture(self, scale: int = 1) -> Image.Image:
        """The screen, as a Pillow image of 320x180 times the scale. It needs GL, but no display."""
        self.enter()
        picture = picture_of(self.run, scale)
        self._check()
        return picture

    def save_replay(self, path: str | Path) -> None:
        """Save the run so far. It is flown again first, and refused unless it verifies."""
        self.enter()
        if not isinstance(recorder := self._driver.recorder, Recorder):
            raise ReplayError("this run has no recording: start it with record=True")
        replay = recorder.replay()
        try:
            verify(replay, self.run.mods)
        except ReplayError as error:
            advice = "Only a mod's rules may change the world, and always in the same way"
            raise ReplayError(f"the replay would not verify: {error}. {advice}") from None
        finally:
            self.enter()
        save(Path(path), replay, inputs_of(self.run))

    def enter(self) -> None:
        """With several runs open, make `the` and esper's functions see this one's world."""
        if self._closed:
            raise ValueError("this run is closed: use it inside its `with` block")
        self.run.enter()

    def close(self) -> None:
        """Delete its world, as the end of a `with` block does."""
        self._closed = True
        self.run.close()

    def _follow(self) -> None:
        self._events += self.run.events
        self._check()

    def _check(self) -> None:
        for failure in self.run.failures[self._failures_told :]:
            self._failures_told += 1
            self._on_failure(f"{failure}\n\n{failure.traceback}")
