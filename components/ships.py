"""What belongs to a ship. A world has one to four of them."""

from dataclasses import dataclass, field

from components.tuning import Tuning


@dataclass(slots=True)
class Ship:
    """A player. `heading` indexes HEADINGS, and `speed` is in pixels a second."""

    heading: int
    speed: float


@dataclass(slots=True)
class Input:
    """All that a player, a pilot or a script says in one tick. `turn` is LEFT, RIGHT or 0.

    A mod's action is in `actions` as it is pressed, and in `held` from then until it is let go.
    """

    turn: int = 0
    actions: tuple[str, ...] = ()
    choice: int | None = None
    held: tuple[str, ...] = ()


@dataclass(slots=True)
class Hull:
    """The crashes that the ship can still take, and the ticks for which it is safe from them."""

    points: int = 1
    safe_ticks: int = 0


@dataclass(slots=True)
class Upgrades:
    """What the ship has gained, in order."""

    names: list[str] = field(default_factory=list)
    levels: dict[str, int] = field(default_factory=dict)
    """The level of each that is above 1."""
    bonuses: list[str] = field(default_factory=list)
    """What its kind and its sets give it."""
    cached: tuple[object, Tuning] | None = field(default=None, compare=False, repr=False)
    """All that `stats` last depended on, and its answer."""


@dataclass(slots=True)
class Heat:
    """From 0 to 1. Turns at top speed raise it, flying straight lowers it, and 1 costs a hit."""

    level: float = 0.0
    warned_ticks: int = 0
    """For how long it has been high enough to warn of."""
    at_top_speed: bool = False


@dataclass(slots=True)
class Owner:
    """The ship whose shot, bomb or drone this is."""

    ship: int = field(compare=False)
    source: str = field(default="", compare=False)
    """The upgrade or bonus that made it. The ship's own gun is ""."""


@dataclass(slots=True)
class Wrecked:
    """A ship that was lost while another flies on."""


@dataclass(slots=True)
class Seats:
    """The ships, in the order of their seats."""

    ships: list[int] = field(default_factory=list, compare=False)
    flying: list[int] = field(default_factory=list, compare=False)
    """Those that are not Wrecked. There is always one."""
    acting: int | None = None
    """The ship that `the(Ship)` and its like mean just now. None is the first."""
    source: str = ""
    """The upgrade or bonus whose code is running just now, if any."""
    landing: int | None = None
    """The bullet whose hit is being handled just now, if any."""
