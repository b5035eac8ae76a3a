"""The command line. Exit status: 0 if it worked, 1 for a failed mod or a bad file, 2 for misuse."""

import sys
import threading

import click

from game.cli.doctor import doctor
from game.cli.mods import mods
from game.cli.play import open_window, play
from game.cli.replay import replay
from game.cli.shot import shot
from game.cli.sim import sim
from game.cli.speaker import speaker
from game.desktop import NoDisplayError
from game.mods.failure import GameError
from game.report import Reporter, report_crash


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="warpbrood")
@click.pass_context
def warpbrood(context: click.Context) -> None:
    """Your ship cannot stop, and fires only when it turns. With no command, opens the title."""
    if context.invoked_subcommand is None:
        open_window()


for command in (play, sim, shot, replay, mods, doctor, speaker):
    warpbrood.add_command(command)


def main() -> None:
    threading.excepthook = lambda thread: report_crash(thread.exc_value or thread.exc_type())
    try:
        warpbrood(prog_name="warpbrood", standalone_mode=False)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "warpbrood"
        _fail(f"{error.format_message()} See `{path} --help`.", 2)
    except (click.ClickException, NoDisplayError) as error:
        _fail(str(error), 1)
    except GameError as error:
        Reporter().game_error(error)
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
    except Exception as error:
        report_crash(error)
        sys.exit(1)


def _fail(message: str, status: int) -> None:
    click.echo("warpbrood: " + " ".join(message.split()), err=True)
    sys.exit(status)
