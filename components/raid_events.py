"""The events of bugs, bosses, upgrades and stages."""

from dataclasses import dataclass, field

from components.events import Cancellable, about_ship


@dataclass(slots=True)
class Spawned:
    """A bug or a boss came, by any means. Emitted as that tick ends, or just after `RunStarted`."""

    entity: int
    x: float
    y: float
    kind: str
    """The name of its row."""


@dataclass(slots=True)
class Wounding(Cancellable):
    """A target is about to lose `damage`, to a bullet here or by other means. Armour cancels it."""

    bullet: int | None
    target: int
    x: float
    y: float
    damage: int
    spent: bool = True
    """Whether the bullet then dies, wound or no wound."""
    ship: int | None = about_ship()
    source: str = field(default="", kw_only=True)
    """The upgrade or bonus that does it. The ship's own gun is ""."""


@dataclass(slots=True)
class Wounded:
    """A target lost `damage`, which is no more than it had, to the bullet if there was one."""

    bullet: int | None
    target: int
    damage: int
    source: str
    ship: int | None = about_ship()


@dataclass(slots=True)
class Deflected:
    """A bullet glanced off armour here."""

    x: float
    y: float


@dataclass(slots=True)
class Arced:
    """Lightning leapt from one place to another."""

    x: float
    y: float
    to_x: float
    to_y: float


@dataclass(slots=True)
class Warned:
    """A threat began its warning: it can hurt in a second."""

    entity: int
    x: float
    y: float


@dataclass(slots=True)
class Attacked:
    """A threat made its move. `how` is one of its Attack's moves, or a mine's "blast"."""

    entity: int
    how: str
    x: float
    y: float


@dataclass(slots=True)
class PhaseEnded:
    """A boss lost its last weak point of a phase. After the `last` phase it dies."""

    boss: int
    last: bool
    x: float
    y: float


@dataclass(slots=True)
class BossHit:
    """A shot wounded this weak spot of a boss."""

    boss: int
    spot: int
    x: float
    y: float


@dataclass(slots=True)
class JobBegan:
    """A ship has come into the bay that has this job."""

    job: str


@dataclass(slots=True)
class ShieldFell:
    """The generator at this place can now be shot."""

    x: float
    y: float


@dataclass(slots=True)
class StageCleared:
    """The ship is through a sector or past a boss. `Leaving` follows."""


@dataclass(slots=True)
class Leaving(Cancellable):
    """The next stage is about to begin. The shop or the map cancels it each tick while open."""


@dataclass(slots=True)
class Gained:
    """The ship has this `level` of an upgrade or bonus: `new`, or brought into this stage."""

    name: str
    new: bool
    level: int = 1
    ship: int | None = about_ship()


@dataclass(slots=True)
class Ticked:
    """Just before Movement, for each ship that has any upgrade."""

    ship: int
