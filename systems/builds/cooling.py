"""Taking heat off the hull."""

from components import Heat
from systems.seats import current_ship
from systems.world import find


def cool(amount: float) -> None:
    """Full heat is 1. In a mode that has no heat, this does nothing."""
    if heat := find(current_ship(), Heat):
        heat.level = max(0.0, heat.level - amount)
