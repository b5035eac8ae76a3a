"""How far a build has come, which the ship's own shot shows in its look and its sound."""

from bisect import bisect

import esper

from components import Upgrades

GRADES = (4, 10, 16)
"""The total of a ship's upgrades' levels at which each grade begins."""


def build_grade(ship: int) -> int:
    """From 0 to 3."""
    owned = esper.try_component(ship, Upgrades) or Upgrades()
    return bisect(GRADES, sum(owned.levels.get(name, 1) for name in owned.names))
