"""Finds a mod that hangs. A thread looks at the main thread's stack, so no call pays for it."""

import atexit
import faulthandler
import signal
import sys
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from inspect import CO_GENERATOR
from itertools import takewhile
from threading import Event, Thread, current_thread, main_thread
from time import monotonic, process_time
from types import CodeType, FrameType
from typing import TypeVar

from game.mods.failure import explain
from game.mods.mod import Mod
from game.simulation.faults.hang import Call, Stopper, is_the_games, module_of, stack_from
from game.storage.report import Process, Reporter, open_log

F = TypeVar("F", bound=Callable[..., object])

LIMIT, LONG_LIMIT = 5.0, 10.0
"""Seconds for one call into a mod; and for its import, its `setup` or a cave."""
GRACE = 1.0
"""Seconds more for a function of the game's to return to the mod, before it is cut short too."""
PERIOD = 0.2
"""Seconds from one look at the stack to the next."""
IN_NATIVE_CODE = "in native code, which cannot be stopped"
DEBUGGERS = frozenset({"bdb", "pdb", "pydevd", "_pydevd_bundle", "debugpy"})
WAKE = getattr(signal, "SIGVTALRM", signal.SIGABRT)
"""The signal that gets the main thread's attention. On Windows it is only simulated."""

_slow_callers: set[CodeType] = set()


def long_limit(function: F) -> F:
    """Marks a function whose calls into mods, however indirect, get LONG_LIMIT."""
    _slow_callers.add(function.__code__)
    return function


class Watchdog:
    """Its thread starts with the first mod that it is given."""

    def __init__(self) -> None:
        self.mods: dict[str, Mod] = {}
        self.calls: dict[str, Call] = {}
        """Those in progress at the last look, by mod."""
        self.stopper: Stopper | None = None
        self.running = ExitStack()

    def watch(self, mod: Mod) -> None:
        # Only the main thread can be interrupted.
        if current_thread() is main_thread():
            if not self.mods:
                self._start()
            self.mods = self.mods | {mod.module: mod}

    def stop(self) -> None:
        self.running.close()
        self.mods, self.calls, self.stopper = {}, {}, None

    def look(self, top: FrameType | None, seconds: float) -> Stopper | None:
        """Count this much time against the calls on a stack. Gives what will stop a late one."""
        stack = list(stack_from(top))
        # What has called the game does not count: a debugger, or a script in a mod's own package.
        while stack and not is_the_games(stack[-1]):
            stack.pop()
        if any(module_of(frame).partition(".")[0] in DEBUGGERS for frame in stack):
            return None
        if self.stopper and self.stopper.call.anchor in stack:
            self.stopper.overdue += seconds
            return self.stopper
        self.stopper = None
        self.calls = {name: call for name, call in self.calls.items() if call.anchor in stack}
        for call in self.calls.values():
            call.seconds += seconds
        self._note_new_calls(stack)
        # From the innermost out: a mod is not to blame for the time that it waits for another.
        calls = sorted(self.calls.values(), key=lambda call: stack.index(call.anchor))
        waited = 0.0
        for number, call in enumerate(calls, 1):
            if call.seconds - waited >= call.limit:
                for caller in calls[number:]:
                    caller.seconds = 0.0
                self.stopper = Stopper(call, stack)
                break
            waited = call.seconds
        return self.stopper

    def _note_new_calls(self, stack: list[FrameType]) -> None:
        limit = LIMIT
        for frame in reversed(stack):
            limit = LONG_LIMIT if frame.f_code in _slow_callers else limit
            if (mod := self._mod_of(frame)) and mod.module not in self.calls:
                reader = frame.f_back if frame.f_code.co_flags & CO_GENERATOR else None
                self.calls[mod.module] = Call(mod, frame, reader or frame, limit)

    def _mod_of(self, frame: FrameType) -> Mod | None:
        return next((mod for mod in self.mods.values() if mod.has_module(module_of(frame))), None)

    def _start(self) -> None:
        earlier = signal.signal(WAKE, self._on_wake)
        self.running.callback(signal.signal, WAKE, earlier or signal.SIG_DFL)
        stopping = Event()
        thread = Thread(target=self._keep_looking, args=[stopping], name="watchdog", daemon=True)
        thread.start()
        self.running.callback(thread.join)
        self.running.callback(stopping.set)
        atexit.register(self.stop)
        self.running.callback(atexit.unregister, self.stop)

    def _keep_looking(self, stopping: Event) -> None:
        main, reporter, then = main_thread().ident or 0, Reporter(), _clocks()
        with _timers_for_a_held_lock() as restart_timers:
            while not stopping.wait(PERIOD):
                now = _clocks()
                seconds, then = counted(now[0] - then[0], now[1] - then[1]), now
                restart_timers()
                if stopper := self.look(sys._current_frames().get(main), seconds):
                    _wake(main)
                    if stopper.overdue > GRACE and not stopper.tracing:
                        stuck = explain(stopper.call.mod, stopper.error)
                        details = stuck.traceback if Process.is_ours else None
                        reporter.tell(f"{stuck}, {IN_NATIVE_CODE}", details=details)

    def _on_wake(self, _number: int, top: FrameType | None) -> None:
        """On the main thread, between two steps of whatever it was doing."""
        stack, stopper = list(stack_from(top)), self.stopper
        if not stopper or stopper.call.anchor not in stack:
            return
        if any(module_of(frame) in (__name__, Stopper.__module__) for frame in stack):
            return  # It is being stopped already.
        stopper.start()
        # A call that waits, as for a lock or in time.sleep, would not come back to the mod's lines.
        called = list(takewhile(lambda frame: not self._mod_of(frame), stack))
        its_own = called != stack and self._mod_of(stack[len(called)]) == stopper.call.mod
        if its_own and (stopper.overdue >= GRACE or not any(map(is_the_games, called))):
            raise stopper.error


def counted(passed: float, worked: float) -> float:
    """How many of the seconds that have passed count against a mod, given the processor's time.

    A long gap with no processor time in it is Ctrl-Z, a debugger or the machine asleep.
    """
    return min(passed, 2 * PERIOD + worked)


def _clocks() -> tuple[float, float]:
    return monotonic(), process_time()


def _wake(thread: int) -> None:
    if hasattr(signal, "pthread_kill"):
        signal.pthread_kill(thread, WAKE)
    else:
        interrupt_main(WAKE)


@contextmanager
def _timers_for_a_held_lock() -> Iterator[Callable[[], None]]:
    """Native code that keeps the interpreter's lock keeps the watchdog from running.

    These timers run out unless the function that this gives is called often. The first makes code
    that heeds signals, such as `re`, let go. The second writes the stack to the log.
    """
    with open_log() as log, ExitStack() as undo:
        if log is None:
            yield lambda: None
            return
        if hasattr(signal, "setitimer"):
            # They count the processor's time, of which a process that is stopped uses none.
            faulthandler.register(signal.SIGPROF, log)
            undo.callback(faulthandler.unregister, signal.SIGPROF)
            undo.callback(signal.setitimer, signal.ITIMER_PROF, 0)
            undo.callback(signal.setitimer, signal.ITIMER_VIRTUAL, 0)

            def restart_timers() -> None:
                signal.setitimer(signal.ITIMER_VIRTUAL, GRACE, GRACE)
                signal.setitimer(signal.ITIMER_PROF, LIMIT + GRACE)
        else:
            undo.callback(faulthandler.cancel_dump_traceback_later)

            def restart_timers() -> None:
                faulthandler.dump_traceback_later(LONG_LIMIT + GRACE, file=log)

        restart_timers()
        yield restart_timers


WATCHDOG = Watchdog()
