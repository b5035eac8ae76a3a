"""The achievements of a Party's match, which are asked as it ends."""

from game.progress.achievements import Facts
from game.progress.awarding import Awarding
from game.progress.player import Player
from game.progress.tracker import Counts, Tracker
from game.simulation.tick_driver import TickDriver


class MatchAwards:
    def __init__(self, player: Player, driver: TickDriver) -> None:
        """For a match that has not begun. One that only pilots or a script fly earns nothing."""
        self.player, self.run = player, driver.run
        seats = enumerate(() if driver.script.turns else driver.pilots, 1)
        self.people = [seat for seat, pilot in seats if not pilot]
        self.tracker = Tracker(self.run, Counts())
        if any(member.achievements for member in self.run.loaded.members):
            driver.after_tick = self._count_events

    def award(self) -> list[str]:
        """Those that it has just earned. With mods on, only the mods' own can be."""
        run = self.run
        if not self.people or run.failures or run.reloaded:
            return []
        facts = Facts(self.tracker, self.player.unlocks(), people=self.people)
        awarding = Awarding(run, self.player.scores)
        return awarding.award(facts, "match", ours=not run.mods, of_mods=True)

    def _count_events(self) -> None:
        self.tracker.heard.update(map(type, self.run.events))
