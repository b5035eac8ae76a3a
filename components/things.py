"""What lives in the cave."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Bullet:
    """Takes `damage` from the Health of a target, once: `struck` are those it has met."""

    damage: int = 1
    struck: tuple[int, ...] = field(default=(), compare=False)
    pierces: bool = False
    """Whether it flies on through what it wounds."""


@dataclass(slots=True)
class EggPod:
    """What Classic asks you to destroy. Its stalk, if it has one, grows from `root`."""

    root: tuple[float, float] | None = None


@dataclass(slots=True)
class Explosion:
    """A harmless fireball, `radius` pixels at its widest."""

    radius: float = 11.0


@dataclass(slots=True)
class Generator:
    """Destroying it cuts the power, and opens the doors on its circuit."""

    circuit: int = 0


@dataclass(slots=True)
class Door:
    """Stands until a generator on its circuit is destroyed. Its `cells` are rock until then."""

    circuit: int = 0
    cells: tuple[int, ...] = ()


@dataclass(slots=True)
class Health:
    """The entity is destroyed at 0, and scores `worth` times the multiplier."""

    points: int = 1
    worth: int = 0
    wounded_by: int | None = field(default=None, compare=False)
    """The ship that wounded it last."""


@dataclass(slots=True)
class Lifetime:
    """The entity disappears after this many ticks."""

    ticks: int


@dataclass(slots=True)
class Beacon:
    """While there is one, the edge marker, the minimap and the pilots make for it.

    One with an `Owner` is for that ship alone, which then passes the others over.
    """
