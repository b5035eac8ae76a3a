"""The replays of bests that could not be written. They wait in scores.db until they can be."""

from contextlib import suppress

from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.storage.database import Database
from game.storage.scores import Scores

PREFIX = "unstored replay "
"""Of a fact's name. The rest is the file's name, and the fact's value is the file."""


def keep(database: Database, name: str, replay: Replay) -> None:
    with suppress(ReplayError):
        Scores(database).remember(PREFIX + name, files.encode(replay).decode())


def retry(database: Database) -> None:
    """The player was told when the first try failed, so another failure says nothing."""
    for fact, text in database.read(
        "SELECT name, value FROM facts WHERE name LIKE ?", f"{PREFIX}%"
    ):
        name = fact.removeprefix(PREFIX)
        with suppress(ReplayError):
            if library.OUR_NAME.fullmatch(name):
                library.store(files.decode(text.encode()), name, best=True)
                database.write(("DELETE FROM facts WHERE name = ?", (fact,)))
