"""How a sprite moves and dies: NAME.look.toml beside the sprite, or else a default made from it."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta, Struct

from resources import FOLDER
from resources.palette import LETTERS
from resources.pictures import Art, Picture

SUFFIX = ".look.toml"

Letter = Annotated[str, Meta(pattern=f"^[{''.join(LETTERS)}]$")]
"""A colour, by its letter in sprites."""
Pixels = Annotated[float, Meta(ge=0, le=200)]
Seconds = Annotated[float, Meta(ge=0, le=10)]


class Burst(Struct, frozen=True, forbid_unknown_fields=True):
    """Some particles of one shape, which fly out by up to `reach`."""

    shape: Literal["star", "cloud", "drop", "ring", "gem", "spark"]
    color: Letter
    size: Annotated[float, Meta(gt=0, le=200)] = 0.5
    """A radius."""
    count: Annotated[int, Meta(ge=1, le=64)] = 1
    reach: Pixels = 0.0
    life: Annotated[float, Meta(gt=0, le=10)] = 0.4
    over: Seconds = 0.0
    """They start one after another, over this time."""


class Death(Struct, frozen=True, forbid_unknown_fields=True):
    bursts: tuple[Burst, ...] = ()
    pieces: Annotated[int, Meta(ge=0, le=8)] = 2
    """The sprite breaks into this many pieces each way."""
    scatter: Pixels = 22.0
    """How far the pieces fly."""
    stain: Letter | None = None
    """What it leaves on the rock."""
    splash: Pixels = 26.0
    """How far off rock is stained."""


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    death: Death | None = None
    turning: str | None = None
    """A sprite with this one's frames for each of the eight headings, from east anticlockwise."""
    leans: bool = True
    """Whether a bug that has no `turning` sprite tilts the way that it goes."""


PLAIN = Look()

_read: dict[str, Look] = {}


def look_of(art: Art, sprite: str) -> Look:
    """A mod's sprite is plain, even if it replaces one of the game's."""
    return PLAIN if sprite in art else _built_in(sprite)


def death_of(art: Art, sprite: str) -> Death:
    return look_of(art, sprite).death or default_death(art[sprite][0])


@lru_cache(maxsize=64)
def default_death(picture: Picture) -> Death:
    """It breaks up in a cloud of its own main colour, in proportion to its size."""
    radius = min(max(picture.longest_side / 2, 3), 24)
    color = _main_letter(picture)
    bursts = (
        Burst("star", "c", size=min(radius + 4, 14), life=0.14),
        Burst("cloud", color, size=radius + 2),
        Burst("drop", color, size=1.6, count=round(radius * 1.5), reach=radius * 4, life=0.55),
    )
    pieces = 2 + int(radius // 8)
    return Death(bursts, pieces, scatter=radius * 3.5, stain=color, splash=20 + radius)


def _main_letter(picture: Picture) -> str:
    """The palette's nearest colour to the one that gives the picture most of its light."""
    pixels = np.array(picture.image, int).reshape(-1, 4)
    colors, counts = np.unique(pixels, axis=0, return_counts=True)
    main = colors[np.argmax(counts * colors[:, :3].max(axis=1) * colors[:, 3]), :3]

    return min(LETTERS, key=lambda letter: np.square(main - LETTERS[letter]).sum())


def reread_looks() -> None:
    """If any file is bad, this raises and the looks stay as they were."""
    _tables.cache_clear()
    _read.update({sprite: _from_file(path) for sprite, path in _tables().items()})


def _built_in(sprite: str) -> Look:
    if sprite not in _read:
        path = _tables().get(sprite)
        _read[sprite] = _from_file(path) if path else PLAIN
    return _read[sprite]


def _from_file(path: Path) -> Look:
    try:
        return msgspec.toml.decode(path.read_text("utf-8-sig"), type=Look)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise ValueError(f"{path.name}: {error}") from None


@cache
def _tables() -> dict[str, Path]:
    paths = (FOLDER / "sprites").rglob(f"[!.]*{SUFFIX}")
    return {path.name.removesuffix(SUFFIX): path for path in paths}
