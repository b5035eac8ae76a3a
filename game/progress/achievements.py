"""Achievements. Each one's line is a piece of advice, and earning it is following the advice."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from components import SET_SIZES, Bought, Sold, Upgrades, ticks
from components.hive import MOST_DANGER
from components.shop import SLOTS
from game.progress.tracker import Tracker
from game.progress.unlocks import EASY, FEATS, HARD, Unlocks
from systems import family_count, the

JOBS, BOSSES, BUGS, TOP_RUNG = 5, 7, 20, 12
"""As the lines below say, whatever content is added."""


@dataclass(frozen=True)
class Facts:
    """What an achievement may ask about. It may read the world too."""

    flight: Tracker
    unlocks: Unlocks
    streak: int = 0
    """Of Dailies, once the run has ended."""
    worlds: Sequence[Sequence[str | None]] = ()
    """The medals of each world's levels, if a Trial has just been cleared."""
    people: Sequence[int] = ()
    """The seats that people had, from 1, if a match has just ended."""

    @property
    def won(self) -> bool:
        return self.flight.progress.outcome == "won"

    @property
    def medal(self) -> str | None:
        return self.flight.progress.medal if self.won and self.flight.run.mode.medals else None

    @property
    def largest_set(self) -> int:
        families = self.flight.run.catalogue.families if self.flight.run.mode.staged else ()
        return max(map(family_count, families), default=0)

    @property
    def comeback(self) -> int:
        """The most rounds by which a person was behind in a dogfight that they won."""
        match = self.flight.run.match
        if not (match and match.winner and match.winner in self.people):
            return 0
        wins: Counter[int] = Counter()
        behind = 0
        for winner in filter(None, (each.winner for each in match.rounds)):
            wins[winner] += 1
            behind = max(behind, wins[winner] - wins[match.winner])
        return behind

    @property
    def rung(self) -> int:
        """The highest that has been won."""
        return max(self.unlocks.wins.values(), default=EASY)


@dataclass(frozen=True)
class Achievement:
    line: str
    earned: Callable[[Facts], object]


ACHIEVEMENTS = {
    "flight school": Achievement(
        "Finish the training.", lambda f: f.won and f.flight.run.mode.tutorial
    ),
    "dead ahead": Achievement(
        "Hit what is in front of you with a quick left-right.", lambda f: f.flight.hits_ahead
    ),
    "long shot": Achievement(
        "Trust the aim line: make a kill 15 tiles away.", lambda f: f.flight.longest_shot >= 120
    ),
    "hands off": Achievement(
        "Flying straight is free: coast for four seconds, then turn.",
        lambda f: f.flight.longest_coast >= ticks(4),
    ),
    "whole clutch": Achievement(
        "Kills within three seconds chain: reach x4.", lambda f: f.flight.best_chain >= 4
    ),
    "chain reaction": Achievement(
        "Line up the next clutch before this one is gone: reach x8.",
        lambda f: f.flight.best_chain >= 8,
    ),
    "clean sweep": Achievement("Destroy every pod in a cave.", lambda f: f.medal),
    "under par": Achievement(
        "Fewer turns, less speed: earn a silver medal.", lambda f: f.medal in ("silver", "gold")
    ),
    "every turn counts": Achievement(
        "Let each turn both steer and kill: earn a gold medal.", lambda f: f.medal == "gold"
    ),
    "short cut": Achievement(
        "Plan a route on the minimap: clear a cave in 75 seconds.",
        lambda f: f.medal and f.flight.progress.ticks <= ticks(75),
    ),
    "regular": Achievement("Fly the Daily three days in a row.", lambda f: f.streak >= 3),
    "lights out": Achievement(
        "In a Raid, destroy a generator.", lambda f: f.flight.progress.generators_destroyed
    ),
    "big brake": Achievement(
        "Save a generator for when you need it: take one at speed 80.",
        lambda f: f.flight.fastest_jolt >= 80 and f.flight.run.mode.staged,
    ),
    "not a scratch": Achievement(
        "Get through a sector or a boss without a hit.", lambda f: f.flight.flawless_stages
    ),
    "giant killer": Achievement(
        "Circle wide and wait for the weak point: beat a boss.",
        lambda f: f.flight.progress.bosses_destroyed,
    ),
    "regicide": Achievement("Beat the Queen.", lambda f: f.won and f.flight.run.mode.staged),
    "two of a kind": Achievement(
        "Two upgrades of one family give a bonus: own two.", lambda f: f.largest_set >= SET_SIZES[0]
    ),
    "transformed": Achievement(
        "Four of one family transform the ship: own four.", lambda f: f.largest_set >= SET_SIZES[1]
    ),
    "fully tuned": Achievement(
        "Buy an upgrade again to raise it: take one to level 3.",
        lambda f: f.flight.run.mode.staged and 3 in the(Upgrades).levels.values(),
    ),
    "full load": Achievement(
        "Kills pay for upgrades: fill all eight slots.",
        lambda f: f.flight.heard[Bought] and len(the(Upgrades).names) >= SLOTS,
    ),
    "trade in": Achievement(
        "Sell an upgrade that no longer fits your plan.", lambda f: f.flight.heard[Sold]
    ),
    "danger money": Achievement(
        "The worse chamber pays better: clear one of the highest danger.",
        lambda f: f.flight.worst_danger >= MOST_DANGER,
    ),
    "odd jobs": Achievement(
        "Plan your way on the map: do all five jobs in one Raid.",
        lambda f: sum(name.startswith("did ") for name in f.flight.counts.now) >= JOBS,
    ),
    "untouched": Achievement(
        "Every attack has a tell: beat a boss without a hit.", lambda f: f.flight.flawless_bosses
    ),
    "big game": Achievement(
        "Each Raid meets three of the bosses: beat all seven.",
        lambda f: sum(name.startswith("beat ") for name in f.unlocks.counts) >= BOSSES,
    ),
    "new wings": Achievement(
        "The hangar tells each ship's feat: open a ship.", lambda f: f.unlocks.earned_ships
    ),
    "test pilot": Achievement(
        "Each ship turns its own way: win with three.", lambda f: len(f.unlocks.wins) >= 3
    ),
    "full hangar": Achievement(
        "Open all eight ships.", lambda f: len(f.unlocks.earned_ships) == len(FEATS)
    ),
    "first alarm": Achievement("A win opens the next rung: win on alert 1.", lambda f: f.rung >= 1),
    "high alert": Achievement("Win on alert 6, which is hard.", lambda f: f.rung >= HARD),
    "top rung": Achievement("Win on alert 12, under every rule.", lambda f: f.rung >= TOP_RUNG),
    "field notes": Achievement(
        "Each place has its own bugs: meet all twenty, for the codex.",
        lambda f: sum(kind == "bug" for kind, _ in f.unlocks.met) >= BUGS,
    ),
}
OF_TRIALS = {
    "same line": Achievement(
        "Watch the author's line, and then match it in a Trial.",
        lambda f: any("author" in medals for medals in f.worlds),
    ),
    "world tour": Achievement(
        "No Trial blocks the way: clear one in each world.",
        lambda f: f.worlds and all(map(any, f.worlds)),
    ),
    "all rise": Achievement(
        "Bronze takes any number of turns: clear every Trial.",
        lambda f: f.worlds and all(medals and all(medals) for medals in f.worlds),
    ),
}
OF_PARTIES = {
    "good company": Achievement(
        "Any two keys take a seat: finish a match with a friend.", lambda f: len(f.people) >= 2
    ),
    "comeback": Achievement(
        "No lead is safe: win a dogfight from two rounds behind.", lambda f: f.comeback >= 2
    ),
}
ACHIEVEMENTS |= OF_TRIALS | OF_PARTIES


def earned(facts: Facts, known: Container[str]) -> list[str]:
    """Those that are new. The training earns only its own, and so do Trials and matches."""
    names = ["flight school"] if facts.flight.run.mode.tutorial else ACHIEVEMENTS
    names = OF_TRIALS if facts.worlds else OF_PARTIES if facts.flight.run.match else names
    return [name for name in names if name not in known and ACHIEVEMENTS[name].earned(facts)]
