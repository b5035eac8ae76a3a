"""Where a rival flies in one stage, worked out ahead of the player in a world of its own."""

from collections.abc import Generator, Sequence
from contextlib import closing

from components import Hive, Ship
from game.mods.failure import GameError
from game.mods.mod import Mod
from game.replay.background import BackgroundWork
from game.replay.driver import ReplayDriver
from game.replay.format import MAX_TICKS, Replay, ReplayError
from game.replay.playback import Playback
from game.simulation.run import Run
from game.simulation.stages.routes import locate
from game.simulation.tick_driver import TickDriver
from game.start import Start
from systems import ship_position, the

SLICE = 0.0004
"""Seconds of work in each frame, which is enough to pull ahead of the player."""
LEAD = 3600
"""The track is worked out at most so many ticks ahead of the player."""


def goals(run: Run) -> int:
    """What a race is timed by: a stage's generators and bosses, or else pods."""
    progress, before = run.progress, run.stage_start.tally
    if run.stage is None:
        return progress.pods_destroyed - before.pods_destroyed
    now = progress.generators_destroyed + progress.bosses_destroyed
    return now - before.generators_destroyed - before.bosses_destroyed


def _same_stage(theirs: Start, hive: Hive | None) -> bool:
    """In a Raid, whether it is the very same chamber, by whatever way it was reached."""
    if hive is None:
        return True
    there = locate(hive.rows, theirs)
    return there.row == hive.row and there.chamber is hive.chamber


class Track:
    def __init__(self, rival: Replay | str, mods: Sequence[Mod], beside: Run) -> None:
        """The rival is a replay, or the name of a pilot."""
        self.start, self.rock, self.hive = beside.stage_start, beside.level.rows, beside.hive
        self.poses: list[tuple[float, float, int]] = []
        """The place and heading after each tick of the stage, and first at its start."""
        self.splits: list[int] = []
        """The tick of each goal."""
        self.crashed = False
        self.problem: str | None = None
        self.background = BackgroundWork(self._fly(rival, mods), mods)

    def keep_ahead(self, tick: int, shown: Run) -> None:
        if len(self.poses) < tick + LEAD:
            # A fast frame rate or a slow mod must not leave it behind for long.
            self.background.work(SLICE if len(self.poses) > tick else SLICE * 8, shown)

    def close(self) -> None:
        self.background.steps.close()

    def _fly(self, rival: Replay | str, mods: Sequence[Mod]) -> Generator[None, None, None]:
        try:
            if driver := self._driver(rival, mods):
                with closing(driver.run):
                    if driver.run.level.rows != self.rock:
                        raise ReplayError("other mods gave it another cave")
                    yield from self._follow(driver)
        except (ReplayError, GameError) as error:
            self.problem = str(error)

    def _driver(self, rival: Replay | str, mods: Sequence[Mod]) -> TickDriver | None:
        if isinstance(rival, str):
            return TickDriver(Run(self.start, mods), rival)
        for start in rival.starts:
            if _same_stage(start, self.hive):
                return ReplayDriver(Playback(rival, mods, rival.tick_of(start)))
        return None

    def _follow(self, driver: TickDriver) -> Generator[None, None, None]:
        run, start = driver.run, driver.run.stage_start
        while run.stage_start is start and len(self.poses) < MAX_TICKS:
            place = ship_position()
            self.splits += [len(self.poses)] * (goals(run) - len(self.splits))
            self.poses.append((place.x, place.y, the(Ship).heading))
            self.crashed = run.outcome == "crashed"
            if run.outcome != "running" or run.stop or driver.waiting:
                return
            yield
            driver.tick()
