"""A sector's look: the nebula's inputs and layers, and the colours of its rock."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from PIL import Image, ImageColor

from resources import FOLDER
from resources.chance import below, seeded

IMAGES = ("stars", "clouds", "wisps")
IMAGE_SIDE = 256
SEEDED_LOOKS = (
    "classic",
    "shuttle_bay",
    "hatchery",
    "engine_ducts",
    "brood_warrens",
    "queens_chamber",
)

Hex = Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One sample of one image. A negative `strength` takes its tint away."""

    image: Literal["stars", "clouds", "wisps"]
    tint: Hex
    strength: float = 1.0
    scale: Annotated[float, msgspec.Meta(gt=0)] = 1.0
    offset: tuple[float, float] = (0.0, 0.0)
    parallax: float = 0.1


class Rock(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pattern: Literal["stones", "plates", "cells", "pipes", "strata", "scales"] = "stones"
    edge: Hex = "#e8787a"
    shades: tuple[Hex, Hex, Hex, Hex] = ("#8c4468", "#552a58", "#2c1a3e", "#0e0a1a")
    """From the surface inwards."""
    veins: Hex = "#7a2a8a"


class Scenery(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    background: Hex
    layers: Annotated[tuple[Layer, ...], msgspec.Meta(min_length=1, max_length=16)]
    rock: Rock = Rock()


_read: dict[Path, Scenery] = {}


def scenery_for(seed: str) -> Path:
    """The table of a seed's cave, in the modes that have no sectors."""
    number = below(seeded(seed, "scenery"), len(SEEDED_LOOKS))
    return FOLDER / "sky" / f"{SEEDED_LOOKS[number]}.toml"


def read_scenery(path: Path) -> Scenery:
    try:
        _read[path] = msgspec.toml.decode(path.read_text("utf-8-sig").lower(), type=Scenery)
    except UnicodeError:
        raise ValueError(f"{path.name} is not UTF-8 text: save it as UTF-8") from None
    except msgspec.MsgspecError as error:
        raise ValueError(f"{path.name}: {error}") from None
    return _read[path]


def last_scenery(path: Path) -> Scenery:
    """A table as it was last read, so that a half-finished save cannot stop a run from starting."""
    return _read.get(path) or read_scenery(path)


def sky_images() -> Image.Image:
    """The three grey images as the red, green and blue of one, so that they are one texture."""
    paths = [FOLDER / "sky" / f"{name}.png" for name in IMAGES]
    size = IMAGE_SIDE, IMAGE_SIDE
    return Image.merge("RGB", [Image.open(path).convert("L").resize(size) for path in paths])


def fractions(color: str, strength: float = 1.0) -> list[float]:
    """A colour as a shader takes it."""
    return [part / 255 * strength for part in ImageColor.getrgb(color)]
