"""What a mode and an edition of its rules are made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs

from components import Catalogue, Hit, Level, Sector
from components.hive import Rows
from game.mods.app import App
from game.start import Difficulty, Start
from systems import content
from systems.ship import gaining


class RungError(ValueError):
    """A record asks for a rung that the ladder does not have."""


@dataclass(frozen=True)
class Edition:
    """One version of a mode's rules. Replays rely on it, so once released it never changes."""

    number: int
    systems: tuple[str, ...]
    """The tick systems of game/base.py that run. The others keep their places, for mods to name."""
    ships: tuple[str, ...]
    bugs: tuple[str, ...]
    upgrades: tuple[str, ...]
    """Those that can be offered, in the order that the rules' generator draws from."""
    sectors: tuple[Sector, ...]
    later_rows: bool = False
    """Whether a mod may also ask by name for the ships, bugs and upgrades that were added since."""
    files: content.Files = field(default_factory=dict)
    """Further content. Its rows take the place of any above, and all its upgrades are offered."""
    open: bool = False
    """Whether it is unreleased, and so may change and is not pinned."""
    hive: Callable[[Catalogue, str, set[str]], Rows] | None = None
    """Lays out its map, from the game's own rows, a seed and the stages that every path has."""
    first_stage: str = "shuttle bay"
    keeps_hull: bool = False
    """Whether a stage's damage lasts into the next stage."""
    open_crate: Callable[[Hit], object] = gaining.open_crate
    """Gives what a crate holds, if that is what was hit."""
    numbers: Mapping[Difficulty, Mapping[str, float]] = field(default_factory=dict)
    """The fields of Tuning that it sets, at each difficulty."""
    content_for: Callable[[Level], Iterable[tuple[str, str]]] | None = None
    """The packages and names of all that a given level needs. With no mod, no more is set up."""
    arena: Callable[[Start], Level] | None = None
    """Gives the level of a Party's round. Raises ValueError if the record can have none."""
    hard_alert: int = 0
    """If it has a ladder, the rung at which hard begins."""
    setup: Callable[[App], object] = lambda app: None
    """Whatever else it needs, as a mod would add it."""

    def on_ladder(self, start: Start) -> Start:
        """The record with its alert and its difficulty in step. Raises RungError if they clash."""
        alert = start.alert or self.hard_alert * (start.difficulty == "hard")
        if not alert:
            return start
        if not self.hard_alert:
            raise RungError(f"this edition of {start.mode} has no alert {alert}")
        difficulty: Difficulty = "hard" if alert >= self.hard_alert else "normal"
        if start.difficulty not in ("normal", difficulty):
            raise RungError(f"alert {alert} is not {start.difficulty}")
        return structs.replace(start, alert=alert, difficulty=difficulty)


def and_new_content(closed: Edition) -> tuple[Edition, ...]:
    """The edition, and an open one after it if there are content files that it lacks."""
    files = content.every_file()
    following = replace(closed, number=closed.number + 1, files=files, open=True)
    return (closed,) if files == closed.files else (closed, following)


@dataclass(frozen=True)
class Mode:
    name: str
    description: str
    editions: tuple[Edition, ...]
    """The oldest first."""
    staged: bool = False
    """Whether it flies its edition's sectors one after another, and not one cave."""
    party: bool = False
    """Whether it is a match of rounds, for two to four ships."""
    graded: bool = False
    """Whether each difficulty has a board of its own."""
    medals: bool = False
    """Whether its medals count towards achievements."""
    tutorial: bool = False
    """A tutorial takes no mods, has no board, and is not among the title's modes."""
    seed_today: Callable[[], str] | None = None
    """Gives its seed, if the calendar chooses that."""
    on_other_seeds: str | None = None
    """The mode that it becomes on another seed, if that is not itself."""
    won: str = ""
    """The heading of a win, if it has one of its own."""

    @property
    def latest(self) -> Edition:
        return self.editions[-1]

    def edition(self, number: int) -> Edition:
        """0 is the latest. Raises ValueError for one that this game does not have."""
        for edition in self.editions:
            if edition.number == (number or self.latest.number):
                return edition
        raise ValueError(f"this game has no edition {number} of {self.name}: update Warpbrood")
