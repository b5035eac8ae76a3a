"""What a demonstration is made of."""

from collections.abc import Iterable

from msgspec.structs import replace

from components import TILE, Input, Level
from components.level import Feature
from game.modes import RAID
from game.simulation.run import Run
from game.start import ShipStart, Start
from systems import Frame
from systems.bosses.arena import WALL, arena_level, octagon

SEED = "demo"


class Scene:
    """A stage of a Raid that never ends, and in which nothing hurts the ship.

    Places are complex numbers, x + yj.
    """

    seconds = 14.0
    """Then it begins again."""
    still_at = 1.5
    """The moment that is shown under reduced motion."""
    leaves_out: tuple[str, ...] = ("Passage", "Shelling", "SendingWaves")

    def __init__(self, start: Start) -> None:
        self.start = start
        self.centre = 0j
        """Of the cave."""

    def begin(self, run: Run) -> None:
        """The world exists, and a tick comes next."""
        self.centre = centre_of(run.level)

    def take(self, tick: int) -> Input:
        """This tick's input. It may change the world first."""
        return Input()

    def focus(self, frame: Frame, dt: float) -> complex:
        """What to show in the middle of the window."""
        return self.centre


def centre_of(level: Level) -> complex:
    return complex(len(level.rows[0]), len(level.rows)) * TILE / 2


def room(width: int, height: int, corner: int, ship: complex) -> Level:
    """So many cells of air, with the ship so many pixels from the middle."""
    rock = octagon(width + 2 * WALL, height + 2 * WALL, corner)
    return arena_level(rock, (ship.real / TILE, ship.imag / TILE))


def start_in(
    level: Level, place: str = "", ship: ShipStart | None = None, features: Iterable[Feature] = ()
) -> Start:
    """The level has the sky of the place that is named."""
    level = replace(level, features=(*level.features, *features))
    return Start(SEED, RAID.name, level=level, stage_name=place, ships=(ship or ShipStart(),))
