"""A pilot's choice at each stop between stages."""

from random import Random

from components import Hull, Junction, Stage
from game.pilot.habits import Habits
from game.pilot.shopping import shop_choice
from resources.chance import below
from systems import stats, the


def choice_at_stop(habits: Habits, rng: Random) -> int:
    stage = the(Stage)
    if stage.stop == "shop":
        return shop_choice(habits, rng)
    if stage.stop == "map":
        return _chamber(rng)
    return below(rng, len(stage.offer)) if stage.offer else 0


def _chamber(rng: Random) -> int:
    """With a whole hull it takes more danger, for the reward; otherwise less."""
    dangers = [chamber.danger for chamber in the(Junction).chambers]
    wanted = max(dangers) if the(Hull).points >= stats().hull else min(dangers)
    sides = [side for side, danger in enumerate(dangers) if danger == wanted]
    return sides[below(rng, len(sides))]
