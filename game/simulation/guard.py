"""Calls systems and listeners, times them, and keeps a mod's failure from reaching the game."""

import sys
import traceback
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from components import Hit
from components.events import Listeners
from game.mods.declared import Declared, Phase
from game.mods.failure import GameError, ModError, defined_at
from game.mods.schedule import Slot
from game.simulation.loaded_mods import LoadedMods, build
from game.simulation.sanity import Sanity, check_event
from systems import the

Function = Callable[..., object]
Code = tuple[Declared, Function]


class Guard:
    def __init__(self, loaded: LoadedMods) -> None:
        self.loaded = loaded
        self.sanity = Sanity()
        self.faults: list[tuple[Declared, Function, BaseException, Phase]] = []
        self.listening: defaultdict[str, float] = defaultdict(float)
        """The seconds that each mod's listeners have taken."""
        self.running: Code | None = None
        self.suspect: Code | None = None
        """The mod's code that ran last, if the world has not been checked since."""

    def wire(self) -> None:
        """Connect the listeners of the mods that work, in the order of loading."""
        calls = [
            (owner, event, listener)
            for owner in self.loaded.working
            for event, listener in owner.listeners
        ]
        # Mods hear a Hit before the game does, while both of its entities still exist.
        calls.sort(key=lambda call: call[0] is self.loaded.base and call[1] is Hit)
        by_type = the(Listeners).by_type = {}
        for owner, event, listener in calls:
            by_type.setdefault(event, []).append(partial(self._listen, owner, listener))

    def run(self, phase: Phase, dt: float) -> None:
        """Every system of a phase, in order."""
        for slot in self.loaded.slots:
            if slot.phase == phase:
                self._process(slot, dt)
        self.settle()

    def settle(self) -> None:
        """Drop the mods that failed, which brings back what they replaced or removed."""
        self._check()
        faults, self.faults = self.faults, []
        for owner, function, error, phase in faults:
            if not owner.failed and not (phase == "frame" and owner.drawing_failed):
                self.loaded.blame(owner.mod, error, defined_at(function))
            owner.drawing_failed = True
            owner.failed |= phase == "tick"
        if faults:
            self.loaded.arrange()
            self.wire()

    def _process(self, slot: Slot, dt: float) -> None:
        if slot.owner is not self.loaded.base:
            self.running = self.suspect = slot.owner, slot.system.process
        start = perf_counter()
        try:
            build(slot).process(dt)
        except (Exception, SystemExit) as error:
            self._caught(slot.owner, slot.system.process, error, slot.phase)
        slot.seconds += perf_counter() - start
        slot.calls += 1
        self.running = None
        if self.suspect:
            self._check()

    def _listen(self, owner: Declared, listener: Function, event: object) -> None:
        if owner is self.loaded.base:
            self._call(owner, listener, event)
            return
        if any(fault[1] is listener for fault in self.faults):
            return
        caller = self.running
        self._hand_over((owner, listener))
        try:
            start = perf_counter()
            self._call(owner, listener, event)
            if not caller or caller[0] is not owner:
                self.listening[owner.mod.name] += perf_counter() - start
            check_event(event)
        except ModError as error:
            self.faults.append((owner, listener, error, "tick"))
        finally:
            self._hand_over(caller)

    def _call(self, owner: Declared, listener: Function, event: object) -> None:
        try:
            listener(event)
        except (Exception, SystemExit) as error:
            self._caught(owner, listener, error, "tick")

    def _hand_over(self, code: Code | None) -> None:
        """Check the world between one mod's code and another's, so that blame falls rightly."""
        self.running = code
        if code:
            if self.suspect and self.suspect[0] is not code[0]:
                self._check()
            self.suspect = code

    def _check(self) -> None:
        if self.suspect:
            (owner, function), self.suspect = self.suspect, None
            try:
                self.sanity.check()
            except ModError as error:
                self.faults.append((owner, function, error, "tick"))

    def _caught(self, owner: Declared, function: Any, error: BaseException, phase: Phase) -> None:
        ours = owner is self.loaded.base
        if ours and len(self.loaded.members) == 1:
            raise error
        # Endless recursion may reach the limit in a bystander: the culprit's guard is further up.
        if isinstance(error, RecursionError) and self.running and (ours or _deep()):
            raise error
        if ours:
            names = ", ".join(member.mod.name for member in self.loaded.members[1:])
            message = f"the game failed with {type(error).__name__}: {error}. Active mods: {names}"
            raise GameError(message) from error
        self.faults.append((owner, function, error, phase))


def _deep() -> bool:
    return sum(1 for _ in traceback.walk_stack(None)) > sys.getrecursionlimit() // 2
