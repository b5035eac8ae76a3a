"""A person's run, from its first tick to its place in the scores."""

from collections.abc import Iterable, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field

from msgspec.structs import replace

from components import Score
from game.modes import mode_named, today
from game.mods.mod import Mod
from game.mods.rows.play import Occasion
from game.progress.achievements import Facts
from game.progress.autosave import Autosave
from game.progress.awarding import Awarding
from game.progress.pace import Pace
from game.progress.player import Player
from game.progress.raids import SavedRaid
from game.progress.recordings import Recordings
from game.progress.tracker import Counts, Tracker
from game.progress.trials import Clear, campaign_medals, store_clear
from game.progress.unlocking import Unlocking
from game.progress.unlocks import OPENS_NOTHING
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.storage.history import counting
from game.storage.scores import RANKED, Board, Entry
from systems import the

UNRANKED = {"unranked", "drill", "rewound"}
"""The marks that keep a run off the boards.

"unranked": a mod failed or was reloaded. "drill": it began at a later stage, has a level or
ships that the mode does not, or has a ship or an alert that is locked.
"rewound": a crash was taken back.
"""


def board_of(start: Start, league: str) -> Board:
    mode = mode_named(start.mode)
    edition, ship = mode.edition(start.edition), start.ships[0].kind
    difficulty, alert = start.difficulty if mode.graded else "normal", start.alert
    return Board(mode.name, difficulty, league, edition.number, ship, alert)


def league_now(player: Player, mods: Sequence[Mod]) -> str:
    """Where a run would rank, if it began with these options and mods."""
    marks = ["assisted"] * (player.options.game_speed < 100 or player.options.practice)
    return " ".join(marks + ["modded"] * bool(mods)) or "standard"


def _counts_so_far(run: Run, continues: SavedRaid | None) -> Counts:
    """A saved Raid that has to begin its stage again loses what it had counted in that stage."""
    counts = deepcopy(continues.counts) if continues else Counts()
    if continues and run.progress.ticks < continues.ticks:
        counts.now = dict(counts.at_stage)
    return counts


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
        continues: SavedRaid | None = None,
    ) -> None:
        """`recordings` has begun to record the driver's run."""
        run, recorder = driver.run, recordings.recorder
        assert recorder
        self.player, self.recordings, self.driver = player, recordings, driver
        self.marks = set(marks)
        if not continues and run.mode.staged and not player.unlocks().allow(run.start):
            self.marks.add("drill")
        self._mark()
        self.day = today()
        self.start = run.start if "drill" in self.marks else run.start.beginning()
        """Where a retry begins."""
        self.pace = copy(continues.pace) if continues else Pace()
        stage_began = run.stage_start.tally.ticks - recorder.starts[0].tally.ticks
        hurt = any(tick > stage_began for tick in recorder.seats[0].hits)
        counts = _counts_so_far(run, continues)
        self.tracker = Tracker(run, counts, hurt)
        self.unlocking = Unlocking(player, run, counts)
        self.awarding = Awarding(run, player.scores)
        self.achievements: list[str] = []
        """Those earned in this attempt."""
        self.unshown: list[str] = []
        """The same, until the screen takes them out to show them."""
        self.verdict: Verdict | None = None
        self.clear: Clear | None = None
        """If it is a Trial that has been won."""
        self.autosave: Autosave | None = None
        if run.mode.staged and not self.marks & {"drill", "rewound"}:
            self.autosave = Autosave(
                player.raids, recorder, self.marks, self.pace, counts, continues
            )

    @property
    def saved(self) -> bool:
        """Whether it can be continued if it is left."""
        return self.autosave is not None

    @property
    def opens(self) -> bool:
        """Whether it counts towards ships, rungs and the codex."""
        return self.driver.run.mode.staged and not self.marks & OPENS_NOTHING

    @property
    def assisted(self) -> bool:
        """Whether it has run slowly, by the player's choice or the machine's."""
        return "assisted" in self.marks or self.pace.slowed

    @property
    def board(self) -> Board:
        start, mode = self.start, self.driver.run.mode
        if mode.seed_today and mode.on_other_seeds and start.seed != self.day:
            mode = mode_named(mode.on_other_seeds)
        marks = self.marks - {"practice"}
        if self.assisted or "practice" in self.marks:
            marks.add("assisted")
        league = "unranked" if marks & UNRANKED else " ".join(sorted(marks)) or "standard"
        return board_of(replace(start, mode=mode.name), league)

    def follow(self, real_dt: float = 0.0) -> None:
        """Keep up with a frame of the flight, which took this long by the clock."""
        run = self.driver.run
        self._mark()
        self.pace.count(real_dt)
        self.tracker.observe(run.frame.events)
        if self.opens:
            self.unlocking.follow()
        if run.frame.events:
            self._award()
        if self.autosave and run.outcome == "running":
            self.autosave.follow()

    def save(self) -> None:
        """If it is a Raid under way, save it at this very tick."""
        if self.autosave and self.driver.run.outcome == "running" and not self.verdict:
            self.autosave.save()

    def end(self) -> None:
        """Store the result. However a run ends it comes here, and only the first call counts."""
        run, scores, autosave = self.driver.run, self.player.scores, self.autosave
        if self.verdict or run.progress.ticks == self.recordings.first_tick:
            return
        run.enter()
        self._mark()
        verdict = self.verdict = self._judge()
        entry = verdict.entry
        left_for_later = autosave is not None and run.outcome == "running"
        is_stored = not (left_for_later or run.mode.tutorial or run.level.design)
        best = entry.league != "unranked" and (verdict.place or entry.score > verdict.seed_best)
        pace = round(self.pace.speed, 2) if self.pace.slowed else 1.0
        assert self.recordings.recorder
        clear = self.clear = store_clear(self.player.database, self.recordings.recorder, self.marks)
        name = self.recordings.end(clear.is_best if clear else is_stored and bool(best), pace)
        if autosave and left_for_later:
            autosave.replay_name = name
            autosave.save()
        statements = autosave.discarding() if autosave else []
        if self.opens:
            self.unlocking.update()
            statements += counting(self.tracker.counts.raid, self.tracker.counts.now)
        if is_stored:
            entry.replay = name or None
            scores.add(entry, *statements)
        self._award(scores.streak(self.day))
        verdict.achievements = self.achievements

    def _award(self, streak: int = 0) -> None:
        """With mods on, the game's own achievements are earned only by a clear that counts."""
        run = self.driver.run
        occasion: Occasion = "training" if run.mode.tutorial else "flight"
        of_mods = not self.marks & OPENS_NOTHING
        ours = of_mods and "modded" not in self.marks
        if self.clear:
            # Every Trial is marked as a drill, which keeps it off the boards.
            occasion, of_mods = "trial", self.marks & OPENS_NOTHING <= {"drill"}
            ours = self.clear.counts
        worlds = campaign_medals(self.player.database) if self.clear else ()
        facts = Facts(self.tracker, self.unlocking.now, streak, worlds)
        keys = self.awarding.award(facts, occasion, ours, of_mods)
        self.achievements += keys
        self.unshown += keys

    def _mark(self) -> None:
        run = self.driver.run
        found = {
            "assisted": self.driver.speed < 1,
            "practice": run.start.practice,
            "drill": run.start.level is not None or len(run.start.ships) > 1,
            "modded": bool(run.mods),
            "unranked": bool(run.loaded.failures) or run.reloaded,
        }
        self.marks.update(mark for mark, applies in found.items() if applies)

    def _judge(self) -> Verdict:
        run, board, scores = self.driver.run, self.board, self.player.scores
        progress = run.progress
        entry = Entry(
            **board._asdict(),
            practice="practice" in self.marks,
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
        if board.league == "unranked" or run.mode.tutorial:
            return Verdict(entry)
        top, on_seed = scores.top(board), scores.best_on(board, entry.seed)
        place = 1 + sum(rival.score >= entry.score for rival in top)
        return Verdict(
            entry,
            best=top[0].score if top else 0,
            seed_best=on_seed.score if on_seed else 0,
            place=place if place <= RANKED and entry.score > 0 else None,
        )
