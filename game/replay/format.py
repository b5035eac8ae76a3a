"""What a replay holds. docs/replays.md describes the file."""

import json
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from components import TICK_RATE, Outcome
from game.replay.presses import Presses, read_presses
from game.start import Count, Difficulty, Start

VERSION = 2
RULES = 1
"""Raise this whenever the same inputs would give another run, and run scripts/pin_rules.py."""

MAX_TICKS = 2 * 3600 * TICK_RATE
MAX_PRESSES = 100_000
CHECK_EVERY = TICK_RATE
CHECK_DIGITS = 6

Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Name = Annotated[str, Meta(max_length=255)]
Hex = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]


class ReplayError(Exception):
    """Why a replay cannot be read, written or played, in one line."""


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the file."""


class Assists(Record, frozen=True):
    speed: Annotated[float, Meta(gt=0, le=1)] = 1.0
    """The slowest that the game ran."""
    practice: bool = False
    rewinds: Count = 0


class UsedMod(Record, frozen=True):
    name: Name
    hash: Hex
    settings: dict[Name, bool | int | float | str]


class Result(Record, frozen=True):
    outcome: Outcome
    ticks: Tick
    score: int
    turns: Count
    pods_destroyed: Count
    medal: Name | None
    checksum: Hex | None
    """None in a recording that was cut short."""


class Replay(Record, frozen=True, kw_only=True, dict=True):
    """Its ticks count from its own start, which is tick 0 even in a later sector's practice."""

    format: Literal["warpbrood replay"] = "warpbrood replay"
    version: Literal[1, 2] = 2
    rules: Count
    mode: Name
    difficulty: Difficulty
    seed: Annotated[str, Meta(max_length=10_000)]
    assists: Assists
    mods: Annotated[tuple[UsedMod, ...], Meta(max_length=1000)]
    pilot: Name
    date: Annotated[datetime, Meta(tz=True)] | None
    result: Result
    cut: Annotated[str, Meta(max_length=1000)] | None
    """Why the recording stops before the run did."""
    inputs: str
    checksums: str
    kills: tuple[Tick, ...]
    hits: tuple[Tick, ...]
    stages: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=1000)]
    """Each stage's Start, less what they all share. Other rules may have had other fields."""

    def __post_init__(self) -> None:
        ticks = self.result.ticks
        if len(self.inputs.split(maxsplit=MAX_PRESSES)) > MAX_PRESSES:
            raise ValueError(f"it has over {MAX_PRESSES:,} inputs")
        if max(self.presses, default=-1) >= ticks:
            raise ValueError(f"it has inputs after its last tick, {ticks}")
        if len(self.sums) != (due := ticks // CHECK_EVERY + 1):
            raise ValueError(f"{ticks} ticks take {due} checksums, and it has {len(self.sums)}")
        if self.result.checksum is None and not self.cut:
            raise ValueError("its result has no checksum")

    @cached_property
    def presses(self) -> Presses:
        return read_presses(self.inputs)

    @cached_property
    def sums(self) -> list[str]:
        """The first digits of the checksum at tick 0, and every CHECK_EVERY ticks after it."""
        return self.checksums.split()

    @cached_property
    def starts(self) -> list[Start]:
        shared = {
            "seed": self.seed,
            "edition": self.rules,
            "mode": self.mode,
            "difficulty": self.difficulty,
            "practice": self.assists.practice,
        }
        try:
            starts = [msgspec.convert(_with_ships(stage) | shared, Start) for stage in self.stages]
        except msgspec.ValidationError as error:
            raise ReplayError(f"one of its stages is damaged: {error}") from None
        ticks = [start.tally.ticks for start in starts]
        if ticks != sorted(set(ticks)) or ticks[-1] - ticks[0] > self.result.ticks:
            raise ReplayError("its stages do not begin in order, within the run")
        return starts

    def tick_of(self, start: Start) -> int:
        """The tick at which a stage begins."""
        return start.tally.ticks - self.starts[0].tally.ticks

    def start_before(self, tick: int) -> Start:
        """The start of the stage that a tick lies in."""
        return [start for start in self.starts if self.tick_of(start) <= tick][-1]


def stage_record(start: Start) -> dict[str, Any]:
    record: dict[str, Any] = json.loads(json.dumps(msgspec.to_builtins(start)))
    if "ships" in record:
        record["upgrades"] = record["ships"][0].get("upgrades", [])
    shared = ("seed", "mode", "difficulty", "practice", "edition", "stage_name", "ships")
    return {name: value for name, value in record.items() if name not in shared}


def _with_ships(stage: dict[str, Any]) -> dict[str, Any]:
    """Format 1 has one ship, whose upgrades stand among the stage's fields."""
    others = {name: value for name, value in stage.items() if name != "upgrades"}
    return others | {"ships": [{"upgrades": stage.get("upgrades", [])}]}
