"""`warpbrood replay`: watch a recorded run, verify it, or make a GIF of it."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click
from click.core import ParameterSource

from components import TICK_RATE, ticks
from game.cli.options import FILE, load_mods
from game.cli.window import players_shell, show
from game.desktop.offscreen import offscreen_painter
from game.replay.driver import AFTERMATH
from game.replay.files import MAX_BYTES, decode, read
from game.replay.format import Replay, ReplayError
from game.replay.library import title_of
from game.replay.playback import OtherRulesError, Playback, playable, verify
from game.replay.words import summary
from game.scripting.request import Request, inputs_of
from game.storage.files import GIF, WriteError, writing
from game.storage.report import Reporter
from game.words import printable

if TYPE_CHECKING:
    from game.interface.shell import Shell

LONGEST_GIF = 180


ghost_option = click.option(
    "--ghost", metavar="FILE|expert|off", help="Race this replay on its own seed, or the expert."
)


def set_up_ghost(shell: "Shell", request: Request, ghost: str | None) -> None:
    """Set a shell up for `play --ghost`. A ghost brings its seed and its mods."""
    if ghost is None:
        return
    if ghost.lower() in ("best", "expert", "off") and not Path(ghost).is_file():
        shell.options.ghost = ghost.lower()
        return
    with _refusing(Path(ghost)):
        rival = read(Path(ghost))
    for name in ("seed", "mode", "difficulty"):
        if _was_typed(name) and getattr(request.start, name) != getattr(rival, name):
            raise click.UsageError(f"The ghost has another {name}: leave --{name} out.")
    with _refusing(Path(ghost), rival):
        shell.session.mods = playable(rival, request.mods)
        Playback(rival, shell.session.mods).close()
        request.start = shell.session.rivals.challenge(
            rival, title_of(Path(ghost)), shell.session.mods
        )


@click.command()
@click.argument("file", type=FILE)
@click.option("--verify", "verifying", is_flag=True, help="Check it, with no display.")
@click.option("--gif", type=FILE, metavar="OUT", help="Make a GIF of it, with no display.")
@click.option("--from", "begin", type=float, metavar="SECONDS", help="Where the GIF begins.")
@click.option("--to", "end", type=float, metavar="SECONDS", help="Where the GIF ends.")
@click.option("--scale", type=click.IntRange(1, 8), help="The GIF's pixel size. By default, 2.")
@click.option(
    "--mod", "named", multiple=True, metavar="PATH", help="Where to find a mod that the run used."
)
def replay(
    file: Path,
    verifying: bool,
    gif: Path | None,
    begin: float | None,
    end: float | None,
    scale: int | None,
    named: tuple[str, ...],
) -> None:
    """Watch a recorded run, verify it, or make a GIF of it."""
    if not gif and (begin, end, scale) != (None, None, None):
        raise click.UsageError("--from, --to and --scale go with --gif OUT.")
    if gif and gif.suffix.lower() != ".gif":
        raise click.UsageError(f"OUT is a GIF file: name it {gif.stem or 'run'}.gif.")
    with _refusing(file):
        piped = str(file) == "-"
        recording = decode(sys.stdin.buffer.read(MAX_BYTES + 1)) if piped else read(file)
    if not (verifying or gif):
        _watch(file, recording, named)
    given = load_mods(Reporter(), named, no_mods=True) if named else []
    with _refusing(file, recording), redirect_stdout(sys.stderr):
        if verifying:
            verify(recording, given)
        if gif:
            begin, seconds = _span(recording, begin or 0.0, end)
            playback = Playback(recording, playable(recording, given), ticks(begin))
            with closing(playback), writing(gif, GIF, [file, *inputs_of(playback.run)]) as out:
                _make_gif(playback, out, f"Making {gif}", begin, seconds, scale or 2)
    if verifying:
        click.echo(f"Verified: {summary(recording)}.")


def _watch(file: Path, recording: Replay, named: tuple[str, ...]) -> None:
    reporter = Reporter()
    mods = load_mods(reporter, named)
    with _refusing(file, recording):
        try:
            playable(recording, mods)
        except OtherRulesError as error:
            # The window still opens, to show its result.
            click.echo(f"warpbrood: {_refusal(file, recording, error)}", err=True)
    with players_shell(mods, reporter) as shell:
        shell.title()
        shell.replays.open(recording, title_of(file))
        show(shell)


@contextmanager
def _refusing(file: Path, recording: Replay | None = None) -> Iterator[None]:
    try:
        yield
    except ReplayError as error:
        raise click.ClickException(_refusal(file, recording, error)) from None
    except WriteError as error:
        raise click.ClickException(printable(str(error))) from None


def _refusal(file: Path, recording: Replay | None, error: ReplayError) -> str:
    claim = f". The file says: {summary(recording)}" if recording else ""
    return printable(f"{file}: {str(error)[:600]}{claim}.")


def _span(recording: Replay, begin: float, end: float | None) -> tuple[float, float]:
    """When the GIF begins, and how many seconds it lasts."""
    length = recording.result.ticks / TICK_RATE
    last = length + (0 if recording.result.outcome == "running" else AFTERMATH)
    if not 0 <= begin <= length:
        raise click.UsageError(f"--from is from 0 to {length:.1f}, the run's length in seconds.")
    if end is not None and not (isfinite(end) and end > begin):
        raise click.UsageError("--to must come after --from.")
    seconds = min(last, end or last) - begin
    if seconds > LONGEST_GIF:
        raise click.UsageError(
            f"A GIF may last {LONGEST_GIF} seconds, not {seconds:.0f}: give --from and --to."
        )
    return begin, seconds


def _make_gif(
    playback: Playback, out: BinaryIO, label: str, begin: float, seconds: float, scale: int
) -> None:
    from game.replay.gif import FPS, film, write_gif  # Slow to import.

    painter = offscreen_painter()
    count = max(1, round(seconds * FPS))
    # It is quicker to enlarge the frames last, but a shader needs their full size.
    shaded = any(member.shaders for member in playback.run.loaded.members)
    frames = film(playback, painter, begin, count, scale if shaded else 1)
    with click.progressbar(frames, count, label=label, file=sys.stderr) as counted:
        write_gif(out, counted, 1 if shaded else scale)
    if failures := playback.run.loaded.failures:
        Reporter().tell(str(failures[0]), details=failures[0].traceback)


def _was_typed(option: str) -> bool:
    """False if it has its default."""
    return click.get_current_context().get_parameter_source(option) is ParameterSource.COMMANDLINE
