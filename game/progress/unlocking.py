"""What one Raid opens, as it is flown."""

from game.progress.codex import met_now
from game.progress.player import Player
from game.progress.tracker import Counts
from game.progress.unlocks import Unlocks, rung_of
from game.simulation.run import Run
from game.storage.history import Met

LOOK_EVERY = 15
"""Ticks between two looks at the screen, for the codex."""


class Unlocking:
    def __init__(self, player: Player, run: Run, counts: Counts) -> None:
        self.history, self.run, self.counts = player.history, run, counts
        self.before = Unlocks.read(self.history, without=counts.raid)
        self.now = self.before.with_raid(counts.now)
        self.met: list[Met] = []
        """What is new to the codex, in order."""
        self.unshown: list[str] = []
        """The ships that have just opened, until the screen takes them out to show them."""
        self._look_at = 0

    def follow(self) -> None:
        """After each frame."""
        run = self.run
        if run.progress.ticks >= self._look_at or run.stop:
            self._look_at = run.progress.ticks + LOOK_EVERY
            self.update()

    def update(self) -> None:
        run, had = self.run, self.now.earned_ships
        new = [entry for entry in dict.fromkeys(met_now(run)) if entry not in self.now.met]
        self.history.meet(new)
        self.met += new
        self.now = self.before.with_raid(self.counts.now, self.met)
        if run.outcome == "won":
            start = run.start
            self.now = self.now.with_win(
                start.ships[0].kind, rung_of(start.difficulty, start.alert)
            )
        self.unshown += [ship for ship in self.now.earned_ships if ship not in had]
