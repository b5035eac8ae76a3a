"""The best clear of each Trial. It goes by the level's map, so a new name or hint loses nothing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from components.level import Design
from game.input.script import Turn
from game.levels.medals import medal_for
from game.levels.packs import Pack
from game.modes.trial import WORLDS, trial_start
from game.replay.background import bookmarked
from game.replay.recorder import Recorder
from game.simulation.lines import Flown, fly_line
from game.simulation.run import Run
from game.storage.database import Database

OTHER_RULES = {"modded", "practice"}
"""The marks of a run whose rules may not have been the level's own."""
STORE = """
    INSERT INTO trials VALUES (?, ?, ?) ON CONFLICT (level) DO UPDATE
    SET turns = excluded.turns, ticks = excluded.ticks
    WHERE (excluded.turns, excluded.ticks) < (turns, ticks)"""


class Best(NamedTuple):
    """Less is better: turns, and then time."""

    turns: int
    ticks: int


@dataclass(frozen=True)
class Clear:
    flown: Best
    before: Best | None
    counts: bool

    @property
    def is_best(self) -> bool:
        return self.counts and (self.before is None or self.flown < self.before)


class Bests:
    """As they stood when this was made."""

    def __init__(self, database: Database) -> None:
        rows = database.read("SELECT level, turns, ticks FROM trials")
        self.by_key = {key: Best(turns, ticks) for key, turns, ticks in rows}

    def of(self, design: Design) -> Best | None:
        return self.by_key.get(key_of(design))

    def medal(self, design: Design) -> str | None:
        best = self.of(design)
        return medal_for(best.turns, len(design.line)) if best else None


def campaign_medals(database: Database) -> list[list[str | None]]:
    """For each world, the medal of each level."""
    bests = Bests(database)
    return [list(map(bests.medal, Pack(*world).levels([]).values())) for world in WORLDS]


def key_of(design: Design) -> str:
    letters = map("=".join, (*design.bugs, *design.terrain))
    content = " ".join([str(design.version), str(design.facing), *design.rows, *letters])
    return blake2b(content.encode(errors="replace"), digest_size=16).hexdigest()


def store_clear(database: Database, recorder: Recorder, marks: Collection[str]) -> Clear | None:
    """None unless the recorder's run is a Trial that was won."""
    run = recorder.run
    if not (design := run.level.design) or run.outcome != "won":
        return None
    flown = Best(run.progress.turns, run.progress.ticks)
    clear = Clear(flown, Bests(database).of(design), _counts(design, flown, recorder, marks))
    if clear.is_best:
        database.write((STORE, (key_of(design), *flown)))
    return clear


def _counts(design: Design, flown: Best, recorder: Recorder, marks: Collection[str]) -> bool:
    """With mods or in practice, a clear counts if its turns do the same on the plain rules."""
    run = recorder.run
    if OTHER_RULES.isdisjoint(marks) and run.start == trial_start(design):
        return True
    turns = [(tick, one.turn) for tick, one in recorder.replay().presses.items() if one.turn]
    plain = fly_beside(run, design, turns)
    return plain.cleared and (plain.turns, plain.ticks) == flown


def fly_beside(shown: Run, design: Design, turns: Sequence[Turn] | None = None) -> Flown:
    """`fly_line`, which leaves the run on the screen as it was."""
    with bookmarked(shown.mods):
        return fly_line(design, turns, shown.mods)
