"""The small JSON record that a cave or a sector starts from."""

from typing import Annotated, Any, Literal, get_args

import msgspec

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]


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


class Start(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With the mods and each tick's input, this decides all that follows."""

    seed: str
    mode: str = "classic"
    difficulty: Difficulty = "normal"
    practice: bool = False
    """Whether rock bounces the ship and does no harm."""
    stage: Count = 0
    """Which of a Raid's sectors and bosses, from 0. The hull is whole at the start of each."""
    score: int = 0
    upgrades: tuple[str, ...] = ()
    tally: Tally = Tally()
    tables: dict[str, dict[str, Any]] = {}
    """What each mod keeps from stage to stage."""
    dropped: tuple[str, ...] = ()
    """The mods that failed in an earlier stage, and stay out."""
