"""Asks the mods' achievements as a live run would, and stores nothing."""

from game.modes import TRIALS
from game.mods.rows.play import Occasion
from game.progress.achievements import Facts
from game.progress.awarding import Awarding, name_of
from game.progress.player import Player
from game.progress.tracker import Counts, Tracker
from game.simulation.run import Run
from game.storage.report import Reporter


class Awards:
    def __init__(self, run: Run) -> None:
        self.run, self.player = run, Player(Reporter())
        self.tracker = Tracker(run, Counts())
        self.awarding = Awarding(run, self.player.scores)
        people = range(1, len(run.seats.ships) + 1) if run.match else ()
        self.facts = Facts(self.tracker, self.player.unlocks(), people=people)

    def earned(self, events: list[object]) -> list[str]:
        """Call it with each frame's events."""
        run = self.run
        self.tracker.observe(events)
        occasion: Occasion = "flight"
        due = bool(events)
        if run.match:
            occasion, due = "match", run.outcome != "running"
        elif run.mode is TRIALS:
            occasion, due = "trial", run.outcome == "won"
        keys = self.awarding.award(self.facts, occasion, ours=False, of_mods=True) if due else []
        return list(map(name_of, keys))

    def close(self) -> None:
        self.player.close()
