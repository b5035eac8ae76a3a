"""`warpbrood speaker`: the mixer's process, which the game starts for itself."""

import click


@click.command(hidden=True)
def speaker() -> None:
    from systems.audio.device import serve  # Importing it opens the audio device.

    serve()
