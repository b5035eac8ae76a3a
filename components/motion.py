"""Where things are, how they move and what they touch."""

from dataclasses import dataclass, field
from math import inf


@dataclass(slots=True)
class Position:
    """A place in the cave, from its bottom-left corner; `last_*` is where the tick began."""

    x: float
    y: float
    last_x: float = field(init=False, repr=False, compare=False)
    last_y: float = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.last_x = self.x
        self.last_y = self.y


@dataclass(slots=True)
class Velocity:
    """Pixels a second. Steering overwrites the ship's each tick: push the ship with `Drift`."""

    x: float = 0.0
    y: float = 0.0


@dataclass(slots=True)
class Drift:
    """Pixels a second that Steering adds to the ship's own motion."""

    x: float = 0.0
    y: float = 0.0


@dataclass(slots=True)
class Hitbox:
    """A circle that belongs to one `group`, and gets a `Hit` for each group that it `hits`.

    The game's groups are "rock", "ship", "shot" and "target". Bullets die on a target, and the
    ship crashes on one. `reach` widens the circle against entities, but not against rock.
    """

    radius: float = 4.0
    group: str = "target"
    hits: tuple[str, ...] = ("rock",)
    reach: float = 0.0

    def __post_init__(self) -> None:
        if not 0 <= self.radius < inf:
            raise ValueError(f"a Hitbox cannot have a radius of {self.radius}")
        # ("ship") is a string, where ("ship",) was meant.
        self.hits = (self.hits,) if isinstance(self.hits, str) else tuple(self.hits)
