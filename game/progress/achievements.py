"""Achievements. Each one's line is a piece of advice, and earning it is following the advice."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from components import ticks
from game.progress.tracker import Tracker
from game.progress.unlocks import Unlocks


@dataclass(frozen=True)
class Facts:
    """What an achievement may ask about. It may read the world too."""

    flight: Tracker
    unlocks: Unlocks
    streak: int = 0
    """Of Dailies, once the run has ended."""

    @property
    def won(self) -> bool:
        return self.flight.progress.outcome == "won"

    @property
    def medal(self) -> str | None:
        return self.flight.progress.medal if self.won and self.flight.run.mode.medals else None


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
}


def earned(facts: Facts, known: Container[str]) -> list[str]:
    """Those that are new. Training, where nothing hurts, earns only its own."""
    names = ["flight school"] if facts.flight.run.mode.tutorial else ACHIEVEMENTS
    return [name for name in names if name not in known and ACHIEVEMENTS[name].earned(facts)]
