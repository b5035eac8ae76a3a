"""The small JSON record that a cave or a sector starts from."""

from typing import Annotated, Any, Literal, get_args

import msgspec

from components import Level
from components.party import Round

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MAX_SHIPS = 4
PICKS = "LR"
"""The letters of `Start.picks`, in the order of a chamber's exits."""
MOST = 10**12
Count = Annotated[int, msgspec.Meta(ge=0, le=MOST)]


class Tally(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The fields of Progress that carry from one stage of a Raid to the next."""

    ticks: Count = 0
    turns: Count = 0
    shots: Count = 0
    shots_landed: Count = 0
    kills: Count = 0
    pods_destroyed: Count = 0
    generators_destroyed: Count = 0
    bosses_destroyed: Count = 0
    top_speed: float = 0.0


class ShipStart(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One seat's ship."""

    kind: str = "dart"
    upgrades: tuple[str, ...] = ()
    """In the order of gaining. A name that is repeated is a further level."""
    hull: Annotated[int, msgspec.Meta(ge=1, le=10**6)] | None = None
    """None is whole."""
    scrap: Count = 0
    damage: dict[str, Count] = {}
    """What it has dealt so far, by upgrade or bonus. Its own gun is ""."""
    color: Annotated[int, msgspec.Meta(ge=0, le=7)] = 0
    pilot: Annotated[str, msgspec.Meta(max_length=255)] = ""
    """These two are a Party's. A person's seat has no pilot. Neither changes the rules."""
    boons: tuple[str, ...] = ()


class Party(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A match of dogfight or swarm, and how it stands."""

    target: Annotated[int, msgspec.Meta(ge=1, le=99)] = 5
    """The rounds that win a dogfight."""
    arenas: Annotated[tuple[str, ...], msgspec.Meta(max_length=100)] = ()
    """The names of those to play in. With none, all of the game's."""
    rounds: Annotated[tuple[Round, ...], msgspec.Meta(max_length=1000)] = ()
    """Those before this one."""
    game: Annotated[str, msgspec.Meta(max_length=255)] = ""
    """A mod's game, which starts from the rules of the run's mode."""


class Start(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With the mods and each tick's input, this decides all that follows."""

    seed: str
    mode: str = "classic"
    difficulty: Difficulty = "normal"
    practice: bool = False
    """Whether rock bounces the ship and does no harm."""
    edition: Count = 0
    """Of the mode's rules. 0 asks for the latest, and a run's own record has the number."""
    alert: Count = 0
    """The rung of the mode's ladder. A run's own record has the `difficulty` that goes with it."""
    level: Level | None = None
    """One to fly in place of a generated cave."""
    stage: Count = 0
    """How many of a Raid's stages come before this one."""
    stage_name: str = ""
    """The sector or boss to fly. With none, `stage` picks it, and a run's own record names it."""
    picks: Annotated[str, msgspec.Meta(pattern=r"^[LR]{0,1000}\Z")] = ""
    """The way taken at each fork of the map so far. Any that is missing is L."""
    alone: bool = False
    """Whether the run is won when this stage is cleared."""
    ships: Annotated[tuple[ShipStart, ...], msgspec.Meta(min_length=1, max_length=MAX_SHIPS)] = (
        ShipStart(),
    )
    """By seat."""
    score: int = 0
    tally: Tally = Tally()
    tables: dict[str, dict[str, Any]] = {}
    """What each mod keeps from stage to stage."""
    stores: dict[str, dict[str, Any]] = {}
    """The run's own copy of what each mod keeps for good."""
    dropped: tuple[str, ...] = ()
    """The mods that failed in an earlier stage, and stay out."""
    party: Party = Party()

    @property
    def game(self) -> str:
        """What `--mode` calls it: the mode, or a mod's Party game."""
        return self.party.game or self.mode

    @property
    def head_start(self) -> bool:
        """Whether it skips stages, or has points or upgrades. A run that begins so is practice."""
        return msgspec.structs.replace(self, stage_name="", stores={}) != self.beginning()

    def beginning(self) -> "Start":
        """The same run from its first stage, with nothing gained."""
        ships = tuple(
            ShipStart(ship.kind, color=ship.color, pilot=ship.pilot) for ship in self.ships
        )
        same = self.seed, self.mode, self.difficulty, self.practice, self.edition, self.alert
        return Start(
            *same, self.level, ships=ships, party=msgspec.structs.replace(self.party, rounds=())
        )


def one_ship(*upgrades: str) -> tuple[ShipStart, ...]:
    """For `Start.ships`: the usual ship, with these upgrades."""
    return (ShipStart(upgrades=upgrades),)
