"""What a ship's turns do. Steering, firing, the aim lines and the pilots all read it here."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gun:
    """One shot of a turn."""

    angle: int = 0
    """Steps of 45 degrees beyond the new heading, towards the side that is pressed."""
    damage: int = 1
    range: float = 1.0
    """Multiplies `bullet_life`."""
    pierces: bool = False
    drone: bool = False
    """Whether the ship's MirrorDrone fires it, along the mirror image of that heading."""


@dataclass(frozen=True, slots=True)
class Turn:
    """What a press does. Costs multiply `speed_per_turn`, and at top speed a turn's heat."""

    angle: int = 1
    """Steps of 45 degrees, towards the side that is pressed."""
    guns: tuple[Gun, ...] = (Gun(),)
    """The first fires the main shot."""
    cost: float = 1.0
    miss_cost: float = 0.0
    """Paid later, unless the main shot flies straight to a target and wounds it."""
    sound: str = ""
    """Heard with its shots, if it has one."""

    def __post_init__(self) -> None:
        if not self.guns:
            raise ValueError("a Turn needs at least one Gun")
        object.__setattr__(self, "guns", tuple(self.guns))


@dataclass(frozen=True, slots=True)
class Handling:
    """A ship's two turns, and what else sets its flight apart."""

    left: Turn = Turn()
    right: Turn = Turn()
    rock_cost: float | None = None
    """With one, rock bounces the ship unharmed, at the cost of so many turns."""
    capped: bool = True
    """If not, turns add speed beyond `top_speed`, where they also heat the hull."""
    speed_per_damage: float | None = None
    """With one, its shots do 1 more damage for each so many pixels a second over `ship_speed`."""

    def towards(self, side: int) -> Turn:
        return self.left if side > 0 else self.right


@dataclass(slots=True)
class MirrorDrone:
    """Flies `offset` pixels above its ship, and dives as that climbs, to the end of its `leash`."""

    offset: float
    leash: float


@dataclass(slots=True)
class Paid:
    """The ship took the speed of so many turns: for a turn, a miss or a bounce."""

    ship: int
    cost: float


@dataclass(slots=True)
class Bounced:
    """A ship that has a `rock_cost` bounced off rock here, and paid for it."""

    ship: int
    x: float
    y: float


@dataclass(slots=True)
class ShotJudged:
    """The main shot of a turn that has a `miss_cost` hit, or else missed and was paid for."""

    ship: int
    hit: bool
