"""`warpbrood speaker`: the mixer's process, which the game starts for itself."""

import click


@click.command(hidden=True)
def speaker() -> None:
    from game.audio.process import serve  # Slow to import, and `--help` needs none of it.

    serve()
