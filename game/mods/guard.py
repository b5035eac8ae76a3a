"""Calls systems and listeners, times them, and keeps a mod's failure from reaching the game."""

from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from components.events import Listeners
from game.declared import Declared, Phase
from game.mods.failure import GameError, ModError, defined_at, explain
from game.mods.roster import Roster, build
from game.mods.sanity import check_event, check_world
from game.schedule import Slot
from systems import the

Function = Callable[[Any], object]


class Guard:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.faults: list[tuple[Declared, Function, BaseException, Phase]] = []
        self.suspect: tuple[Declared, Function] | None = None
        """The mod's code that ran last, if the world has not been checked since."""

    def wire(self) -> None:
        """Connect the listeners of the mods that work."""
        by_type: dict[type, list[Callable[[Any], None]]] = {}
        for owner in self.roster.working:
            for event, listener in owner.listeners:
                by_type.setdefault(event, []).append(partial(self._listen, owner, listener))
        the(Listeners).by_type = by_type

    def run(self, phase: Phase, dt: float) -> None:
        """Every system of a phase, in order."""
        for slot in self.roster.slots:
            if slot.phase == phase:
                self._process(slot, dt)
        self.settle()

    def settle(self) -> None:
        """Drop the mods that failed, which brings back what they replaced or removed."""
        self._check()
        faults, self.faults = self.faults, []
        for owner, function, error, phase in faults:
            if not owner.failed and not (phase == "frame" and owner.drawing_failed):
                self.roster.failures.append(explain(owner.mod, error, defined_at(function)))
            owner.drawing_failed = True
            owner.failed |= phase == "tick"
        if faults:
            self.roster.arrange()
            self.wire()

    def _process(self, slot: Slot, dt: float) -> None:
        start = perf_counter()
        try:
            build(slot).process(dt)
        except (Exception, SystemExit) as error:
            self._caught(slot.owner, slot.system.process, error, slot.phase)
        slot.seconds += perf_counter() - start
        slot.calls += 1
        if slot.phase == "tick" and slot.owner is not self.roster.base:
            self.suspect = slot.owner, slot.system.process
        if self.suspect:
            self._check()

    def _listen(self, owner: Declared, listener: Function, event: object) -> None:
        if self.faults and any(fault[1] is listener for fault in self.faults):
            return
        try:
            listener(event)
            if owner is not self.roster.base:
                self.suspect = owner, listener
                check_event(event)
        except (Exception, SystemExit) as error:
            if owner is not self.roster.base:
                self.suspect = owner, listener
            self._caught(owner, listener, error, "tick")

    def _check(self) -> None:
        if self.suspect:
            (owner, function), self.suspect = self.suspect, None
            try:
                check_world()
            except ModError as error:
                self.faults.append((owner, function, error, "tick"))

    def _caught(self, owner: Declared, function: Any, error: BaseException, phase: Phase) -> None:
        if owner is not self.roster.base:
            self.faults.append((owner, function, error, phase))
        elif len(self.roster.members) == 1 or isinstance(error, RecursionError):
            # A mod's endless recursion may hit the limit in our code: its own guard is further up.
            raise error
        else:
            names = ", ".join(member.mod.name for member in self.roster.members[1:])
            message = f"the game failed with {type(error).__name__}: {error}. Active mods: {names}"
            raise GameError(message) from error
