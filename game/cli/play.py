"""`warpbrood` and `warpbrood play`: the game in a window."""

import re
from contextlib import ExitStack, closing
from pathlib import Path

import click

from game.cli.options import load_mods, record_option, run_options
from game.cli.replay import ghost_option, set_up_ghost
from game.cli.window import players_shell, show
from game.scripting.request import Request, inputs_of
from game.storage.files import REPLAY, check_output
from game.storage.report import Reporter

LARGEST = 8192


def _size(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*x\s*([0-9]{1,5})\s*", text.lower())
    if not (match and 320 <= int(match[1]) <= LARGEST and 180 <= int(match[2]) <= LARGEST):
        raise click.BadParameter(
            f"give a size from 320x180 to {LARGEST}x{LARGEST}, such as 1280x720."
        )
    return int(match[1]), int(match[2])


@click.command()
@run_options
@click.option("--window", metavar="WxH", callback=_size, help="By default, as set in Options.")
@click.option(
    "--fps",
    type=click.IntRange(0, 1000),
    help="The cap on frames a second. 0: no cap and no vsync.",
)
@click.option("--frames", type=click.IntRange(min=1), help="Quit after this many frames.")
@click.option("--watch", is_flag=True, help="Reload mods, shaders and art as they are saved.")
@record_option
@ghost_option
def play(
    request: Request,
    window: tuple[int, int] | None,
    fps: int | None,
    frames: int | None,
    watch: bool,
    record: Path | None,
    ghost: str | None,
) -> None:
    """Go straight into a run."""
    with (
        players_shell(request.mods, request.reporter, request.pilot) as shell,
        ExitStack() as stack,
    ):
        set_up_ghost(shell, request, ghost)
        shell.play(request.start, request.turns, {"drill"} if request.is_practice else ())
        request.check_names(shell.session.run)
        if record:
            ghosts = [Path(ghost)] if ghost else []
            check_output(record, REPLAY, [*inputs_of(shell.session.run), *ghosts])
        if watch:
            from game.interface.hot_reload import Watcher  # Slow to import.

            shell.before_frame.append(stack.enter_context(closing(Watcher(shell))).poll)
        show(shell, window, fps, frames, record)


def open_window() -> None:
    reporter = Reporter()
    with players_shell(load_mods(reporter), reporter) as shell:
        shell.opening()
        show(shell)
