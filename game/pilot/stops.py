"""A pilot's choice at each stop between stages."""

from random import Random

from components import Hull, Junction, Stage
from components.shop import REPAIR
from game.pilot.habits import Habits
from game.pilot.shopping import shop_choice
from resources.chance import below, pick
from systems import stats, the


class Stops:
    def __init__(self, habits: Habits, rng: Random) -> None:
        self.habits, self.rng = habits, rng
        self.repaired = False
        """In the latest shop."""

    def choice(self) -> int:
        stage = the(Stage)
        if stage.stop == "shop":
            choice = shop_choice(self.habits, self.rng)
            self.repaired |= choice == REPAIR
            return choice
        if stage.stop == "map":
            return self._chamber()
        return below(self.rng, len(stage.offer)) if stage.offer else 0

    def _chamber(self) -> int:
        """If it has come through unhurt it takes more danger, for the reward; otherwise less."""
        unhurt, self.repaired = the(Hull).points >= stats().hull and not self.repaired, False
        dangers = [chamber.danger for chamber in the(Junction).chambers]
        wanted = max(dangers) if unhurt else min(dangers)
        sides = [side for side, danger in enumerate(dangers) if danger == wanted]
        return pick(self.rng, sides)
