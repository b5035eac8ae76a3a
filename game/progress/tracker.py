"""Watches a flight, and keeps the figures that achievements and ships' feats ask about."""

from collections import Counter
from dataclasses import dataclass
from math import dist
from secrets import token_hex

import esper
import msgspec

from components import (
    HEADINGS,
    RIGHT,
    BossHit,
    Cave,
    Crashed,
    Destroyed,
    Elite,
    Fired,
    Hit,
    PowerFailed,
    Progress,
    RunStarted,
    Score,
    Ship,
    StageCleared,
    Turned,
    Wounding,
    ticks,
)
from game.simulation.run import Run
from systems import ship_position, ships, the
from systems.physics.contact import sweep

QUICK = ticks(0.35)
"""Two turns this close together are one move: a corner, or the shot straight ahead."""
PAIR = ticks(1)
"""Two kills are a pair if their shots came from opposite turns within this time."""
FAST = 80
"""A kill is a fast one if the ship had this speed as it fired."""
CLOSE_CALL = 0.5
"""A turn is a close call if rock was within so many seconds ahead."""


class Counts(msgspec.Struct):
    """What one Raid has done towards feats. It is saved with the Raid."""

    raid: str = msgspec.field(default_factory=lambda: token_hex(8))
    """It stays the same however often the Raid is continued."""
    now: dict[str, int] = {}
    at_stage: dict[str, int] = {}
    """As the stage began, in case it has to be flown again."""

    def add(self, name: str, count: int = 1) -> None:
        if count:
            self.now[name] = self.now.get(name, 0) + count


@dataclass
class Press:
    """A turn, and what has come of its shots."""

    side: int
    tick: int
    after: int = 0
    """The side of the turn that it quickly followed, if it did."""
    fast: bool = False
    hit: bool = False


class Tracker:
    """It follows the ship in seat 1."""

    def __init__(self, run: Run, counts: Counts, hurt: bool = False) -> None:
        self.run, self.counts = run, counts
        self.hurt = hurt
        """In this stage."""
        self.best_chain = 1
        self.longest_coast = 0
        self.longest_shot = 0.0
        self.fastest_jolt = 0.0
        self.hits_ahead = 0
        self.flawless_stages = 0
        self.flawless_bosses = 0
        self.worst_danger = 0
        """Of the chambers that were cleared."""
        self.heard: Counter[type] = Counter()
        """How many events of each type there have been."""

        self._presses = [Press(0, run.progress.ticks)]
        """This stage's."""
        self._by_bullet: dict[int, Press] = {}
        self._by_target: dict[int, Press] = {}
        self._elites: set[int] = set()
        self._unpaired: Press | None = None
        self._heading, self._speed = 0, 0.0
        """As the last frame ended."""

    @property
    def progress(self) -> Progress:
        return self.run.progress

    def observe(self, events: list[object]) -> None:
        """Call it with each frame's events."""
        own = ships()[0]
        for event in events:
            if getattr(event, "ship", None) in (own, None):
                self.heard[type(event)] += 1
                self._hear(event)
        self._heading, self._speed = the(Ship).heading, the(Ship).speed
        self._elites = {entity for entity, _ in esper.get_component(Elite)}

    def _hear(self, event: object) -> None:
        match event:
            case Turned(side=side):
                self._turned(side)
            case Fired(bullet=bullet, aimed=True):
                self._by_bullet[bullet] = self._presses[-1]
            case Hit(entity=bullet, other=int()) if press := self._by_bullet.get(bullet):
                self.hits_ahead += press.after == -press.side
            case Wounding(bullet=bullet, target=target, cancelled=False):
                self._wounded(target, self._by_bullet.get(bullet or 0))
            case BossHit(spot=spot) if press := self._by_target.get(spot):
                self.counts.add("heavy hits", press.side == RIGHT)
            case Destroyed():
                self._killed(event)
            case PowerFailed():
                self.fastest_jolt = max(self.fastest_jolt, self._speed)
            case Crashed():
                self.hurt = True
            case StageCleared():
                self._cleared()
            case RunStarted():
                self._begin_stage()

    def _turned(self, side: int) -> None:
        last, now = self._presses[-1], self.progress.ticks
        self.longest_coast = max(self.longest_coast, now - last.tick)
        after = last.side if now - last.tick <= QUICK else 0
        self._presses.append(Press(side, now, after, self._speed >= FAST))
        if not after:
            at, (x, y), reach = ship_position(), HEADINGS[self._heading], self._speed * CLOSE_CALL
            stop = sweep(the(Cave), at.x, at.y, x * reach, y * reach, 1.0)
            self.counts.add("close calls", stop is not None)

    def _wounded(self, target: int, press: Press | None) -> None:
        if press is None:
            self._by_target.pop(target, None)
            return
        self._by_target[target], press.hit = press, True
        self.counts.add("heavy hits", press.side == RIGHT and target in self._elites)
        in_a_row = 0
        for each in reversed(self._presses):
            if each.hit:
                in_a_row += 1
            elif in_a_row:
                break
        self.counts.add("hits in a row", max(0, in_a_row - self.counts.now.get("hits in a row", 0)))

    def _killed(self, kill: Destroyed) -> None:
        ship, add = ship_position(), self.counts.add
        self.longest_shot = max(self.longest_shot, dist((kill.x, kill.y), (ship.x, ship.y)))
        self.best_chain = max(self.best_chain, the(Score).multiplier)
        if press := self._by_target.pop(kill.entity, None):
            add("corner kills", press.after == press.side)
            add("kills ahead", press.after == -press.side)
            add("fast kills", press.fast)
            other = self._unpaired
            paired = bool(other and other.side != press.side and press.tick - other.tick <= PAIR)
            add("pairs", paired)
            self._unpaired = None if paired else press

    def _cleared(self) -> None:
        self.flawless_stages += not self.hurt
        if self.run.hive and self.run.stage:
            sector = self.run.hive.chamber.sector
            self.worst_danger = max(self.worst_danger, self.run.hive.chamber.danger)
            self.flawless_bosses += bool(sector.boss) and not self.hurt
            self.counts.add(f"beat {sector.boss}" if sector.boss else f"did {self.run.stage.job}")
        self.hurt = False

    def _begin_stage(self) -> None:
        """Entity ids start again in a new world, so forget the old ones."""
        self.counts.at_stage = dict(self.counts.now)
        self._presses = self._presses[-1:]
        self._by_bullet, self._by_target, self._elites = {}, {}, set()
