"""The run that is open, from launch to exit: starting, continuing, rewinding and ending runs."""

import gc
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from math import inf

from msgspec.structs import replace

from game.input.script import Cue
from game.modes import mode_named
from game.mods.actions import bind_actions
from game.mods.mod import Mod
from game.progress import unstored
from game.progress.attempt import Attempt
from game.progress.continuing import Continuing
from game.progress.match_awards import MatchAwards
from game.progress.player import Player
from game.progress.raids import SavedRaid
from game.progress.recordings import Recordings
from game.progress.rivals import Rivals
from game.progress.store_writer import StoreWriter
from game.replay.mods import differences
from game.replay.recorder import Recorder
from game.replay.rewind import Rewind
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.words import sentence


class Session:
    """It knows no screen. A call that begins a run gives the driver that steps it."""

    run: Run
    match_awards: MatchAwards
    """Of the latest match."""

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
        self.recordings = Recordings(self.reporter, player.database)
        self.rivals = Rivals(player)
        self.rewound: Rewind | None = None
        """The work of taking back the latest crash, once it has begun."""
        self.continuing: Continuing | None = None
        self.store_writer: StoreWriter | None = None
        """Of the open run, if a person flies it."""
        unstored.retry(player.database)

    def start(
        self, start: Start, turns: Sequence[Cue] = (), marks: Iterable[str] = ()
    ) -> TickDriver:
        if mode_named(start.mode).party:
            return self._start_match(start, turns)
        tutorial = mode_named(start.mode).tutorial
        if self.pilot == "none" and not turns and self.player.saving:
            start = replace(start, practice=self.player.options.practice and not tutorial)
        run = self.open_run(start, [] if tutorial else None)
        driver = TickDriver(run, self.pilot, turns)
        self._fly(driver, Recorder(run, self.pilot, datetime.now(UTC)), marks)
        return driver

    def _start_match(self, start: Start, turns: Sequence[Cue]) -> TickDriver:
        """It is recorded, but has no ghost and no place in the scores."""
        driver = self.driver = TickDriver(self.open_run(start), turns=turns)
        self.match_awards = MatchAwards(self.player, driver)
        driver.recorder = recorder = Recorder(driver.run, date=datetime.now(UTC))
        by_hand = None in driver.pilots and not turns
        self.recordings.begin(recorder, by_hand and self.player.saving)
        if by_hand and driver.run.mods:
            self.store_writer = StoreWriter(self.player.stores, driver.run)
        self.closing.callback(self.end)
        return driver

    def retry(self, seed: str | None = None) -> TickDriver:
        """The same run from its beginning, or its like on another seed."""
        attempt = self.attempt
        start = attempt.start if attempt else self.run.start
        mode = mode_named(start.mode)
        drill = attempt and "drill" in attempt.marks and not start.level
        if seed is not None:
            start = replace(start, seed=seed, mode=mode.on_other_seeds or mode.name, level=None)
            # An older edition is only for racing its ghosts and practising its stages.
            start = start if drill else replace(start, edition=0)
        elif attempt and mode.seed_today and start.seed == attempt.day != mode.seed_today():
            start = replace(start, seed=mode.seed_today())
            self.reporter.notice(f"The day has changed: this is the new Daily, {start.seed}.")
        return self.start(start, marks={"drill"} if drill else ())

    def catch_up(self, raid: SavedRaid) -> Continuing:
        """The work of flying a saved Raid to where it was left. `continue_raid` then takes it."""
        if self.continuing:
            self.continuing.close()
        self.continuing = Continuing(raid, self.mods)
        self.closing.callback(self.continuing.close)
        return self.continuing

    def continue_raid(self, raid: SavedRaid) -> TickDriver | None:
        """Does what work is left. None if it cannot be continued: the player has been told why."""
        if problem := raid.problem_with(self.mods):
            self.reporter.notice(f"That Raid cannot be continued. {problem}")
            return None
        work = self.continuing
        if not work or work.raid != raid or work.closed:
            work = self.catch_up(raid)
        self.continuing = None
        work.background.work(inf, self.run)
        if work.problem:
            work.close()
            return self._restart_stage(raid, work.problem)
        # If a mod was edited, only the old file may still play the earlier stages.
        edited = work.playback and differences(work.playback.replay, work.playback.mods)
        recorder, supersedes = work.take(), "" if edited else raid.replay_name
        driver = TickDriver(self.adopt(recorder.run))
        return self._fly(driver, recorder, raid.marks, replace(raid, replay_name=supersedes))

    def _restart_stage(self, raid: SavedRaid, cause: str) -> TickDriver | None:
        try:
            run = self.adopt(Run(raid.stage, [mod for mod in self.mods if mod.name in raid.mods]))
        except ValueError as error:
            self.reporter.notice(sentence(f"That Raid cannot be continued: {error}"))
            self.run.enter()
            return None
        self.reporter.notice(sentence(f"This Raid goes on from the start of its stage: {cause}"))
        recorder = Recorder(run, date=datetime.now(UTC))
        recorder.continued = raid.stage.stage > 0
        return self._fly(TickDriver(run), recorder, raid.marks, replace(raid, replay_name=""))

    def _fly(
        self,
        driver: TickDriver,
        recorder: Recorder,
        marks: Iterable[str],
        continues: SavedRaid | None = None,
    ) -> TickDriver:
        """Every run but a match begins here. A pilot's or a script's never enters the scores."""
        self.driver, self.rewound = driver, None
        driver.speed, driver.recorder = self.player.options.game_speed / 100, recorder
        by_hand = not (driver.pilot or driver.script.unfinished)
        self.recordings.begin(recorder, by_hand and self.player.saving)
        self.recordings.supersedes = continues.replay_name if continues else ""
        if by_hand:
            self.attempt = Attempt(self.player, self.recordings, driver, marks, continues)
        if self.attempt and driver.run.mods:
            self.store_writer = StoreWriter(self.player.stores, driver.run)
            if continues:
                self.store_writer.begin_after_continuing(recorder)
        self.closing.callback(self.end)
        board = self.attempt.board if self.attempt else None
        self.rivals.join(driver.run, board, rewound=recorder.rewinds > 0)
        return driver

    def end(self) -> None:
        """Store the run's result and its replay. Only the first call counts."""
        if self.attempt:
            self.attempt.end()
        self.recordings.end()
        if self.store_writer:
            self.store_writer.end()

    def write_stores(self) -> None:
        """In each frame."""
        if self.store_writer:
            self.store_writer.follow()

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
            mods = [member.mod for member in self.run.loaded.mod_members]
            self.rewound = Rewind(self.recordings.ended, mods)
            self.closing.callback(self.rewound.close)
        return self.rewound

    def take_rewind(self, rewind: Rewind) -> TickDriver:
        """Fly on from a rewind whose work is done."""
        crashed, writer, recorder = self.attempt, self.store_writer, rewind.take()
        # However often a crash is taken back, its practice has one replay.
        supersedes = self.recordings.name if recorder.rewinds > 1 else ""
        marks = {"rewound", *(crashed.marks if crashed else ())}
        driver = self._fly(TickDriver(self.adopt(recorder.run)), recorder, marks)
        self.recordings.supersedes = supersedes
        if crashed and self.attempt:
            self.attempt.day = crashed.day
        if writer and self.store_writer:
            self.store_writer.begin_after_rewind(writer)
        return driver

    def open_run(self, start: Start, mods: Sequence[Mod] | None = None) -> Run:
        """A new run, in place of the last. It starts from the mods' stores as they are saved."""
        self.closing.close()
        mods = list(self.mods if mods is None else mods)
        stores = self.player.stores.read_all(mod.name for mod in mods)
        return self.adopt(Run(replace(start, stores=stores), mods))

    def adopt(self, run: Run) -> Run:
        """Make this the open run. The last one ends, if it has not yet."""
        self.closing.close()
        self.attempt = self.store_writer = None
        # The collector is quickest between two runs, when no cave's entities exist.
        self.closing.callback(gc.collect)
        self.run = self.closing.enter_context(closing(run))
        run.enter()
        self.bind()
        return run

    def bind(self) -> None:
        """Add the actions of the run's mods to the player's bindings."""
        keymap = self.player.keymap
        bind_actions(keymap, self.run.loaded.working)
        for refusal in filter(None, map(keymap.refusal, keymap.of_mods)):
            self.reporter.tell(f"{refusal}. See Options.")

    def close(self) -> None:
        self.closing.close()
        unstored.retry(self.player.database)
        self.player.close()
