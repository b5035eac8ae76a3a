"""`warpbrood shot`: frames as PNG files, with no display."""

import errno
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from components import DT, ticks
from game.cli.options import TICKS, run_options
from game.desktop.offscreen import offscreen_painter
from game.names import plain_name
from game.scripting.request import Request, check_name, inputs_of
from game.storage.files import PNG, WriteError, check_output, writing

if TYPE_CHECKING:
    from game.interface.shell import Shell

WARM_UP = ticks(1.5)
"""Trails, sparks and the camera need the frames that came just before."""
AFTERMATH = ticks(4)
"""Nothing changes this long after a run's end."""


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@run_options
@click.option("--ticks", "tick", type=TICKS, default=0, help="The tick to show.")
@click.option("--scale", type=click.IntRange(1, 16), default=4, show_default=True)
@click.option(
    "--count",
    type=click.IntRange(1, 9999),
    help="Write this many successive frames, OUT-0001.png on.",
)
@click.option("--screen", metavar="NAME", help="Show this screen of a mod's, and no run.")
def shot(
    request: Request, out: Path, tick: int, scale: int, count: int | None, screen: str | None
) -> None:
    """Save the frame at a tick as a PNG file."""
    if out.suffix.lower() != ".png":
        raise click.UsageError(f"OUT is a PNG file: name it {out.stem or 'shot'}.png.")
    from game.interface.shell import Shell  # Slow to import.

    shell = Shell(request.mods, request.reporter, request.pilot)
    shell.ui.taught = True
    shell.play(request.start, request.turns)
    request.check_names(shell.session.run)
    paths = [out.with_stem(f"{out.stem}-{n:04}") for n in range(1, count + 1)] if count else [out]
    inputs = inputs_of(shell.session.run)
    if not out.parent.exists():
        raise WriteError(out, os.strerror(errno.ENOENT))
    for path in paths:
        check_output(path, PNG, inputs)
    painter = offscreen_painter()

    if screen is None:
        _fly_to(shell, tick)
    else:
        _show_screen(shell, request.start.seed, plain_name(screen))
    shell.painter = painter
    for number, path in enumerate(paths):
        shell.show(DT if number or tick else 0.0)
        with writing(path, PNG, inputs) as file:
            painter.snapshot(scale).save(file, "PNG", compress_level=3)
    sys.exit(int(shell.failed))


def _show_screen(shell: "Shell", seed: str, name: str) -> None:
    from game.interface.mod_screens.listing import open_screen

    shell.title(seed)
    run = shell.session.run
    owners = {screen: one.mod.name for one in run.loaded.working for screen in one.screens}
    if not owners:
        raise click.ClickException("No mod that is on has a screen.")
    check_name(run, "screen", name, owners)
    open_screen(shell.screen, shell.router, shell.session, owners[name], name)
    for _ in range(WARM_UP):
        shell.show(DT)


def _fly_to(shell: "Shell", tick: int) -> None:
    """Stop one tick short, since the first frame that is painted runs one."""
    driver, run = shell.session.driver, shell.session.run
    assert driver
    for _ in driver.fly_until(tick - WARM_UP):
        run.frame.time += DT
    for _ in range(min(tick - 1 - run.progress.ticks, AFTERMATH)):
        shell.show(DT)
        run.frame.hit_stop = 0.0
