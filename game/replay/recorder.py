"""Steps a run, and notes all that a replay of it needs."""

from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from components import Crashed, Destroyed, Input, Score
from game.input.seating import pilots_of
from game.replay.format import (
    CHECK_DIGITS,
    CHECK_EVERY,
    MAX_PRESSES,
    MAX_TICKS,
    Assists,
    Replay,
    Result,
    Seat,
    UsedMod,
    as_json,
    stage_record,
)
from game.replay.mods import mod_record, mods_used
from game.replay.presses import PressLog
from game.replay.private_stores import concealed, public_texts
from game.simulation.checksum import checksum
from game.simulation.run import Run
from game.start import Start
from game.storage.store_data import Data, overwrite
from systems import ships, the

NOTHING = Input()
INTERRUPTED = "the game stopped in the middle of a tick"


@dataclass
class SeatLog:
    pilot: str = "none"
    presses: PressLog = field(default_factory=PressLog)
    hits: list[int] = field(default_factory=list)

    def until(self, tick: int) -> Seat:
        return Seat(self.pilot, self.presses.text_before(tick), tuple(_until(tick, self.hits)))


class Recorder:
    def __init__(self, run: Run, pilot: str = "none", date: datetime | None = None) -> None:
        """For a run that is at the start of a stage. The pilot is seat 1's."""
        run.enter()
        self.run, self.date = run, date
        self.starts = [run.stage_start]
        self.ships = ships()
        self.seats = [SeatLog(name) for name in pilots_of(run.stage_start, pilot)]
        self.mods = mods_used(run)
        self.mods_at_start = list(run.mods)
        self.concealed_stages: dict[int, dict[str, Any]] = {}
        self.stores_taken: dict[int, dict[str, Data]] = {}
        """By tick, those given to `replace_stores`."""
        self.concealed_stores: dict[int, dict[str, Any]] = {}
        self.earlier_hashes: dict[str, str] = {}
        """Of the mods as they were when a continued run began."""
        self.conceals = True
        """Whether private text is kept in the player's folder. A script's stays in the replay."""
        self.speed = 1.0
        self.rewinds = 0
        self.continued = False
        self.sums = [checksum()[:CHECK_DIGITS]]
        self.kills: list[int] = []
        self.result = self._result_at(0)
        """After the last whole tick. It gets its checksum when the run ends."""
        self.cut: str | None = self._failure()

    @property
    def ticks(self) -> int:
        return self.result.ticks

    def inherit(self, replay: Replay, tick: int) -> None:
        """Go on from a tick of a replay, which is where the run stands."""
        self.date, self.continued = replay.date, replay.continued
        self.speed, self.rewinds = replay.assists.speed, replay.assists.rewinds
        self.earlier_hashes = {mod.name: mod.hash for mod in replay.mods}
        earlier = [start for start in replay.starts if replay.tick_of(start) <= tick][:-1]
        self.starts = [*earlier, self.run.stage_start]
        for ours, theirs in zip(self.seats, replay.seats, strict=True):
            ours.pilot, ours.hits = theirs.pilot, _until(tick, theirs.hits)
            ours.presses = PressLog({at: one for at, one in theirs.presses.items() if at < tick})
        self.sums = replay.sums[: tick // CHECK_EVERY + 1]
        self.kills = _until(tick, replay.kills)
        self.stores_taken = {at: one for at, one in replay.stores_taken.items() if at <= tick}
        self.result = replace(self.result, ticks=tick)

    def replace_stores(self, stores: dict[str, Data]) -> None:
        """Between two ticks, give these mods these stores."""
        for name, data in stores.items():
            if member := self.run.loaded.member(name):
                overwrite(member.store, deepcopy(data))
        self.stores_taken[self.ticks] = self.stores_taken.get(self.ticks, {}) | stores

    def step(self, *inputs: Input, speed: float = 1.0) -> None:
        """One tick, with an input for each seat."""
        self._notice_reload()
        if self.cut or self.result.checksum:
            self.run.step(*inputs)
            return
        self.speed = min(self.speed, speed)
        # Ctrl-C or an error can leave half a tick, which no replay would match.
        self.cut = INTERRUPTED
        self.cut = self._record(inputs)

    def replay(self) -> Replay:
        """The recording so far. If it is still going, the run's world must be open."""
        self._notice_reload()
        start, result, ticks = self.starts[0], self.result, self.ticks
        if not (self.cut or result.checksum):
            self.run.enter()
            result = replace(result, checksum=checksum())
        starts = [each for each in self.starts if each.tally.ticks - start.tally.ticks <= ticks]
        first, *others = (seat.until(ticks) for seat in self.seats)
        return Replay(
            mode=start.mode,
            edition=start.edition,
            difficulty=start.difficulty,
            alert=start.alert,
            seed=start.seed,
            level=as_json(start.level) if start.level else None,
            assists=Assists(self.speed, start.practice, self.rewinds),
            mods=self._mod_records,
            date=self.date,
            result=result,
            cut=self.cut,
            continued=self.continued,
            pilot=first.pilot,
            inputs=first.inputs,
            hits=first.hits,
            other_seats=tuple(others),
            kills=tuple(_until(ticks, self.kills)),
            checksums=" ".join(self.sums[: ticks // CHECK_EVERY + 1]),
            stages=tuple(map(self._stage_record, starts)),
            new_stores={at: self._stores_record(at) for at in self.stores_taken},
        )

    @cached_property
    def _mod_records(self) -> tuple[UsedMod, ...]:
        """Made only when needed: it stores private settings, and a playback must write nothing."""
        return tuple(
            mod_record(name, self.earlier_hashes.get(name, hash), settings, self.conceals)
            for name, (hash, settings) in self.mods.items()
        )

    def _stage_record(self, start: Start) -> dict[str, Any]:
        if not (start.stores and self.conceals):
            return stage_record(start)
        # A Raid's save asks for these every two seconds.
        if (began := start.tally.ticks) not in self.concealed_stages:
            self.concealed_stages[began] = concealed(stage_record(start), self._public_texts)
        return self.concealed_stages[began]

    def _stores_record(self, tick: int) -> dict[str, Any]:
        if tick not in self.concealed_stores:
            record = {"stores": self.stores_taken[tick]}
            self.concealed_stores[tick] = concealed(record, self._public_texts)
        return self.concealed_stores[tick]

    @cached_property
    def _public_texts(self) -> set[str]:
        return public_texts(self.mods_at_start, self.run.catalogue)

    def _record(self, inputs: tuple[Input, ...]) -> str | None:
        """One tick. Gives the reason, if the recording cannot go on after it."""
        run, tick = self.run, self.ticks + 1
        # This log gets the tick's events, but not those of a stage that begins after it.
        start, events, members = run.stage_start, run.listeners.log, run.loaded.members
        for seat, pressed in zip(self.seats, inputs, strict=False):
            if pressed != NOTHING or seat.presses.held:
                seat.presses.add(tick - 1, pressed)
        run.step(*inputs)
        for member in members if run.failures else ():
            # How far it got depends on the machine, so no replay would match this tick.
            if member.failed and "tick" in member.mod.hangs:
                return f"the mod {member.mod.name} failed"

        self._mark(tick, events)
        if tick == len(self.sums) * CHECK_EVERY:
            self.sums.append(checksum()[:CHECK_DIGITS])
        if run.stage_start is not start:
            if mods_used(run) != self.mods:
                return "its mods changed between two stages"
            self.starts.append(run.stage_start)
            self.ships = ships()

        cut = self._failure()
        presses = sum(len(seat.presses.words) for seat in self.seats)
        if tick == MAX_TICKS or presses + len(self.seats) > MAX_PRESSES:
            cut = "a replay can be no longer"
        ended = run.outcome != "running" and not cut
        self.result = self._result_at(tick, checksum() if ended else None)
        return cut

    def _mark(self, tick: int, events: list[object]) -> None:
        if Destroyed in map(type, events):
            self.kills.append(tick)
        if crashed := [event.ship for event in events if type(event) is Crashed]:
            for seat, ship in zip(self.seats, self.ships, strict=False):
                if ship in crashed:
                    seat.hits.append(tick)

    def _notice_reload(self) -> None:
        if self.run.reloaded and not (self.cut or self.result.checksum):
            self.cut = "a mod was reloaded"

    def _failure(self) -> str | None:
        """A mod whose drawing failed has not touched the rules, and does not count."""
        for member in self.run.loaded.members:
            if member.failed:
                return f"the mod {member.mod.name} failed"
        return None

    def _result_at(self, tick: int, last_sum: str | None = None) -> Result:
        now, score = self.run.progress, int(the(Score).points)
        result = Result(
            now.outcome, tick, score, now.turns, now.pods_destroyed, now.medal, last_sum
        )
        return replace(result, winner=self.run.match.winner) if self.run.match else result


def _until(tick: int, ticks: list[int] | tuple[int, ...]) -> list[int]:
    return [at for at in ticks if at <= tick]
