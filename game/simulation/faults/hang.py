"""Stops a call into a mod that has run for too long, by raising an error in the mod's own code."""

import sys
import weakref
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

import esper

from components import Tile
from components.events import Listeners
from game.mods.failure import ModError
from game.mods.mod import Mod
from systems import despawn, the

GAME_PACKAGES = frozenset({"game", "systems", "components", "resources", "esper"})
FLOOD, KEPT = 5000, 1000
"""After a hang, more entities or events than FLOOD are cut down to KEPT. Tiles do not count."""


class HangError(ModError):
    """One call into a mod took too long."""


@dataclass(eq=False)
class Call:
    """A call from the game into a mod."""

    mod: Mod
    frame: FrameType
    """The mod's outermost frame."""
    anchor: FrameType
    """The call lasts while this is on the stack: `frame`, or for a generator, whoever reads it."""
    limit: float
    seconds: float = 0.0
    """How long it has run, without the calls into other mods that were stopped in their turn."""


def stack_from(frame: FrameType | None) -> Iterator[FrameType]:
    """The frame, and then those of its callers."""
    while frame:
        yield frame
        frame = frame.f_back


def module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def is_the_games(frame: FrameType) -> bool:
    return module_of(frame).partition(".")[0] in GAME_PACKAGES


class Stopper:
    """Raises `error` at each line of a mod until its call ends, so that no `except` can hold it.

    The game's functions that the mod has called are left to finish, and to leave the world whole.
    """

    def __init__(self, call: Call, stack: list[FrameType]) -> None:
        """`stack` has the innermost frame first."""
        self.call = call
        last = next((frame for frame in stack if self._is_the_mods(frame)), call.frame)
        message = f"it hung: one call took over {call.limit:g} seconds"
        line = last.f_lineno or last.f_code.co_firstlineno
        self.error = HangError(message, (last.f_code.co_filename, line))
        self.overdue = 0.0
        """Seconds since the call reached its limit."""
        self.tracing = self.finished = False
        self.earlier_trace: Any = None

    def start(self) -> None:
        """On the thread that is stuck."""
        if not self.tracing:
            self.tracing, self.earlier_trace = True, sys.gettrace()
        self._trace_lines()

    def _trace_lines(self) -> None:
        stack = list(stack_from(sys._getframe()))
        if self.finished or self.call.anchor not in stack:
            return
        inside = filter(self._is_the_mods, stack[: stack.index(self.call.anchor)])
        for frame in [self.call.anchor, self.call.frame, *inside]:
            if not isinstance(frame.f_trace, partial):
                # Python drops a trace function that raises, and stops tracing. This starts again.
                frame.f_trace = partial(self._on_step)
                weakref.finalize(frame.f_trace, self._trace_lines)
        sys.settrace(lambda *_: None)  # Tracing is on, but for no further frame.

    def _on_step(self, frame: FrameType, event: str, argument: object) -> None:
        if event == "return" and frame is self.call.anchor:
            self.finished = True
            sys.settrace(self.earlier_trace)
        elif event == "line" and self._is_the_mods(frame) and not self.finished:
            raise self.error

    def _is_the_mods(self, frame: FrameType) -> bool:
        return self.call.mod.has_module(module_of(frame))


def clear_flood() -> None:
    """A loop may have spawned or emitted so much that the game could hardly go on."""
    others = [entity for entity in esper.get_entities() if not esper.has_component(entity, Tile)]
    if len(others) > FLOOD:
        for entity in sorted(others)[KEPT:]:
            despawn(entity)
    if len(events := the(Listeners).log) > FLOOD:
        del events[KEPT:]
