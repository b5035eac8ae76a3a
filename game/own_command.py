"""Running another of the game's commands in a process of its own."""

import sys

from resources import FOLDER

LAUNCHER = "import sys; sys.path.append(sys.argv.pop(1)); from {0} import {1}; {1}()"


def own_command(*arguments: str, entry: tuple[str, str] = ("game.cli", "main")) -> list[str]:
    """`entry` is a module and its function. A bundle always starts at the command line's."""
    if getattr(sys, "frozen", False):
        return [sys.executable, *arguments]
    # Without -P, a random.py or a game/ in the player's current folder would be imported.
    return [sys.executable, "-P", "-c", LAUNCHER.format(*entry), str(FOLDER.parent), *arguments]


def mixer_command() -> list[str]:
    """It runs for as long as the game does, and the command line's imports would add 8 MB."""
    return own_command("speaker", entry=("game.audio.process", "serve"))
