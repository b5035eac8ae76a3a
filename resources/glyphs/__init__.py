"""The shapes of letters: read from the text files in this folder, accented and thickened."""

import unicodedata
from functools import cache
from typing import NamedTuple

from resources import FOLDER

CAP_HEIGHTS = {"small": 5, "large": 7, "bold": 7, "accents": 3}
"""For each file, how many of a picture's rows stand above the baseline."""
SPACE_WIDTHS = {"small": 2, "large": 2, "bold": 3}
DOTLESS = {"i": "\u0131", "\u0456": "\u0131", "j": "\u0237", "\u0458": "\u0237"}
"""Latin and Cyrillic i and j lose their dots under an accent."""
ACCENT_HOLDER = "\N{DOTTED CIRCLE}"
HORN = "\N{COMBINING HORN}"
ABOVE = 230
"""Unicode's combining class for an accent that goes over its letter."""

Pixels = frozenset[tuple[int, int]]


class Shape(NamedTuple):
    pixels: Pixels
    """+y is up, and row 0 stands on the baseline."""
    width: int


def shape_of(letter: str, sheet: str) -> Shape | None:
    """A letter's shape in the "small", "large" or "bold" sheet, if it has one."""
    if letter.isspace():
        return Shape(frozenset(), SPACE_WIDTHS[sheet])
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if any(unicodedata.combining(accent) == ABOVE for accent in accents):
        base = DOTLESS.get(base, base)
    shape = _drawn(base, sheet)
    for accent in accents:
        if shape is None or accent not in _pictures("accents"):
            return None
        shape = _accented(shape, accent)
    return shape


def doubled(shape: Shape) -> Shape:
    """Twice the size. As in Scale2x, the steps of a slope are smoothed, but corners stay square."""
    ink = shape.pixels
    pixels = set()
    for x, y in {(x + dx, y) for x, y in ink for dx in (-1, 0, 1)}:
        here = (x, y) in ink
        for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            near = [(place in ink) != here for place in ((x + dx, y), (x, y + dy))]
            far = [(place in ink) != here for place in ((x - dx, y), (x, y - dy))]
            along = [(place in ink) == here for place in ((x + dx, y - dy), (x - dx, y + dy))]
            on_step = all(near) and not any(far) and any(along)
            if here != on_step:
                pixels.add((2 * x + (dx > 0), 2 * y + (dy > 0)))
    return Shape(frozenset(pixels), shape.width * 2)


def _drawn(letter: str, sheet: str) -> Shape | None:
    if rows := _pictures(sheet).get(letter):
        top = CAP_HEIGHTS[sheet] - 1
        cells = ((x, top - y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row))
        return Shape(frozenset((x, y) for x, y, cell in cells if cell == "#"), len(rows[0]))
    if sheet == "bold" and (thin := _drawn(letter, "large")):
        is_symbol = not (letter.isalpha() or letter.isascii())
        return thin if is_symbol else _thickened(thin)
    return None


@cache
def _pictures(sheet: str) -> dict[str, list[str]]:
    """Each letter's rows. In the file, a block is a line of letters over their pictures."""
    pictures: dict[str, list[str]] = {}
    for block in (FOLDER / "glyphs" / f"{sheet}.txt").read_text("utf-8").split("\n\n"):
        lines = [line.split() for line in block.splitlines() if not line.startswith("//")]
        for letters, *rows in zip(*lines, strict=True):
            pictures |= dict.fromkeys(letters.removeprefix(ACCENT_HOLDER), rows)
    return pictures


def _accented(letter: Shape, accent: str) -> Shape:
    mark = _drawn(accent, "accents")
    assert mark
    heights = [y for _, y in letter.pixels]
    left = (letter.width - mark.width + 1) // 2
    if accent == HORN:
        left, bottom = letter.width - 1, max(heights)
    elif unicodedata.combining(accent) == ABOVE:
        bottom = max(heights) + 2
    else:
        bottom = min(heights) - CAP_HEIGHTS["accents"]
    pixels = letter.pixels | {(x + left, y + bottom) for x, y in mark.pixels}
    overhang = max(0, -left)
    width = max(letter.width, left + mark.width) + overhang
    return Shape(frozenset((x + overhang, y) for x, y in pixels), width)


def _thickened(shape: Shape) -> Shape:
    """Strokes two pixels wide. Gaps of one pixel are widened first, so that they stay open."""
    ink = shape.pixels
    gaps = {x + 1 for x, y in ink if (x + 1, y) not in ink and (x + 2, y) in ink}
    pixels = set()
    for x, y in ink:
        left = x + sum(gap < x for gap in gaps)
        pixels |= {(left + step, y) for step in range(2 + (x in gaps))}
    return Shape(frozenset(pixels), shape.width + len(gaps) + 1)
