"""Running another of the game's commands in a process of its own."""

import sys

from resources import FOLDER

START = "import sys; sys.path.append(sys.argv.pop(1)); from game.cli import main; main()"


def own_command(*arguments: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, *arguments]
    # Without -P, a random.py or a game/ in the player's current folder would be imported.
    return [sys.executable, "-P", "-c", START, str(FOLDER.parent), *arguments]
