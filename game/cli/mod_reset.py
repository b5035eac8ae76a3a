"""`warpbrood mods reset`."""

from contextlib import closing

import click

from game.mods.finding import known_mods
from game.names import plain_name
from game.storage.files import cause_of
from game.storage.settings import Settings
from game.suggest import nearest


@click.command()
@click.argument("name")
def reset(name: str) -> None:
    """Clear the progress that a mod has saved. Its old file is kept."""
    from game.storage.stores import Stores  # Slow to import.

    name = plain_name(name).removesuffix(".py")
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
        raise click.ClickException(f"there is no mod {name[:70]!r}: {nearest(name, known)}")
