"""Which ships and rungs are open. It all follows from the player's history, and is never stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from sys import maxsize

from components import ShipKind
from game.modes import RAID
from game.modes.raid import HARD_ALERT
from game.start import Difficulty, ShipStart, Start
from game.storage.history import History, Met

FIRST_SHIP = ShipStart().kind
EASY, NORMAL, HARD = -1, 0, HARD_ALERT
"""Rungs of the ladder. From NORMAL up, a rung's number is its alert."""
OPENS_NOTHING = {"unranked", "drill", "rewound", "practice"}
"""A run with any of these marks unlocks nothing."""


@dataclass(frozen=True)
class Feat:
    """What opens a ship, and teaches it. Never raise a released goal: ships would lock again."""

    count: str
    """Its name among those that `Tracker` keeps."""
    goal: int
    line: str
    in_one_raid: bool = False
    """Whether the best Raid counts, and not all of them together."""
    or_a_win: bool = False

    @property
    def advice(self) -> str:
        return f"{self.line} Or win a Raid." if self.or_a_win else self.line


FEATS = {
    "rook": Feat(
        "corner kills",
        30,
        "Kill with a quick left-left or right-right.",
        or_a_win=True,
    ),
    "ratchet": Feat("heavy hits", 15, "Wound elites and bosses with the shots of right turns."),
    "skiff": Feat("kills ahead", 100, "Kill what is dead ahead, with a quick left-right."),
    "miser": Feat("hits in a row", 10, "Waste no turn: hit with each, in a row.", in_one_raid=True),
    "billiard": Feat("close calls", 120, "Turn away from rock with under half a second to spare."),
    "comet": Feat("fast kills", 150, "Dare to stay fast: make kills at speed 80 or more."),
    "twin": Feat("pairs", 250, "Kill with a left shot and a right shot within a second."),
}
"""By ship, in the hangar's order. One with none, as a mod's, is open unless it is `locked`."""


def rung_of(difficulty: Difficulty, alert: int) -> int:
    return EASY if difficulty == "easy" else max(alert, HARD if difficulty == "hard" else NORMAL)


def rung_name(rung: int) -> str:
    return {EASY: "easy", NORMAL: "normal"}.get(rung, f"alert {rung}")


def raid_start(seed: str, ship: str, rung: int) -> Start:
    difficulty: Difficulty = "easy" if rung == EASY else "normal" if rung < HARD else "hard"
    return Start(seed, RAID.name, difficulty, alert=max(rung, NORMAL), ships=(ShipStart(ship),))


def ship_order(ship: str) -> int:
    """Its place in the hangar. Mods' ships come last."""
    return [FIRST_SHIP, *FEATS, ship].index(ship)


@dataclass(frozen=True)
class Unlocks:
    """How a player stands at one moment."""

    counts: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The total and the best of each."""
    wins: Mapping[str, int] = field(default_factory=dict)
    """The highest rung that each ship has won."""
    met: frozenset[Met] = frozenset()
    everything: bool = False
    """Whether the option that opens everything is on."""
    locked: Mapping[str, str] = field(default_factory=dict)
    """The ships that mods keep locked, and how to open each."""

    @classmethod
    def read(cls, history: History, everything: bool = False, without: str = "") -> "Unlocks":
        """`without` names a Raid whose counts are left out."""
        unlocks = cls(history.counts(without), {}, frozenset(history.met()), everything)
        for ship, difficulty, alert in history.wins(RAID.name):
            unlocks = unlocks.with_win(ship, rung_of(difficulty, alert))
        return unlocks

    def with_locks(self, ships: Mapping[str, ShipKind]) -> "Unlocks":
        return replace(self, locked={name: one.locked for name, one in ships.items() if one.locked})

    def with_win(self, ship: str, rung: int) -> "Unlocks":
        return replace(self, wins={**self.wins, ship: max(rung, self.wins.get(ship, EASY))})

    def with_raid(self, counts: Mapping[str, int], met: Iterable[Met] = ()) -> "Unlocks":
        added = dict(self.counts)
        for name, count in counts.items():
            total, best = added.get(name, (0, 0))
            added[name] = total + count, max(best, count)
        return replace(self, counts=added, met=self.met.union(met))

    def progress(self, feat: Feat) -> int:
        """Up to its goal."""
        if feat.or_a_win and self.wins:
            return feat.goal
        total, best = self.counts.get(feat.count, (0, 0))
        return min(feat.goal, best if feat.in_one_raid else total)

    @property
    def earned_ships(self) -> list[str]:
        """Those whose feats are done, whatever the option says."""
        return [ship for ship, feat in FEATS.items() if self.progress(feat) == feat.goal]

    def has_ship(self, ship: str) -> bool:
        earned = ship not in FEATS or ship in self.earned_ships
        return self.everything or (earned and ship not in self.locked)

    def how_to_open(self, ship: str) -> str:
        return self.locked.get(ship) or FEATS[ship].advice

    def feat_for(self, ship: str) -> Feat | None:
        """The one that a locked ship waits for, unless it is a mod that has locked it."""
        return None if ship in self.locked else FEATS[ship]

    def top_rung(self, ship: str) -> int:
        """The highest that is open to it, if the ladder goes so far. Normal always is open."""
        return maxsize if self.everything else self.wins.get(ship, EASY) + 1

    def has_met(self, kind: str, name: str) -> bool:
        return (
            self.has_ship(name) if kind == "ship" else self.everything or (kind, name) in self.met
        )

    def allow(self, start: Start) -> bool:
        """Whether a Raid's ship and its alert are open. `--difficulty hard` has always ranked."""
        ship = start.ships[0].kind
        if (ship, start.alert) == (FIRST_SHIP, HARD):
            return True
        return self.has_ship(ship) and start.alert <= self.top_rung(ship)
