"""Where a rival flies in one stage, worked out ahead of the player in a world of its own."""

from collections.abc import Generator, Sequence
from contextlib import closing

import numpy as np

from components import Ship
from game.flight import Flight
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.replay.aside import Aside
from game.replay.format import MAX_TICKS, Replay, ReplayError
from game.replay.playback import Playback
from game.replay.showing import Showing
from game.run import Run
from systems import ship_position, the

SLICE = 0.0004
"""Seconds of each frame, which is enough to pull ahead of the player."""
LEAD = 3600
"""The most ticks by which it does."""


def goals(run: Run) -> int:
    """What a race is timed by: a stage's generators and bosses, or else pods."""
    progress, before = run.progress, run.stage_start.tally
    if run.stage is None:
        return progress.pods_destroyed - before.pods_destroyed
    now = progress.generators_destroyed + progress.bosses_destroyed
    return now - before.generators_destroyed - before.bosses_destroyed


class Track:
    def __init__(self, rival: Replay | str, mods: Sequence[Mod], beside: Run) -> None:
        """The rival is a replay, or the name of a pilot."""
        self.start, self.rock = beside.stage_start, beside.layout.rock
        self.poses: list[tuple[float, float, int]] = []
        """The place and heading after each tick of the stage, and first at its start."""
        self.splits: list[int] = []
        """The tick of each goal."""
        self.crashed = False
        self.problem: str | None = None
        self.aside = Aside(self._fly(rival, mods), mods)

    def keep_ahead(self, tick: int, shown: Run) -> None:
        if len(self.poses) < tick + LEAD:
            # A fast frame rate or a slow mod must not leave it behind for long.
            self.aside.work(SLICE if len(self.poses) > tick else SLICE * 8, shown)

    def close(self) -> None:
        self.aside.steps.close()

    def _fly(self, rival: Replay | str, mods: Sequence[Mod]) -> Generator[None, None, None]:
        try:
            if flight := self._flight(rival, mods):
                with closing(flight.run):
                    if not np.array_equal(flight.run.layout.rock, self.rock):
                        raise ReplayError("other mods gave it another cave")
                    yield from self._follow(flight)
        except (ReplayError, GameError) as error:
            self.problem = str(error)

    def _flight(self, rival: Replay | str, mods: Sequence[Mod]) -> Flight | None:
        if isinstance(rival, str):
            return Flight(Run(self.start, mods), rival)
        for start in rival.starts:
            if start.stage == self.start.stage:
                return Showing(Playback(rival, mods, rival.tick_of(start)))
        return None

    def _follow(self, flight: Flight) -> Generator[None, None, None]:
        run, start = flight.run, flight.run.stage_start
        while run.stage_start is start and len(self.poses) < MAX_TICKS:
            place = ship_position()
            self.splits += [len(self.poses)] * (goals(run) - len(self.splits))
            self.poses.append((place.x, place.y, the(Ship).heading))
            self.crashed = run.outcome == "crashed"
            if run.outcome != "running" or run.offer or flight.waiting:
                return
            yield
            flight.tick()
