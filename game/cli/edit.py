"""`warpbrood edit`: the level editor."""

import os
from contextlib import suppress
from pathlib import Path

import click
from msgspec.structs import replace

from components.level import Design
from game.cli.options import load_mods
from game.cli.window import players_shell, show
from game.editor.document import new_level
from game.editor.level_file import LevelFile
from game.levels.codes import has_code
from game.levels.file import tidy
from game.levels.limits import MAX_NAME, LevelError
from game.levels.packs import free_path
from game.mods.mod import Mod
from game.scripting.finding_levels import find_level
from game.storage.report import Reporter
from resources import FOLDER as RESOURCES


@click.command()
@click.argument("given", metavar="[FILE]", required=False)
def edit(given: str | None) -> None:
    """Open the level editor on FILE, which is made if it is missing, or on a new level.

    One of the game's own levels, a name from `list levels` or a share code opens as a copy.
    """
    reporter = Reporter()
    mods = load_mods(reporter)
    try:
        copy = _to_copy(given, mods, reporter) if given else new_level()
    except LevelError as error:
        raise click.ClickException(str(error)) from None
    path = free_path(copy.name) if copy else _prepared(Path(given or ""))
    with players_shell(mods, reporter) as shell:
        shell.title()
        shell.router.edit(path, copy)
        show(shell)


def _to_copy(given: str, mods: list[Mod], reporter: Reporter) -> Design | None:
    """None if it is a file to edit in place."""
    if RESOURCES.resolve() in Path(os.path.realpath(given)).parents and os.path.lexists(given):
        return find_level(given, mods, reporter)
    if os.path.lexists(given) or given.lower().endswith(".toml"):
        return None
    if has_code(given):
        return find_level(given, mods, reporter)
    with suppress(LevelError):
        return find_level(given, mods, reporter)
    return None


def _prepared(path: Path) -> Path:
    """So that a file that cannot be read, or made, is an error before any window opens."""
    name = tidy(path.stem.replace("_", " ").replace("-", " ")[:MAX_NAME]).capitalize()
    try:
        file = LevelFile(path, replace(new_level(), name=name) if name else new_level())
    except LevelError as error:
        raise click.ClickException(f"{tidy(str(path))}: {error}") from None
    if not file.text:
        file.write(file.loaded)
    return path
