"""A sector's look: the nebula's inputs and layers, and the colours of its rock."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from PIL import Image, ImageColor

from resources import FOLDER
from resources.chance import below, seeded
from resources.pictures import read_image

IMAGES = ("stars", "clouds", "wisps", "pillars")
IMAGE_SIDE = 256
SEEDED_LOOKS = (
    "classic",
    "shuttle_bay",
    "hatchery",
    "engine_ducts",
    "brood_warrens",
    "queens_chamber",
    "glacier",
    "abyss",
    "dusk",
)

Hex = Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One sample of one image. A negative `strength` takes its tint away."""

    image: Literal["stars", "clouds", "wisps", "pillars"]
    tint: Hex
    strength: float = 1.0
    scale: Annotated[float, msgspec.Meta(gt=0)] = 1.0
    offset: tuple[float, float] = (0.0, 0.0)
    parallax: float = 0.1


class Rock(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pattern: Literal["stones", "plates", "cells", "pipes", "strata", "scales"] = "stones"
    edge: Hex = "#a080cc"
    shades: tuple[Hex, Hex, Hex, Hex] = ("#523a74", "#382654", "#201636", "#0b0916")
    """From the surface inwards."""
    veins: Hex = "#5a2a8a"


class Scenery(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    background: Hex
    layers: Annotated[tuple[Layer, ...], msgspec.Meta(min_length=1, max_length=16)]
    rock: Rock = Rock()
    ceiling: Annotated[float, msgspec.Meta(gt=0, le=1)] = 1.0
    """The nebula is nowhere brighter than a grey of this level, however its layers pile up."""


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
    """The four grey images as the channels of one, so that they are one texture."""
    paths = [FOLDER / "sky" / f"{name}.png" for name in IMAGES]
    size = IMAGE_SIDE, IMAGE_SIDE
    return Image.merge("RGBX", [read_image(path).convert("L").resize(size) for path in paths])


def fractions(color: str, strength: float = 1.0) -> list[float]:
    """A colour as a shader takes it."""
    return [part / 255 * strength for part in ImageColor.getrgb(color)]
