"""Scrap, and the shop that takes it."""

from dataclasses import dataclass, field

SLOTS = 8
"""How many different upgrades a ship can carry out of a shop."""

# The values of `Input.choice` in a shop.
LEAVE, REROLL, REPAIR = 0, 1, 2
BUY = 10
"""Add the offer's index."""
SELL = 20
"""Add the upgrade's index in `Upgrades.names`."""


@dataclass(slots=True)
class Scrap:
    """What a ship has to spend."""

    amount: int = 0


@dataclass(slots=True)
class Shop:
    """It exists while the shop is open."""

    offers: list[str] = field(default_factory=list)
    """Upgrades, by name. One that has been bought is ""."""
    rerolls: int = 0
