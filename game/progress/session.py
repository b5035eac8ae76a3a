"""The run that is open, from launch to exit: starting, continuing, rewinding and ending runs."""

import gc
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing

from msgspec.structs import replace

from game.input.script import Turn
from game.mods.mod import Mod
from game.progress.attempt import Attempt
from game.progress.player import Player
from game.progress.raids import SavedRaid
from game.progress.recordings import Recordings
from game.progress.rivals import Rivals
from game.replay.rewind import Rewind
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start


class Session:
    """It knows no screen. A call that begins a run gives the driver that deals its ticks."""

    run: Run

    def __init__(self, mods: Sequence[Mod], player: Player, pilot: str = "none") -> None:
        self.mods = list(mods)
        self.player = player
        self.reporter = player.reporter
        self.pilot = pilot
        self.closing = ExitStack()
        """What must be done before the next run begins, or the game ends."""
        self.driver: TickDriver | None = None
        """Of the latest run that was flown."""
        self.attempt: Attempt | None = None
        self.recordings = Recordings(self.reporter)
        self.rivals = Rivals(player)
        self.rewound: Rewind | None = None

    def start(
        self, start: Start, turns: Sequence[Turn] = (), marks: Iterable[str] = ()
    ) -> TickDriver:
        training = start.mode == "training"
        if self.pilot == "none" and not turns and self.player.saving:
            start = replace(start, practice=self.player.options.practice and not training)
        run = self.open_run(start, [] if training else None)
        return self.fly(TickDriver(run, self.pilot, turns), marks)

    def retry(self, seed: str | None = None) -> TickDriver:
        """The same run from its beginning, or its like on another seed."""
        start = self.attempt.start if self.attempt else self.run.start
        if seed is not None:
            start = replace(
                start,
                seed=seed,
                mode="classic" if start.mode in ("daily", "training") else start.mode,
            )
        return self.start(start, marks=self.attempt.marks & {"drill"} if self.attempt else ())

    def continue_raid(self, raid: SavedRaid) -> TickDriver | None:
        """None if it cannot be continued, and the player has then been told why."""
        try:
            run = Run(raid.stage, self.mods)
        except ValueError as error:
            self.reporter.notice(f"That Raid cannot be continued: {error}.")
            self.run.enter()
            return None
        driver = TickDriver(self.adopt(run))
        self.recordings.resume(driver, raid.recording)
        return self.fly(driver, raid.marks, raid.id)

    def fly(
        self, driver: TickDriver, marks: Iterable[str] = (), raid_id: str | None = None
    ) -> TickDriver:
        """Every run in the window begins here. A pilot's or a script's never enters the scores."""
        self.driver, self.rewound = driver, None
        driver.speed = self.player.options.game_speed / 100
        if not driver.pilot and not driver.script.turns:
            self.attempt = Attempt(self.player, self.recordings, driver, marks, raid_id)
        self.closing.callback(self.end)
        pilot = self.pilot if driver.pilot else "none"
        self.recordings.begin(driver, pilot, bool(self.attempt) and self.player.saving)
        self.rivals.join(driver, self.attempt.board if self.attempt else None)
        return driver

    def end(self) -> None:
        """Store the run's result and its replay. Only the first call counts."""
        if self.attempt:
            self.attempt.end()
        self.recordings.end()

    @property
    def flying(self) -> bool:
        """Whether the open run is the one that was flown, and not the title's or a replay's."""
        return bool(self.driver and self.driver.run is self.run)

    @property
    def can_rewind(self) -> bool:
        ended = self.recordings.ended
        if not (self.driver and self.flying and ended):
            return False
        return ended.result.outcome == "crashed" and not (ended.cut or self.driver.pilot)

    def rewind(self) -> Rewind | None:
        """The work of taking a crash back, if it can be taken back."""
        if not self.can_rewind or not self.recordings.ended:
            return None
        if self.rewound is None:
            mods = [member.mod for member in self.run.loaded.members[1:]]
            self.rewound = Rewind(self.recordings.ended, mods)
            self.closing.callback(self.rewound.close)
        return self.rewound

    def take_rewind(self, rewind: Rewind) -> TickDriver:
        """Fly on from a rewind whose work is done."""
        marks = {"rewound", *(self.attempt.marks if self.attempt else ())}
        driver = rewind.take()
        self.adopt(driver.run)
        return self.fly(driver, marks)

    def open_run(self, start: Start, mods: Sequence[Mod] | None = None) -> Run:
        """A new run, in place of the last."""
        self.closing.close()
        return self.adopt(Run(start, list(self.mods if mods is None else mods)))

    def adopt(self, run: Run) -> Run:
        """Make this the open run. The last one ends, if it has not yet."""
        self.closing.close()
        self.attempt = None
        # Between two runs there is no cave for the collector to look through.
        self.closing.callback(gc.collect)
        self.run = self.closing.enter_context(closing(run))
        run.enter()
        self.bind()
        return run

    def bind(self) -> None:
        """Add the actions of the run's mods to the player's bindings."""
        keymap, members = self.player.keymap, self.run.loaded.working
        keymap.of_mods = {name: each for member in members for name, each in member.actions.items()}
        keymap.resolve()

    def close(self) -> None:
        self.closing.close()
        self.player.close()
