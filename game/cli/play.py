"""`warpbrood` and `warpbrood play`: the game in a window."""

import re
import sys
from contextlib import ExitStack, closing

import click

from game.cli.options import Request, load_mods, run_options
from game.desktop import opening_gl
from game.report import Reporter
from game.shell import Shell

DEFAULT_SIZE = 1280, 720
LARGEST = 8192


def _size(context: click.Context, option: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*x\s*([0-9]{1,5})\s*", text.lower())
    if not (match and 320 <= int(match[1]) <= LARGEST and 180 <= int(match[2]) <= LARGEST):
        raise click.BadParameter(
            f"give a size from 320x180 to {LARGEST}x{LARGEST}, such as 1280x720."
        )
    return int(match[1]), int(match[2])


@click.command()
@run_options
@click.option("--window", default="1280x720", metavar="WxH", callback=_size, show_default=True)
@click.option(
    "--fps",
    type=click.IntRange(0, 1000),
    help="The cap on frames a second. 0: no cap and no vsync.",
)
@click.option("--frames", type=click.IntRange(min=1), help="Quit after this many frames.")
@click.option("--watch", is_flag=True, help="Reload mods, shaders and art as they are saved.")
def play(
    request: Request, window: tuple[int, int], fps: int | None, frames: int | None, watch: bool
) -> None:
    """Go straight into a run."""
    shell = Shell(request.mods, request.reporter, request.pilot)
    shell.play(request.start, request.turns)
    request.check_mode(shell.run)
    with ExitStack() as stack:
        if watch:
            from game.watch import Watcher  # Slow to import.

            shell.before_frame.append(stack.enter_context(closing(Watcher(shell))).poll)
        _show(shell, window, fps, frames)


def open_window() -> None:
    reporter = Reporter()
    shell = Shell(load_mods(reporter), reporter)
    shell.title()
    _show(shell, DEFAULT_SIZE)


def _show(
    shell: Shell, size: tuple[int, int], fps: int | None = None, frames: int | None = None
) -> None:
    with opening_gl():
        from game.desktop.window import Window

        window = Window(shell, size, fps, frames)
    window.run()
    sys.exit(int(shell.failed))
