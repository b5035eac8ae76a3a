"""Raids that can be continued, and the sectors and bosses that can be practised."""

import json

import msgspec

from game.start import Start
from game.storage.database import Database, Statement


class SavedRaid(msgspec.Struct, frozen=True):
    id: str
    stage: Start
    """The record that its latest sector or boss starts from."""
    stage_name: str
    marks: frozenset[str] = frozenset()
    mods: tuple[str, ...] = ()
    recording: bytes = b""


class Raids:
    """Each Raid has a save of its own, so that starting one never costs another."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, raid: SavedRaid) -> bool:
        row = raid.id, raid.stage.stage, msgspec.json.encode(raid)
        reached = raid.stage_name, json.dumps(raid.stage.ships[0].upgrades)
        return self.database.write(
            # One that never left the first sector has nothing to lose.
            ("DELETE FROM raids WHERE stage = 0", ()),
            ("INSERT OR REPLACE INTO raids VALUES (?, ?, ?)", row),
            ("INSERT OR REPLACE INTO reached (name, upgrades) VALUES (?, ?)", reached),
        )

    def saved(self) -> list[SavedRaid]:
        """The latest first."""
        raids = []
        for row in self.database.read("SELECT save FROM raids ORDER BY rowid DESC"):
            try:
                raids.append(msgspec.json.decode(row["save"], type=SavedRaid))
            except msgspec.DecodeError as error:
                self.database.tell(f"A saved Raid cannot be read, and is left as it is: {error}.")
        return raids

    def discard(self, raid_id: str) -> None:
        self.database.write(discarding(raid_id))

    def reached(self) -> dict[str, list[str]]:
        """By each stage's name, the upgrades with which the player last came to it."""
        rows = self.database.read("SELECT name, upgrades FROM reached")
        return {name: json.loads(upgrades) for name, upgrades in rows}


def discarding(raid_id: str) -> Statement:
    return "DELETE FROM raids WHERE id = ?", (raid_id,)
