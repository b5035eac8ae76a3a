"""`warpbrood mods`: tools for those who use and write mods."""

import os
import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click

from game.cli.checking.command import check
from game.mods.finding import in_order, known_mods, trouble_with, with_needs
from game.mods.folder import mods_folder, passed_over
from game.mods.installing import RIGHTS, install, installed_as
from game.mods.installing.downloads import Download, downloads_in
from game.mods.installing.unpacking import InstallError
from game.mods.mod import RESERVED, mod_name
from game.storage.files import cause_of, writing
from game.storage.settings import Settings
from game.suggest import nearest

TEMPLATE = Path(__file__).parents[1] / "mods/template.py.txt"


@click.group()
def mods() -> None:
    """List, switch, start and check mods."""


@mods.command("list")
def list_mods() -> None:
    """Show each mod's name, source, state and description. No mod is run."""
    settings = Settings()
    known = known_mods(settings)
    loading = {mod.name: mod for mod in in_order([mod for mod in known.values() if mod.enabled])}
    width = max(map(len, ["NAME", *known]))
    click.echo(f"{'NAME':<{width}}  SOURCE     STATE   DESCRIPTION")
    for name, mod in known.items():
        trouble = name in loading and trouble_with(loading[name], loading)
        state = "broken" if trouble else "on" if mod.enabled else "off"
        if mod.copy_of and not mod.enabled:
            state = "copy"
            trouble = f"a second copy of {mod.copy_of}, so not run: delete {mod.path}"
        click.echo(f"{name:<{width}}  {mod.source:<9}  {state:<6}  {mod.description}".rstrip())
        if trouble:
            click.echo(f"{'':<{width + 21}}({trouble})")
    click.echo(f"\nYour mods folder is {mods_folder()}")
    settings.problems += passed_over()
    _warn(settings)


@mods.command()
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
def add(paths: tuple[Path, ...]) -> None:
    """Install a .py file, a folder or a zip, and switch it on. The mod is not run.

    A mod runs with your rights: add only those that you trust. An earlier version is moved to
    mods-replaced, in your folder.
    """
    for path in paths:
        try:
            for download in downloads_in(path):
                _add(download)
        except InstallError as error:
            raise click.ClickException(f"cannot add {path}: {error}") from None


@mods.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
def on(names: tuple[str, ...]) -> None:
    """Switch mods on, and those that they need."""
    _switch(names, True)


@mods.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
def off(names: tuple[str, ...]) -> None:
    """Switch mods off."""
    _switch(names, False)


@mods.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a working mod into your mods folder."""
    name = mod_name(name)
    if not re.fullmatch(r"[^\W_]\w{0,59}", name) or RESERVED.fullmatch(name):
        raise click.UsageError(
            f"{name[:70]!r} cannot name a mod: use up to 60 letters, digits and _, such as wind."
        )
    settings, path = Settings(), mods_folder() / f"{name}.py"
    namesake = known_mods(settings).get(name)
    taken = namesake.file if namesake and namesake.source == "user" else path
    if os.path.lexists(taken):
        raise click.ClickException(f"{taken} exists already: choose another name")
    with writing(path) as file:
        file.write(TEMPLATE.read_bytes())
    if not known_mods(settings)[name].enabled:
        _save_switch(settings, name, True)
    hides = f", and hides the {namesake.source} mod of that name" if namesake else ""
    click.echo(f"Wrote {path}\nIt is switched on{hides}.\n")
    click.echo("  warpbrood play --watch    # fly it; each save takes effect at once")
    click.echo(f"  warpbrood mods check {name}\n  warpbrood mods off {name}")


@mods.command()
@click.argument("name")
def reset(name: str) -> None:
    """Clear the progress that a mod has saved. Its old file is kept."""
    from game.storage.stores import Stores  # Slow to import.

    name = mod_name(name)
    with closing(Stores(click.echo, on_disk=True)) as stores:
        try:
            kept = stores.reset(name)
        except OSError as error:
            raise click.ClickException(f"cannot reset {name}: {cause_of(error)}") from None
    if kept:
        click.echo(f"{name} starts afresh. What it had saved is kept as {kept}")
    elif name in (known := known_mods(Settings())):
        click.echo(f"{name} has saved nothing.")
    else:
        raise _no_such_mod(name, known)


mods.add_command(check)


def _add(download: Download) -> None:
    if name := installed_as(download):
        click.echo(f"You have that mod already, as {name}.")
    else:
        name, installed = download.name, install(download)
        click.echo(f"Installed {name} as {installed.path}")
        if installed.kept:
            click.echo(f"What it replaces, with any edits, is now in {installed.kept}")
        click.echo(RIGHTS)
    known = known_mods(Settings())
    _switch((known[name].copy_of or name,), True)
    if trouble := trouble_with(known[name], known):
        click.echo(f"warpbrood: {name} cannot load yet: {trouble}", err=True)


def _switch(names: tuple[str, ...], enabled: bool) -> None:
    settings = Settings()
    known = known_mods(settings)
    chosen = []
    for name in map(mod_name, names):
        if name not in known:
            raise _no_such_mod(name, known)
        if enabled and (original := known[name].copy_of) and known[original].enabled:
            raise click.ClickException(f"{name} is a second copy of {original}, which is on")
        chosen.append(known[name])
    for mod in with_needs(chosen, known) if enabled else chosen:
        _save_switch(settings, mod.name, enabled)
        click.echo(f"{mod.name} is {'on' if enabled else 'off'}.")
    _warn(Settings())


def _save_switch(settings: Settings, name: str, enabled: bool) -> None:
    try:
        settings.save("mods", name, "enabled", value=enabled)
    except OSError as error:
        raise click.ClickException(f"cannot save {settings.path}: {cause_of(error)}") from None


def _no_such_mod(name: str, known: Iterable[str]) -> click.ClickException:
    return click.ClickException(f"there is no mod {name[:70]!r}: {nearest(name, known)}")


def _warn(settings: Settings) -> None:
    for problem in dict.fromkeys(settings.problems):
        click.echo(f"warpbrood: {problem}", err=True)
