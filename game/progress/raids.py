"""Raids that can be continued, and the sectors and bosses that can be practised."""

import json
from collections.abc import Sequence
from typing import Any

import msgspec

from game.modes import RAID, edition_of
from game.mods.mod import Mod
from game.progress.pace import Pace
from game.progress.tracker import Counts
from game.progress.unlocks import OPENS_NOTHING
from game.replay.format_1 import upgraded_stage
from game.start import Start
from game.storage.database import Database, Statement
from game.storage.history import counting
from game.words import sentence

VERSION = 2


class SavedRaid(msgspec.Struct, frozen=True, kw_only=True):
    version: int = VERSION
    id: str
    stage: Start
    """The record that its latest sector or boss starts from."""
    score: int
    ticks: int
    """These two are as it was left."""
    cleared: bool = False
    """Whether it was left at a stop between stages."""
    marks: frozenset[str] = frozenset()
    mods: tuple[str, ...] = ()
    pace: Pace = msgspec.field(default_factory=Pace)
    counts: Counts = msgspec.field(default_factory=Counts)
    recording: bytes = b""
    """Its replay so far, which is flown again to reach the tick where it was left."""
    replay_name: str = ""
    """Of the file that was stored when it was last left."""

    @property
    def stage_name(self) -> str:
        return self.stage.stage_name

    @property
    def problem(self) -> str:
        """Why this game cannot continue it, or ""."""
        try:
            edition_of(self.stage)
        except ValueError as error:
            return sentence(str(error))
        return ""

    def problem_with(self, switched_on: Sequence[Mod]) -> str:
        """The same, or else that a mod of its own is off. Other mods stay out of it."""
        off = [name for name in self.mods if all(mod.name != name for mod in switched_on)]
        needs = f"It needs the mods that it began with: switch on {', '.join(off)}."
        return self.problem or (needs if off else "")


class Raids:
    """Each Raid has a save of its own, so that starting one never costs another."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, raid: SavedRaid, replaces: str = "") -> bool:
        """Also notes that its stage was reached. True once it is on the disk."""
        start = raid.stage
        reached = start.stage_name, json.dumps(start.ships[0].upgrades), start.edition
        return self.database.write(
            # A Raid that was left with no points, in its first sector, has nothing to lose.
            ("DELETE FROM raids WHERE stage = 0", ()),
            discarding(replaces),
            *_saving(raid),
            ("INSERT OR REPLACE INTO reached (name, upgrades, edition) VALUES (?, ?, ?)", reached),
        )

    def save_soon(self, raid: SavedRaid) -> None:
        """The frame does not wait for the disk."""
        self.database.write_soon(raid.id, *_saving(raid))

    def saved(self) -> list[SavedRaid]:
        """The latest first."""
        raids = []
        for row in self.database.read("SELECT save FROM raids ORDER BY rowid DESC"):
            try:
                raids.append(_decoded(row["save"]))
            except (msgspec.DecodeError, ValueError) as error:
                self.database.tell(f"A saved Raid cannot be read, and is left as it is: {error}.")
        return raids

    def discard(self, raid_id: str) -> None:
        self.database.write(discarding(raid_id))

    def reached(self, edition: int = RAID.latest.number) -> dict[str, list[str]]:
        """By each stage's name, the upgrades with which the player last came to it."""
        rows = self.database.read("SELECT name, upgrades FROM reached WHERE edition = ?", edition)
        return {name: json.loads(upgrades) for name, upgrades in rows}


def discarding(raid_id: str) -> Statement:
    return "DELETE FROM raids WHERE id = ?", (raid_id,)


def _saving(raid: SavedRaid) -> list[Statement]:
    """The column `stage` is 0 only while there is nothing to lose."""
    begun = raid.score != 0 or raid.cleared
    row = raid.id, max(raid.stage.stage, int(begun)), msgspec.json.encode(raid)
    insert = "INSERT OR REPLACE INTO raids (id, stage, save) VALUES (?, ?, ?)"
    counts = {} if raid.marks & OPENS_NOTHING else raid.counts.now
    return [(insert, row), *counting(raid.counts.raid, counts)]


class _Header(msgspec.Struct):
    """What is read first, since the rest depends on the version."""

    stage: dict[str, Any]
    version: int = 1
    stage_name: str = ""


def _decoded(save: bytes) -> SavedRaid:
    header = msgspec.json.decode(save, type=_Header)
    if header.version > VERSION:
        raise ValueError("it is from a newer Warpbrood")
    if header.version > 1:
        return msgspec.json.decode(save, type=SavedRaid)
    # 0.1.0 saved only as a stage began.
    record = upgraded_stage(header.stage) | {"edition": 1, "stage_name": header.stage_name}
    start = msgspec.convert(record, Start)
    added = {"stage": record, "score": start.score, "ticks": start.tally.ticks}
    return msgspec.convert(msgspec.json.decode(save) | added, SavedRaid)
