"""Achievements. Each one's line is a piece of advice, and earning it is following the advice."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist

from components import (
    Crashed,
    Destroyed,
    Fired,
    Hit,
    PowerFailed,
    Progress,
    Score,
    Ship,
    StageCleared,
    Turned,
    ticks,
)
from game.simulation.run import Run
from systems import ship_position, ships, the

WIGGLE = ticks(0.35)
"""Opposite turns this close together are the shot straight ahead."""


@dataclass
class Feats:
    """What the ship in seat 1 has done so far, beyond what Progress counts."""

    run: Run
    streak: int = 0
    """Of Dailies, once the run has ended."""
    best_chain: int = 1
    longest_coast: int = 0
    longest_shot: float = 0.0
    fastest_jolt: float = 0.0
    turned: frozenset[int] = frozenset()
    wiggles: int = 0
    hits_ahead: int = 0
    flawless_stages: int = 0
    hurt: bool = False
    """In this stage."""

    def __post_init__(self) -> None:
        self._last_turn = 0, self.progress.ticks
        self._speed = 0.0
        self._wiggled = False
        self._bullets_ahead: set[int] = set()

    @property
    def progress(self) -> Progress:
        return self.run.progress

    @property
    def won(self) -> bool:
        return self.progress.outcome == "won"

    @property
    def medal(self) -> str | None:
        return self.progress.medal if self.won and self.run.mode.medals else None

    def observe(self, events: list[object]) -> None:
        """Call it with each frame's events."""
        now, (last_side, then) = self.progress.ticks, self._last_turn
        own = ships()[0]
        for event in events:
            if getattr(event, "ship", None) not in (own, None):
                continue
            match event:
                case Turned(side=side):
                    self._wiggled = side == -last_side and now - then <= WIGGLE
                    self.wiggles += self._wiggled
                    self.longest_coast = max(self.longest_coast, now - then)
                    self.turned |= {side}
                    last_side, then = self._last_turn = side, now
                case Fired(bullet=bullet) if self._wiggled:
                    self._bullets_ahead.add(bullet)
                case Hit(entity=bullet, other=int()) if bullet in self._bullets_ahead:
                    self.hits_ahead += 1
                case Destroyed(x=x, y=y):
                    ship = ship_position()
                    self.longest_shot = max(self.longest_shot, dist((x, y), (ship.x, ship.y)))
                    self.best_chain = max(self.best_chain, the(Score).multiplier)
                case PowerFailed():
                    self.fastest_jolt = max(self.fastest_jolt, self._speed)
                case Crashed():
                    self.hurt = True
                case StageCleared():
                    self.flawless_stages += not self.hurt
                    self.hurt = False
                    self._bullets_ahead.clear()
        self._speed = the(Ship).speed


@dataclass(frozen=True)
class Achievement:
    line: str
    earned: Callable[[Feats], object]


ACHIEVEMENTS = {
    "flight school": Achievement("Finish the training.", lambda f: f.won and f.run.mode.tutorial),
    "dead ahead": Achievement(
        "Hit what is in front of you with a quick left-right.", lambda f: f.hits_ahead
    ),
    "long shot": Achievement(
        "Trust the aim line: make a kill 15 tiles away.", lambda f: f.longest_shot >= 120
    ),
    "hands off": Achievement(
        "Flying straight is free: coast for four seconds, then turn.",
        lambda f: f.longest_coast >= ticks(4),
    ),
    "whole clutch": Achievement(
        "Kills within three seconds chain: reach x4.", lambda f: f.best_chain >= 4
    ),
    "chain reaction": Achievement(
        "Line up the next clutch before this one is gone: reach x8.", lambda f: f.best_chain >= 8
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
        lambda f: f.medal and f.progress.ticks <= ticks(75),
    ),
    "regular": Achievement("Fly the Daily three days in a row.", lambda f: f.streak >= 3),
    "lights out": Achievement(
        "In a Raid, destroy a generator.", lambda f: f.progress.generators_destroyed
    ),
    "big brake": Achievement(
        "Save a generator for when you need it: take one at speed 80.",
        lambda f: f.fastest_jolt >= 80 and f.run.mode.staged,
    ),
    "not a scratch": Achievement(
        "Get through a sector or a boss without a hit.", lambda f: f.flawless_stages
    ),
    "giant killer": Achievement(
        "Circle wide and wait for the weak point: beat a boss.",
        lambda f: f.progress.bosses_destroyed,
    ),
    "regicide": Achievement("Beat the Queen.", lambda f: f.won and f.run.mode.staged),
}


def earned(feats: Feats) -> list[str]:
    """Training, where nothing hurts, earns only its own."""
    names = ["flight school"] if feats.run.mode.tutorial else ACHIEVEMENTS
    return [name for name in names if ACHIEVEMENTS[name].earned(feats)]
