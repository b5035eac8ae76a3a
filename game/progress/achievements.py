"""Achievements. Each one's line is a piece of advice, and earning it is following the advice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from components import SET_SIZES, Bought, Sold, Upgrades, ticks
from components.hive import MOST_DANGER
from components.shop import SLOTS
from game.mods.app import App
from game.mods.declared import Declared
from game.mods.mod import BASE
from game.progress.tracker import Tracker
from game.progress.unlocks import EASY, FEATS, HARD, Unlocks
from game.start import Start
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

    def count(self, event: type) -> int:
        """How many events of a type there have been. A mod's class is new in each stage."""
        name, heard = (event.__module__, event.__qualname__), self.flight.heard.items()
        return sum(count for kind, count in heard if (kind.__module__, kind.__qualname__) == name)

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


def setup(app: App) -> None:
    add = app.add_achievement
    add("flight school", "Finish the training.", lambda f: f.won, "training")
    add(
        "dead ahead",
        "Hit what is in front of you with a quick left-right.",
        lambda f: f.flight.hits_ahead,
    )
    add(
        "long shot",
        "Trust the aim line: make a kill 15 tiles away.",
        lambda f: f.flight.longest_shot >= 120,
    )
    add(
        "hands off",
        "Flying straight is free: coast for four seconds, then turn.",
        lambda f: f.flight.longest_coast >= ticks(4),
    )
    add(
        "whole clutch",
        "Kills within three seconds chain: reach x4.",
        lambda f: f.flight.best_chain >= 4,
    )
    add(
        "chain reaction",
        "Line up the next clutch before this one is gone: reach x8.",
        lambda f: f.flight.best_chain >= 8,
    )
    add("clean sweep", "Destroy every pod in a cave.", lambda f: f.medal)
    add(
        "under par",
        "Fewer turns, less speed: earn a silver medal.",
        lambda f: f.medal in ("silver", "gold"),
    )
    add(
        "every turn counts",
        "Let each turn both steer and kill: earn a gold medal.",
        lambda f: f.medal == "gold",
    )
    add(
        "short cut",
        "Plan a route on the minimap: clear a cave in 75 seconds.",
        lambda f: f.medal and f.flight.progress.ticks <= ticks(75),
    )
    add("regular", "Fly the Daily three days in a row.", lambda f: f.streak >= 3)
    add(
        "lights out",
        "In a Raid, destroy a generator.",
        lambda f: f.flight.progress.generators_destroyed,
    )
    add(
        "big brake",
        "Save a generator for when you need it: take one at speed 80.",
        lambda f: f.flight.fastest_jolt >= 80 and f.flight.run.mode.staged,
    )
    add(
        "not a scratch",
        "Get through a sector or a boss without a hit.",
        lambda f: f.flight.flawless_stages,
    )
    add(
        "giant killer",
        "Circle wide and wait for the weak point: beat a boss.",
        lambda f: f.flight.progress.bosses_destroyed,
    )
    add("regicide", "Beat the Queen.", lambda f: f.won and f.flight.run.mode.staged)
    add(
        "two of a kind",
        "Two upgrades of one family give a bonus: own two.",
        lambda f: f.largest_set >= SET_SIZES[0],
    )
    add(
        "transformed",
        "Four of one family transform the ship: own four.",
        lambda f: f.largest_set >= SET_SIZES[1],
    )
    add(
        "fully tuned",
        "Buy an upgrade again to raise it: take one to level 3.",
        lambda f: f.flight.run.mode.staged and 3 in the(Upgrades).levels.values(),
    )
    add(
        "full load",
        "Kills pay for upgrades: fill all eight slots.",
        lambda f: f.count(Bought) and len(the(Upgrades).names) >= SLOTS,
    )
    add("trade in", "Sell an upgrade that no longer fits your plan.", lambda f: f.count(Sold))
    add(
        "danger money",
        "The worse chamber pays better: clear one of the highest danger.",
        lambda f: f.flight.worst_danger >= MOST_DANGER,
    )
    add(
        "odd jobs",
        "Plan your way on the map: do all five jobs in one Raid.",
        lambda f: sum(name.startswith("did ") for name in f.flight.counts.now) >= JOBS,
    )
    add(
        "untouched",
        "Every attack has a tell: beat a boss without a hit.",
        lambda f: f.flight.flawless_bosses,
    )
    add(
        "big game",
        "Each Raid meets three of the bosses: beat all seven.",
        lambda f: sum(name.startswith("beat ") for name in f.unlocks.counts) >= BOSSES,
    )
    add(
        "new wings",
        "The hangar tells each ship's feat: open a ship.",
        lambda f: f.unlocks.earned_ships,
    )
    add(
        "test pilot",
        "Each ship turns its own way: win with three.",
        lambda f: len(f.unlocks.wins) >= 3,
    )
    add("full hangar", "Open all eight ships.", lambda f: len(f.unlocks.earned_ships) == len(FEATS))
    add("first alarm", "A win opens the next rung: win on alert 1.", lambda f: f.rung >= 1)
    add("high alert", "Win on alert 6, which is hard.", lambda f: f.rung >= HARD)
    add("top rung", "Win on alert 12, under every rule.", lambda f: f.rung >= TOP_RUNG)
    add(
        "field notes",
        "Each place has its own bugs: meet all twenty, for the codex.",
        lambda f: sum(kind == "bug" for kind, _ in f.unlocks.met) >= BUGS,
    )
    add(
        "same line",
        "Watch the author's line, and then match it in a Trial.",
        lambda f: any("author" in medals for medals in f.worlds),
        "trial",
    )
    add(
        "world tour",
        "No Trial blocks the way: clear one in each world.",
        lambda f: f.worlds and all(map(any, f.worlds)),
        "trial",
    )
    add(
        "all rise",
        "Bronze takes any number of turns: clear every Trial.",
        lambda f: f.worlds and all(medals and all(medals) for medals in f.worlds),
        "trial",
    )
    add(
        "good company",
        "Any two keys take a seat: finish a match with a friend.",
        lambda f: len(f.people) >= 2,
        "match",
    )
    add(
        "comeback",
        "No lead is safe: win a dogfight from two rounds behind.",
        lambda f: f.comeback >= 2,
        "match",
    )


OWN = Declared(BASE)
"""The game's own achievements. They are set up once, since no run's rules need them."""
setup(App(OWN, Start("")))
ACHIEVEMENTS = OWN.achievements
