"""Letters as outlined pictures, from the pixel font that arcade ships."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from resources.pictures import Picture, outlined

BASELINE = 3
"""The pixels of a glyph's picture that lie below the line."""
LINE_HEIGHT = 9


@cache
def kenney(name: str, size: int) -> ImageFont.FreeTypeFont:
    # find_spec locates arcade without importing it, which would need a GL library.
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    fonts = Path(arcade.origin).parent / "resources/system/fonts/ttf/Kenney"
    return ImageFont.truetype(fonts / f"Kenney_{name}.ttf", size)


@lru_cache(maxsize=512)
def glyph(letter: str, large: bool = False) -> tuple[Picture, int]:
    """A letter's picture, in white, and how far it moves the pen."""
    font = kenney("Pixel", 16) if large else kenney("Mini", 8)
    letter = letter if letter.isprintable() else " "
    advance = 3 + large if letter == " " else round(font.getlength(letter))
    image = Image.new("RGBA", (advance + 1, 12 if large else 10))
    pen = ImageDraw.Draw(image)
    pen.fontmode = "1"
    pen.text((0, 0), letter, "white", font)
    return Picture(outlined(image)), advance


def text_width(text: str, large: bool = False) -> int:
    return sum(glyph(letter, large)[1] for letter in text) - 1


def shortened(text: str, width: int, large: bool = False) -> str:
    """As much of the text as fits."""
    if text_width(text[:width], large) <= width:
        return text
    return wrapped(text[:width], width - text_width("...", large), None, large)[0] + "..."


def wrapped(text: str, width: int, at: str | None = " ", large: bool = False) -> list[str]:
    """Lines no wider than `width`, broken after `at` where there is one."""
    lines = [""]
    for letter in text:
        if lines[-1] and text_width(lines[-1] + letter, large) > width:
            head, found, tail = lines[-1].rpartition(at) if at else ("", "", "")
            lines[-1:] = [head, tail] if found else [lines[-1], ""]
        lines[-1] += letter
    return lines
