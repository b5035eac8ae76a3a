"""The command line. Exit status: 0 if it worked, 1 for a failed mod or a bad file, 2 for misuse."""

import gc
import os
import sys
import threading
from collections import UserDict
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from game.desktop import NoDisplayError
from game.mods.failure import GameError
from game.storage.files import WriteError
from game.storage.report import Process, Reporter, report_crash

COMMANDS = {name: name for name in ("play", "sim", "shot", "replay", "mods", "doctor", "speaker")}
COMMANDS |= {"list": "listing", "level": "level", "edit": "edit"}
"""For each, the name of its module and of its function there."""


class LazyCommands(UserDict[str, Any]):
    """A command is imported when it is used, so that it waits for no other's imports."""

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"game.cli.{self.data[name]}"), self.data[name])


@click.group(
    commands=LazyCommands(COMMANDS),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="warpbrood")
@click.pass_context
def warpbrood(context: click.Context) -> None:
    """Your ship cannot stop, and fires only when it turns. With no command, opens the title."""
    if context.invoked_subcommand is None:
        from game.cli.play import open_window

        open_window()


def main() -> None:
    if "numpy" not in sys.modules:
        _speed_up_imports()
    if isinstance(sys.stdout, TextIOWrapper):
        # A seed or a path may have letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    Process.is_ours = True
    threading.excepthook = lambda thread: report_crash(thread.exc_value or thread.exc_type())
    try:
        warpbrood(prog_name="warpbrood", standalone_mode=False)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "warpbrood"
        _fail(f"{error.format_message()} See `{path} --help`.", 2)
    except (click.ClickException, NoDisplayError, WriteError) as error:
        _fail(str(error), 1)
    except GameError as error:
        Reporter().game_error(error)
        sys.exit(1)
    except click.Abort:
        sys.exit(130)
    except Exception as error:
        report_crash(error)
        sys.exit(1)


def _speed_up_imports() -> None:
    # They make many objects and little garbage. At Python's own threshold, collections take 0.03 s.
    gc.set_threshold(1_000_000)
    # The game does no linear algebra, for which numpy would start a thread on each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _fail(message: str, status: int) -> None:
    click.echo("warpbrood: " + " ".join(message.split()), err=True)
    sys.exit(status)
