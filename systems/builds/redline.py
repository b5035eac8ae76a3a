"""What the upgrades of speed and heat ask about the ship."""

from components import Boost, Heat, Ship
from resources.palette import ORANGE
from systems.seats import current_ship
from systems.world import find, the

FAST = 56
"""The speed, as the HUD gives it, from which those upgrades work."""
FIRE = ORANGE
"""The colour of the heat gauge, round a white core as all the player's shots have."""
RUNS_WARM = Boost("runs_warm", plus=1, levels=(1,))


def is_fast() -> bool:
    return the(Ship).speed >= FAST


def heat_level() -> float:
    """From 0 to 1. In a mode that has no heat, 0."""
    heat = find(current_ship(), Heat)
    return heat.level if heat else 0.0
