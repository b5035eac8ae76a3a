"""What a cave holds besides rock. Each piece has a Position at its centre, and is always drawn."""

from dataclasses import dataclass, field

from components.events import about_ship

PORTAL_RADIUS = 10.0
MIRROR_DAMAGE = 1
"""What its first mirror adds to a shot."""


@dataclass(slots=True)
class Line:
    """It lies along `heading`, and reaches `half_length` each way from its Position."""

    heading: int
    half_length: float


@dataclass(slots=True)
class Mirror(Line):
    """Both faces turn a shot. Ships, bugs and spit pass through."""


@dataclass(slots=True)
class Rail(Line):
    """A ship that crosses it is put on it, with its heading. Either turn leaves it."""


@dataclass(slots=True)
class Gate(Line):
    """While it is shut it stops shots, and hurts a ship that crosses it. Every turn flips it."""

    shut: bool = True


@dataclass(slots=True)
class Portal:
    """A ship or a shot that comes within PORTAL_RADIUS flies on from (x, y), on its heading."""

    x: float
    y: float
    pair: int = 0
    """Tells the pairs of a level apart, for their colours."""


@dataclass(slots=True)
class Current:
    """A box in which ships are carried along `heading`. It never slows one, or moves a shot."""

    heading: int
    half_width: float
    half_height: float
    speed: float = 30.0


@dataclass(slots=True)
class Brittle:
    """These cells, by their places in `Cave.solid`, are rock until a shot hits one of them."""

    cells: tuple[int, ...]
    """None are left once it is broken."""
    reach: float
    """Its shards wound what is within this of its Position."""


@dataclass(slots=True)
class MeetsShots:
    """On every Mirror, Portal and Gate, so that one query finds them. No part is beyond `reach`."""

    reach: float


@dataclass(slots=True)
class TerrainMet:
    """A ship or a shot, `entity`, met the piece `piece` of this terrain here, and it acted."""

    terrain: str
    piece: int = field(compare=False)
    entity: int = field(compare=False)
    x: float
    y: float
    ship: int | None = about_ship()
