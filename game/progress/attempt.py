"""A person's run, from its first tick to its place in the scores."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from secrets import token_hex

from components import Score
from game.modes import today
from game.progress.achievements import Feats, earned
from game.progress.player import Player
from game.progress.raids import SavedRaid, discarding
from game.progress.recordings import Recordings
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.storage.scores import RANKED, Board, Entry
from systems import the

UNRANKED = {"unranked", "drill", "rewound"}
"""A mod failed or reloaded; a Raid was begun part of the way through; a crash was taken back."""
NO_ACHIEVEMENTS = {*UNRANKED, "modded", "practice"}


@dataclass
class Verdict:
    """How a run that has ended stands among the others."""

    entry: Entry
    best: int = 0
    """The board's best score before this one."""
    seed_best: int = 0
    place: int | None = None
    """In the top ten, from 1."""
    achievements: list[str] = field(default_factory=list)


class Attempt:
    def __init__(
        self,
        player: Player,
        recordings: Recordings,
        driver: TickDriver,
        marks: Iterable[str] = (),
        raid_id: str | None = None,
    ) -> None:
        self.player, self.recordings = player, recordings
        self.driver, self.marks = driver, set(marks)
        self.id = raid_id or token_hex(8)
        """Of its save, if it is a Raid."""
        self.feats = Feats(driver.run)
        self.day = today()
        self.verdict: Verdict | None = None
        self.saved: Start | None = driver.run.stage_start if raid_id else None
        """The stage at which this Raid can be continued."""
        self.start = start = driver.run.start
        """Where a retry begins."""
        if "drill" not in self.marks:
            self.start = start.beginning()
        self._mark()

    @property
    def board(self) -> Board:
        start = self.start
        # Another day's cave is a cave like any other.
        mode = "classic" if start.mode == "daily" and start.seed != self.day else start.mode
        difficulty = "normal" if mode in ("classic", "daily") else start.difficulty
        marks = {"assisted" if mark == "practice" else mark for mark in self.marks}
        league = "unranked" if marks & UNRANKED else " ".join(sorted(marks)) or "standard"
        return Board(mode, difficulty, league)

    def follow(self) -> None:
        """Keep up with a frame of the flight."""
        run = self.driver.run
        self._mark()
        self.feats.observe(run.frame.events)
        worth_saving = run.outcome == "running" and not self.marks & {"drill", "rewound"}
        if run.stage and worth_saving and self.saved is not run.stage_start:
            self.saved = run.stage_start
            mods = tuple(mod.name for mod in run.mods)
            marks, recording = frozenset(self.marks), self.recordings.dump()
            raid = SavedRaid(self.id, self.saved, run.stage.name, marks, mods, recording)
            self.player.raids.save(raid)

    def end(self) -> None:
        """Store the result. However a run ends it comes here, and only the first call counts."""
        run, scores = self.driver.run, self.player.scores
        if self.verdict or run.progress.ticks == run.start.tally.ticks:
            return
        run.enter()
        self._mark()
        verdict = self.verdict = self._judge()
        entry = verdict.entry
        # A Raid that is left for later has not ended, and training is not for points.
        counts = not (self.saved and entry.outcome == "quit") and entry.mode != "training"
        best = entry.league != "unranked" and (verdict.place or entry.score > verdict.seed_best)
        entry.replay = self.recordings.end(counts and bool(best))
        if counts:
            scores.add(entry, discarding(self.id))
        if not self.marks & NO_ACHIEVEMENTS:
            self.feats.streak = scores.streak(self.day)
            known = scores.achievements()
            verdict.achievements = [name for name in earned(self.feats) if name not in known]
            scores.award(verdict.achievements)

    def _mark(self) -> None:
        run = self.driver.run
        found = {
            "assisted": self.driver.speed < 1,
            "practice": run.start.practice,
            "modded": bool(run.mods),
            "unranked": bool(run.loaded.failures) or run.reloaded,
        }
        self.marks.update(mark for mark, applies in found.items() if applies)

    def _judge(self) -> Verdict:
        progress, board, scores = self.driver.run.progress, self.board, self.player.scores
        entry = Entry(
            mode=board.mode,
            difficulty=board.difficulty,
            league=board.league,
            seed=progress.seed,
            outcome="quit" if progress.outcome == "running" else progress.outcome,
            # SQLite's integers end at 2**63, and a mod's scores need not.
            score=max(-(10**15), min(the(Score).points, 10**15)),
            ticks=progress.ticks,
            turns=progress.turns,
            kills=max(progress.kills, progress.pods_destroyed),
            pods=progress.pods_destroyed,
            medal=progress.medal,
            initials=scores.fact("initials"),
        )
        if board.league == "unranked" or board.mode == "training":
            return Verdict(entry)
        top, on_seed = scores.top(board), scores.best_on(board, entry.seed)
        place = 1 + sum(rival.score >= entry.score for rival in top)
        return Verdict(
            entry,
            best=top[0].score if top else 0,
            seed_best=on_seed.score if on_seed else 0,
            place=place if place <= RANKED and entry.score > 0 else None,
        )
