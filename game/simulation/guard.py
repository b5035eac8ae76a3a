"""Calls systems and listeners, times them, and keeps a mod's failure from reaching the game."""

import sys
import traceback
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from components import Gained, Hit, Progress
from components.events import Listeners
from game.mods.callables import defined_at
from game.mods.declared import Declared, Phase
from game.mods.failure import GameError, ModError
from game.simulation.faults.hang import HangError, clear_flood
from game.simulation.faults.sanity import Sanity, check_event
from game.simulation.live_rows import withdraw
from game.simulation.loaded_mods import LoadedMods, build
from systems import the
from systems.esper_internals import entities_by_kind
from systems.ship.gaining import call_for, names_held, owners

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
        """The mod's system or listener that is being called, if one is."""
        self.suspect: Code | None = None
        """The mod's code that ran last, if the world has not been checked since."""
        self.held: set[str] = set()
        """The upgrades and bonuses that some ship has. The code of the others is not called."""

    def connect_listeners(self) -> None:
        """Connect the listeners of the mods that work, in the order of loading."""
        self.held = names_held()
        calls = [
            (owner, event, listener)
            for owner in self.loaded.working
            for event, listener in owner.listeners
            if owner is not self.loaded.base or event is Gained or self._is_needed(listener)
        ]
        # Mods hear a Hit before the game does, while both of its entities still exist.
        calls.sort(key=lambda call: call[0] is self.loaded.base and call[1] is Hit)
        by_type = the(Listeners).by_type = {Gained: [(self._follow_upgrades, None)]}
        # With no mod, there is nobody else to blame for an error, and no time to account for.
        alone = len(self.loaded.members) == 1
        for owner, event, listener in calls:
            guarded = partial(self._listen, owner, listener)
            needs = getattr(listener, "needs", None) if owner is self.loaded.base else None
            by_type.setdefault(event, []).append((listener if alone else guarded, needs))

    def run(self, phase: Phase, dt: float) -> None:
        """Every system of a phase, in order."""
        base, clock, present = self.loaded.base, perf_counter, entities_by_kind()
        self._follow_upgrades()
        started = clock()
        for slot in self.loaded.schedule[phase]:
            if slot.needs and slot.needs not in present:
                continue
            if slot.upgrade and slot.upgrade.name not in self.held:
                continue
            if slot.owner is not base:
                self.running = self.suspect = slot.owner, slot.system.process
            try:
                system = slot.instance or build(slot)
                if slot.upgrade is None:
                    system.process(dt)
                else:
                    for ship in owners(slot.upgrade):
                        if the(Progress).outcome == "running":
                            call_for(slot.upgrade, ship, system.process, dt)
            except (Exception, SystemExit) as error:
                self._caught(slot.owner, slot.system.process, error, phase)
            finished = clock()
            slot.seconds += finished - started
            slot.calls += 1
            started = finished
            if self.suspect or self.running:
                self.running = None
                self._check()
                started = clock()
        self.drop_failed_mods()

    def drop_failed_mods(self) -> None:
        """Drop the mods that failed, which brings back what they replaced or removed."""
        self._check()
        faults, self.faults = self.faults, []
        for owner, function, error, phase in faults:
            if not owner.failed and not (phase == "frame" and owner.drawing_failed):
                self.loaded.record_failure(owner.mod, error, defined_at(function), phase)
            owner.drawing_failed = True
            owner.failed |= phase == "tick"
        if faults:
            self.loaded.arrange()
            self.connect_listeners()
            for owner in dict.fromkeys(fault[0] for fault in faults if fault[0].failed):
                withdraw(owner, self.loaded.members)

    def fail(self, owner: Declared, error: BaseException, function: Any = None) -> None:
        """Drop a mod for a fault outside its systems and listeners."""
        self.faults.append((owner, function, error, "tick"))
        self.drop_failed_mods()

    def _is_needed(self, listener: Function) -> bool:
        upgrade = getattr(listener, "upgrade", None)
        return upgrade is None or upgrade.name in self.held

    def _follow_upgrades(self, event: object = None) -> None:
        if names_held() != self.held:
            self.connect_listeners()

    def _listen(self, owner: Declared, listener: Function, event: object) -> None:
        if owner is self.loaded.base:
            self._call(owner, listener, event)
            return
        if any(fault[1] is listener for fault in self.faults):
            return
        caller = self.running
        self._switch_to((owner, listener))
        try:
            start = perf_counter()
            self._call(owner, listener, event)
            if not caller or caller[0] is not owner:
                self.listening[owner.mod.name] += perf_counter() - start
            check_event(event)
        except ModError as error:
            self.faults.append((owner, listener, error, "tick"))
        finally:
            self._switch_to(caller)

    def _call(self, owner: Declared, listener: Function, event: object) -> None:
        try:
            listener(event)
        except (Exception, SystemExit) as error:
            self._caught(owner, listener, error, "tick")

    def _switch_to(self, code: Code | None) -> None:
        """Check the world between one mod's code and another's, so the right one is blamed."""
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
        """Note the error as a mod's fault, or raise it if no mod here is to blame."""
        ours = owner is self.loaded.base
        if ours and len(self.loaded.members) == 1:
            raise error
        # Endless recursion may hit the limit in innocent code. Pass it up to the mod that began it.
        if isinstance(error, RecursionError) and self.running and (ours or _deep()):
            raise error
        if ours and (raiser := self.loaded.raiser_of(error)) and not raiser.failed:
            # The game's code had called a mod's, such as a method of one of its components.
            owner, ours = raiser, False
        if isinstance(error, HangError):
            if not self.loaded.raiser_of(error):
                raise error  # A mod has kept this code busy. It is further up the stack.
            clear_flood()
        if ours:
            names = ", ".join(member.mod.name for member in self.loaded.mod_members)
            message = f"the game failed with {type(error).__name__}: {error}. Active mods: {names}"
            raise GameError(message) from error
        self.faults.append((owner, function, error, phase))


def _deep() -> bool:
    """Whether the stack is still more than half full."""
    return sum(1 for _ in traceback.walk_stack(None)) > sys.getrecursionlimit() // 2
