"""Scrap, and the shop that takes it."""

from dataclasses import dataclass, field

from components.events import about_ship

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
    """What a ship has to spend. Only the ships of a Raid that has shops have it."""

    amount: int = 0
    coupons: int = 0
    """Each makes one upgrade free, in this stage's shop."""


@dataclass(slots=True)
class Damage:
    """What a ship has dealt in the whole Raid, by upgrade or bonus. Its own gun is ""."""

    by_source: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Shop:
    """It exists while the shop is open."""

    offers: list[str] = field(default_factory=list)
    """Upgrades, by name. One that has been bought is ""."""
    rerolls: int = 0


@dataclass(slots=True)
class ScrapPaid:
    """The ship has this much more scrap, for something at this place if there is one."""

    amount: int
    at: tuple[float, float] | None
    ship: int | None = about_ship()


@dataclass(slots=True)
class Bought:
    """The ship paid `price` for this level of an upgrade."""

    name: str
    level: int
    price: int
    ship: int | None = about_ship()


@dataclass(slots=True)
class Sold:
    """The ship got `price` for an upgrade that it had at this level."""

    name: str
    level: int
    price: int
    ship: int | None = about_ship()


@dataclass(slots=True)
class Rerolled:
    """The ship paid `price` for new offers."""

    price: int
    ship: int | None = about_ship()


@dataclass(slots=True)
class Repaired:
    """The ship paid `price` for one point of hull."""

    price: int
    ship: int | None = about_ship()
