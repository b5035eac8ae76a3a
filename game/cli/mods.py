"""`warpbrood mods`: tools for those who use and write mods."""

import click

from game.mods.finding import known_mods
from game.settings import Settings


@click.group()
def mods() -> None:
    """List, switch, start and check mods."""


@mods.command("list")
def list_mods() -> None:
    """Show each mod's name, source, state and description."""
    for mod in known_mods(Settings()).values():
        state = "on" if mod.enabled else "off"
        click.echo(f"{mod.name:<16} {mod.source:<10} {state:<4} {mod.description}")
