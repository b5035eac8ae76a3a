"""What the commands that open a window share."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.signals import QuitSignals
from game.desktop import opening_gl
from game.mods.mod import Mod
from game.storage.report import Reporter
from game.storage.settings import Settings

if TYPE_CHECKING:
    from game.interface.shell import Shell


def players_shell(mods: Sequence[Mod], reporter: Reporter, pilot: str = "none") -> "closing[Shell]":
    """A shell with the player's options and scores. Leaving it stores a run that is under way."""
    from game.interface.shell import Shell
    from game.progress.player import Player  # The screens are slow to import, and `sim` needs none.

    return closing(Shell(mods, reporter, pilot, Player(reporter, Settings())))


def show(
    shell: "Shell",
    size: tuple[int, int] | None = None,
    fps: int | None = None,
    frames: int | None = None,
    record: Path | None = None,
) -> None:
    """Open the window, and exit when it closes."""
    from game.interface.preloading import Preloading

    with opening_gl():
        from game.desktop.window import Window

        window = Window(shell, size, fps, frames)

    shell.before_frame.append(Preloading(shell.ui).work)
    # Only now, so that a command that fails before its first frame writes no replay.
    shell.session.recordings.record_to = record
    signals = QuitSignals(shell.quit)
    with closing(signals):
        window.run()
    sys.exit(130 if signals.interrupted else int(shell.failed))
