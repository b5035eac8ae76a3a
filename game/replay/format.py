"""What a replay holds. docs/replays.md describes the file."""

import json
from bisect import bisect_right
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from components import TICK_RATE, Input, Outcome
from game.modes import mode_named
from game.replay.presses import Presses, read_presses
from game.replay.private_stores import revealed
from game.start import MAX_SHIPS, Count, Difficulty, Start
from game.storage.store_data import Data

VERSION = 2
MAX_TICKS = 2 * 3600 * TICK_RATE
MAX_PRESSES = 100_000
CHECK_EVERY = TICK_RATE
CHECK_DIGITS = 6
NO_CHECKSUM = "-"
"""In place of a checksum, for a second that was recorded in format 1."""
SHARED = ("seed", "mode", "edition", "difficulty", "alert", "level", "practice")
"""The fields of Start that are the same in all of a run's stages, and are stored once."""

Tick = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Name = Annotated[str, Meta(max_length=255)]
Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class ReplayError(Exception):
    """Why a replay cannot be read, written or played, in one line."""


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the file."""


class Assists(Record, frozen=True):
    speed: Annotated[float, Meta(gt=0, le=1)] = 1.0
    """The slowest that the game ran."""
    practice: bool = False
    """Whether rock bounced the ship."""
    rewinds: Count = 0


class UsedMod(Record, frozen=True, omit_defaults=True):
    name: Name
    hash: Hex
    settings: dict[Name, bool | int | float | str]
    private: dict[Name, Digest] = {}
    """The settings that hold the player's own text, each by a digest of its value."""


class Seat(Record, frozen=True, dict=True):
    """Who flew one ship, what they pressed, and the ticks in which it was hit."""

    pilot: Name
    inputs: str
    hits: tuple[Tick, ...]

    @cached_property
    def presses(self) -> Presses:
        return read_presses(self.inputs)

    def input_at(self, tick: int) -> Input:
        """Between two presses, what was held stays held."""
        if pressed := self.presses.get(tick):
            return pressed
        place = bisect_right(self._ticks, tick)
        return Input(held=self.presses[self._ticks[place - 1]].held if place else ())

    @cached_property
    def _ticks(self) -> list[int]:
        return list(self.presses)


class Result(Record, frozen=True, omit_defaults=True):
    outcome: Outcome
    ticks: Tick
    score: int
    turns: Count
    pods_destroyed: Count
    medal: Name | None
    checksum: Hex | None
    """None in a recording that was cut short, or made in format 1."""
    winner: Annotated[int, Meta(ge=1, le=MAX_SHIPS)] | None = None
    """The seat that won a dogfight."""


class Replay(Record, frozen=True, kw_only=True, dict=True):
    """Its ticks count from its own start, which is tick 0 even in a later sector's practice."""

    format: Literal["warpbrood replay"] = "warpbrood replay"
    version: Literal[1, 2] = 2
    """Of the file that it was read from. It is always written in the latest."""
    mode: Name
    edition: Count
    difficulty: Difficulty
    alert: Count
    seed: Annotated[str, Meta(max_length=10_000)]
    level: dict[str, Any] | None
    assists: Assists
    mods: Annotated[tuple[UsedMod, ...], Meta(max_length=1000)]
    date: Annotated[datetime, Meta(tz=True)] | None
    result: Result
    cut: Annotated[str, Meta(max_length=1000)] | None
    """Why the recording stops before the run did."""
    continued: bool
    """Whether it is the later part of a Raid, whose earlier stages it lacks."""
    pilot: Name
    inputs: str
    hits: tuple[Tick, ...]
    """These three are seat 1's."""
    other_seats: Annotated[tuple[Seat, ...], Meta(max_length=15)]
    kills: tuple[Tick, ...]
    checksums: str
    stages: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=1000)]
    """Each stage's Start, less what is SHARED. A later edition may have more fields."""
    new_stores: dict[Tick, dict[str, Any]] = {}
    """By the tick at which a Raid was continued, the `stores` that had changed meanwhile."""

    def validate(self) -> None:
        """Raises ValueError if its fields do not fit together."""
        ticks = self.result.ticks
        if sum(len(seat.inputs.split(maxsplit=MAX_PRESSES)) for seat in self.seats) > MAX_PRESSES:
            raise ValueError(f"it has over {MAX_PRESSES:,} inputs")
        if any(max(seat.presses, default=-1) >= ticks for seat in self.seats):
            raise ValueError(f"it has inputs after its last tick, {ticks}")
        if len(self.sums) != (due := ticks // CHECK_EVERY + 1):
            raise ValueError(f"{ticks} ticks take {due} checksums, and it has {len(self.sums)}")
        if not (self.result.checksum or self.cut or self.sums[-1] == NO_CHECKSUM):
            raise ValueError("its result has no checksum")

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return Seat(self.pilot, self.inputs, self.hits), *self.other_seats

    @property
    def presses(self) -> Presses:
        """Seat 1's."""
        return self.seats[0].presses

    @cached_property
    def sums(self) -> list[str]:
        """The first digits of the checksum at tick 0, and every CHECK_EVERY ticks after it."""
        return self.checksums.split()

    @cached_property
    def starts(self) -> list[Start]:
        shared = {
            name: getattr(self.assists if name == "practice" else self, name) for name in SHARED
        }
        try:
            starts = [msgspec.convert(revealed(stage) | shared, Start) for stage in self.stages]
        except (msgspec.ValidationError, ValueError) as error:
            raise ReplayError(f"one of its stages is damaged: {error}") from None
        ticks = [start.tally.ticks for start in starts]
        if ticks != sorted(set(ticks)) or ticks[-1] - ticks[0] > self.result.ticks:
            raise ReplayError("its stages do not begin in order, within the run")
        if any(len(start.ships) != len(self.seats) for start in starts):
            raise ReplayError("one of its stages is damaged: it needs one ship for each seat")
        return starts

    @cached_property
    def stores_taken(self) -> dict[int, dict[str, Data]]:
        """`new_stores`, with their private text."""
        try:
            taken = {tick: revealed(one).get("stores") for tick, one in self.new_stores.items()}
            return msgspec.convert(taken, dict[int, dict[str, Data]])
        except (msgspec.ValidationError, ValueError) as error:
            raise ReplayError(f"its new_stores are damaged: {error}") from None

    @cached_property
    def head_start(self) -> bool:
        """Whether it begins at a later stage, or with points or upgrades that it did not earn."""
        try:
            first, edition = self.starts[0], mode_named(self.mode).edition(self.edition)
        except (ReplayError, ValueError):
            return bool(self.stages[0].get("stage"))
        return first.head_start or first.stage_name not in ("", edition.first_stage)

    @property
    def practice(self) -> bool:
        """Whether its result is not that of a whole run under the full rules."""
        drill = self.head_start and not self.continued
        return self.assists.practice or self.assists.rewinds > 0 or drill

    def tick_of(self, start: Start) -> int:
        """The tick at which a stage begins."""
        return start.tally.ticks - self.starts[0].tally.ticks

    def start_before(self, tick: int) -> Start:
        """The start of the stage that a tick lies in."""
        return [start for start in self.starts if self.tick_of(start) <= tick][-1]


def stage_record(start: Start) -> dict[str, Any]:
    record = as_json(replace(start, level=None))
    return {name: value for name, value in record.items() if name not in SHARED}


def as_json(record: Struct) -> dict[str, Any]:
    """As it will be read back from a file, with lists in place of tuples."""
    document: dict[str, Any] = json.loads(json.dumps(msgspec.to_builtins(record)))
    return document
