"""Sprites, from text or from PNG files."""

from dataclasses import dataclass
from functools import cache, cached_property
from math import prod
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from resources import FOLDER
from resources.palette import INK, LETTERS, WHITE

MAX_SIDE = 512
LARGE, LARGE_KEPT = 20_000, 700_000
"""In pixels: a large sprite, with all of its frames, and the most of those that outlast a stage."""
LARGE_FOLDERS = "bosses", "scenes"
WHITE_IN_FEW_BITS = {"1": 1, "L;2": 3, "L;4": 15}
"""By Pillow's name for a grey PNG of 1, 2 or 4 bits."""


@dataclass(frozen=True, eq=False)
class Picture:
    """An image that the painter uploads once, and forgets when nobody holds it."""

    image: Image.Image

    @cached_property
    def longest_side(self) -> int:
        return max(self.image.size)

    @cached_property
    def silhouette(self) -> "Picture":
        white = Image.new("RGBA", self.image.size, WHITE)
        white.putalpha(self.image.getchannel("A"))
        return Picture(white)


Frames = tuple[Picture, ...]

_read: dict[str, Frames] = {}
_large: dict[str, int] = {}
"""The pixels of those that may be forgotten, the oldest first."""


def outlined(image: Image.Image) -> Image.Image:
    """The image inside a dark line, which keeps it readable against any background."""
    padded = image.crop((-1, -1, image.width + 1, image.height + 1))
    alpha = padded.getchannel("A").crop((-1, -1, padded.width + 1, padded.height + 1))
    cross = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1)
    result = Image.new("RGBA", padded.size, INK)
    result.putalpha(alpha.filter(cross).crop((1, 1, padded.width + 1, padded.height + 1)))
    result.alpha_composite(padded)
    return result


def from_text(text: str) -> Frames:
    """A letter of the palette for each pixel, "." for none, and frames side by side."""
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if not rows:
        raise ValueError("the sprite's text is empty")
    for number, row in enumerate(rows, 1):
        if list(map(len, row)) != list(map(len, rows[0])):
            raise ValueError(f"row {number} of the sprite is not as wide as row 1")
        if unknown := set("".join(row)) - {".", *LETTERS}:
            raise ValueError(
                f"row {number} of the sprite has {min(unknown)!r}: "
                f"use '.' or one of {''.join(LETTERS)}"
            )
    frames = []
    for frame in zip(*rows, strict=True):
        image = Image.new("RGBA", _checked((len(frame[0]), len(frame))))
        image.putdata([(*LETTERS[c], 255) if c != "." else (0, 0, 0, 0) for c in "".join(frame)])
        frames.append(Picture(outlined(image)))
    return tuple(frames)


def from_file(path: Path, frames: int = 1) -> Frames:
    """A text sprite, or an image with `frames` frames side by side."""
    if path.suffix.lower() == ".txt":
        try:
            return from_text(path.read_text("utf-8-sig"))
        except UnicodeError:
            raise ValueError(f"{path.name} is not UTF-8 text: save it as UTF-8") from None
    with Image.open(path) as file:
        if frames < 1 or file.width % frames:
            raise ValueError(f"{path.name} is {file.width} pixels wide: not {frames} equal frames")
        width, height = _checked((file.width // frames, file.height))
    sheet = read_image(path)
    return tuple(
        Picture(sheet.crop((x, 0, x + width, height))) for x in range(0, sheet.width, width)
    )


def read_image(path: Path) -> Image.Image:
    """As 8-bit RGBA. Pillow alone clips 16-bit grey, and misses some transparent colours."""
    with Image.open(path) as file:
        layout = str(file.tile[0].args) if file.format == "PNG" and file.tile else ""
        transparent = file.info.get("transparency")
        if layout in WHITE_IN_FEW_BITS and transparent is not None:
            file.info["transparency"] = min(255, transparent * 255 // WHITE_IN_FEW_BITS[layout])
        if layout == "I;16B":
            samples = np.atleast_3d(np.array(file)).repeat(3, axis=2)
        elif layout == "RGB;16B" and transparent is not None:
            samples = np.array(file, np.uint16) << 8 | _low_bytes(path)
        else:
            image: Image.Image = file.convert("RGBA")
            return image
    opaque = (samples != transparent).any(axis=2)
    pixels = np.dstack([samples >> 8, opaque * 255]).astype(np.uint8)
    return Image.frombytes("RGBA", file.size, pixels.tobytes())


def built_in(name: str) -> Frames:
    """One of the game's sprites. Any other name gets a question mark."""
    if name not in _read:
        files = _files()
        _read[name] = _from_own_file(files.get(name, files["unknown"]))
        if (pixels := sum(prod(one.image.size) for one in _read[name])) > LARGE:
            _large[name] = pixels
    return _read[name]


def reread_sprites() -> None:
    """If any file is bad, this raises and the sprites stay as they were."""
    _files.cache_clear()
    _read.update({name: _from_own_file(path) for name, path in _files().items()})
    # An artist is at work, so a file that was read later might be half saved.
    _large.clear()


def forget_large_sprites() -> None:
    """All the bosses and scenes would hold 17 MB. What is needed again is read again."""
    while sum(_large.values()) > LARGE_KEPT:
        del _read[oldest := next(iter(_large))], _large[oldest]


def small_sprites() -> list[str]:
    """The names of the game's sprites, but for the bosses' and the scenes' many large ones."""
    return [name for name, path in _files().items() if path.parent.name not in LARGE_FOLDERS]


def has_sprite(name: str) -> bool:
    return name in _files()


def sprite_names() -> list[str]:
    return list(_files())


@cache
def _files() -> dict[str, Path]:
    paths = (FOLDER / "sprites").rglob("[!.]*")
    return {
        path.stem.partition("@")[0]: path
        for path in paths
        if path.suffix.lower() in (".txt", ".png")
    }


def _from_own_file(path: Path) -> Frames:
    """A name such as "ship@8.png" says how many frames the image holds."""
    return from_file(path, int(path.stem.partition("@")[2] or 1))


def _low_bytes(path: Path) -> NDArray[np.uint8]:
    """Of a 16-bit colour PNG. Pillow keeps the high bytes, so it is told that they are swapped."""
    with Image.open(path) as file:
        file.tile = [file.tile[0]._replace(args="RGB;16L")]
        return np.array(file)


class Art(dict[str, Frames]):
    """Sprites by name: those that mods added, then the game's."""

    def __missing__(self, name: str) -> Frames:
        return built_in(name)


def _checked(size: tuple[int, int]) -> tuple[int, int]:
    if max(size) > MAX_SIDE:
        raise ValueError(f"a sprite may be {MAX_SIDE} pixels a side, not {max(size)}")
    return size
