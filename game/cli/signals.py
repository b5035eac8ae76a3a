"""A signal that would end the process closes the window instead, so that the run is stored."""

import signal
from _thread import interrupt_main
from collections.abc import Callable
from threading import Timer, main_thread

NAMES = (
    *("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"),
    *("SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU", "SIGPWR"),
)
"""No system has them all."""
GRACE = 3.0
"""Seconds for the frame to end. After that a mod is stuck, and is interrupted."""


class QuitSignals:
    """Once it is closed they do nothing: a second one must not cut the storing short."""

    def __init__(self, quit_game: Callable[[], object]) -> None:
        self.quit_game = quit_game
        self.interrupted = False
        """Whether it was Ctrl-C."""
        self.timer: Timer | None = None
        self.overdue = False
        self.closed = False
        for name in NAMES:
            number = getattr(signal, name, None)
            # One that is ignored, as under nohup, stays so.
            if number and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._on_signal)

    def close(self) -> None:
        self.closed = True
        if self.timer:
            self.timer.cancel()

    def _on_signal(self, number: int, _frame: object) -> None:
        if self.closed:
            return
        if self.overdue or (self.interrupted and number == signal.SIGINT):
            raise KeyboardInterrupt
        self.interrupted |= number == signal.SIGINT
        self.quit_game()
        if not self.timer:
            self.timer = Timer(GRACE, self._give_up, [signal.Signals(number)])
            self.timer.start()

    def _give_up(self, number: signal.Signals) -> None:
        self.overdue = True
        if hasattr(signal, "pthread_kill"):
            # A real signal also wakes a call that sleeps.
            signal.pthread_kill(main_thread().ident or 0, number)
        else:
            interrupt_main(number)
