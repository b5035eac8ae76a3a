"""The game's four faces: their letters as pictures, and how much room a text takes.

The letters themselves are drawn in `glyphs/`.
"""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from resources.glyphs import Shape, doubled, shape_of
from resources.pictures import Picture, outlined

MISSING = "\N{REPLACEMENT CHARACTER}"
ELLIPSIS = "..."
HEADING_SHADES = (196, 196, 196, 222, 222, 222, 222)
"""The grey of a heading's rows, from the baseline up. Higher rows are white."""


class Glyph(NamedTuple):
    picture: Picture
    """White, to be tinted. Its left edge lies one pixel before the pen."""
    bottom: int
    """Where the picture's lower edge is, from the baseline."""


@dataclass(frozen=True, eq=False)
class Face:
    sheet: str
    """Its file in `glyphs/`."""
    cap_height: int
    descent: int
    """How far a letter such as g hangs below the baseline."""
    line_height: int
    double: bool = False
    """Whether it is twice the size of its sheet, and shaded."""

    @property
    def gap(self) -> int:
        """Between letters."""
        return 2 if self.double else 1

    def width(self, text: str) -> int:
        return _width(text, self)

    def shortened(self, text: str, width: int) -> str:
        """As much of the text as fits."""
        if self.width(text[:width]) <= width:
            return text
        room = width - self.width(ELLIPSIS) - self.gap
        return self.wrapped(text[:width], room, None)[0] + ELLIPSIS

    def wrapped(self, text: str, width: int, at: str | None = " ") -> list[str]:
        """Lines no wider than `width`, broken after `at` where there is one."""
        lines = [""]
        for letter in composed(text):
            if lines[-1] and self.width(lines[-1] + letter) > width:
                if letter == at == " ":
                    lines.append("")
                    continue
                head, found, tail = lines[-1].rpartition(at) if at else ("", "", "")
                lines[-1:] = [head, tail] if found else [lines[-1], ""]
            lines[-1] += letter
        return lines


SMALL = Face("small", cap_height=5, descent=1, line_height=9)
LARGE = Face("large", cap_height=7, descent=2, line_height=10)
BOLD = Face("bold", cap_height=7, descent=2, line_height=10)
HEADING = Face("bold", cap_height=14, descent=4, line_height=20, double=True)


def has_glyph(letter: str) -> bool:
    """False for a letter that is shown as a box. Every face has the same letters."""
    return shape_of(letter, SMALL.sheet) is not None


def composed(text: str) -> str:
    """The text with each letter and its accents as one character."""
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=2048)
def _width(text: str, face: Face) -> int:
    return max(0, sum(advance(letter, face) for letter in composed(text)) - face.gap)


@lru_cache(maxsize=2048)
def advance(letter: str, face: Face) -> int:
    """How far a letter moves the pen."""
    return _shape(letter, face).width + face.gap


@lru_cache(maxsize=1024)
def glyph(letter: str, face: Face = SMALL, outline: bool = True) -> Glyph:
    shape = _shape(letter, face)
    heights = [y for _, y in shape.pixels] or [0]
    low, high = min(heights), max(heights)
    image = Image.new("RGBA", (shape.width + 2, high - low + 3))
    for x, y in shape.pixels:
        shaded = face.double and y < len(HEADING_SHADES)
        grey = HEADING_SHADES[max(0, y)] if shaded else 255
        image.putpixel((x + 1, high - y + 1), (grey, grey, grey, 255))
    if outline:
        image = outlined(image).crop((1, 1, image.width + 1, image.height + 1))
    return Glyph(Picture(image), low - 1)


@lru_cache(maxsize=32)
def _shape(letter: str, face: Face) -> Shape:
    shape = shape_of(letter, face.sheet) or shape_of(MISSING, face.sheet)
    assert shape
    return doubled(shape) if face.double else shape
