"""The ways from one screen to another. Screens know these, and never each other."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal, Protocol

from components.level import Design
from game.interface.widgets import Confirm, Screen
from game.progress.raids import SavedRaid
from game.progress.session import Session
from game.replay.format import Replay
from game.simulation.tick_driver import TickDriver
from game.start import Start

Entry = Literal["now", "wait", "count"]
"""A flight begins at once, at the player's first press, or after a count-down."""


class Navigator(Protocol):
    def title(self, seed: str | None = None) -> None:
        """With no seed, a new cave grows."""

    def open_page(self, name: str) -> None:
        """One of `Router.pages`, over the screen that is up."""

    def launch(self, start: Start) -> None:
        """From the menus: the mods' screens that come before its mode, and then `ready`."""

    def ready(self, start: Start, marks: Iterable[str] = ()) -> None:
        """Begin a run that waits for a first press."""

    def retry(self, seed: str | None = None) -> None:
        """The last run again, or its like on another seed."""

    def continue_raid(self, raid: SavedRaid) -> None: ...

    def fly(self, driver: TickDriver, entry: Entry = "now") -> None:
        """Fly on; or first, if the run is at a stop between stages, show that."""

    def pause(self, driver: TickDriver) -> None: ...

    def finish(self, driver: TickDriver) -> None:
        """Store a run that has ended, and show how it went."""

    def rewind(self) -> None: ...

    def watch(self, replay: Replay, name: str = "") -> None: ...

    def edit(self, path: Path, copy_of: Design | None = None) -> None:
        """The editor, on a file. If there is none yet, the first edit of `copy_of` makes it."""

    def quit(self) -> None: ...


def leave_run(screen: Screen, session: Session, verb: str, do: Callable[[], object]) -> None:
    """Do something that ends the run in progress. If that would lose it, ask first."""
    attempt = session.attempt
    run = attempt.driver.run if attempt and not attempt.saved else None
    if run and run.outcome == "running" and run.progress.ticks and not run.mode.tutorial:
        Confirm(screen, verb, "This run ends here, and cannot be continued.", do).open()
    else:
        do()
