"""The map of a Raid."""

from dataclasses import dataclass

from components.content import Sector

MOST_DANGER = 3


@dataclass(frozen=True)
class Reward:
    """What each ship gets for clearing a chamber."""

    label: str
    icon: str
    scrap: int = 0
    hull: int = 0
    coupons: int = 0
    """Each makes one purchase in the next shop free."""
    levels: int = 0
    """Each raises the lowest of the ship's upgrades."""


@dataclass(frozen=True)
class Chamber:
    """One stage on the map. The map has a row of them, side by side, for each stage of a run."""

    sector: Sector
    danger: int = 0
    """From 1 to 3, for a chamber that is chosen. At 2 it has an elite, and at 3 a swarm too."""
    elite: str = ""
    """The trait of the elites that its waves bring."""
    reward: Reward | None = None
    lane: int = 0
    """Its place in its row, from the left."""
    exits: tuple[int, ...] = ()
    """The lanes of the next row that it leads to, LEFT's first."""


Rows = list[list[Chamber]]


@dataclass(slots=True)
class Hive:
    """The whole map, and this run's way through it."""

    rows: Rows
    path: list[Chamber]
    """One of each row. At a fork that is yet to be picked, it has the left chamber."""
    row: int
    """The row of the stage being flown."""

    @property
    def chamber(self) -> Chamber:
        return self.path[self.row]

    @property
    def ahead(self) -> tuple[Chamber, ...]:
        """The chambers that this one leads to."""
        return tuple(self.rows[self.row + 1][lane] for lane in self.chamber.exits)


@dataclass(slots=True)
class Junction:
    """It exists while the map is open. `Input.choice` picks one of its chambers: 0 is LEFT."""

    chambers: tuple[Chamber, ...]
    """Two, or one where there is one way on."""
    picked: int | None = None
