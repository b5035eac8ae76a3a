"""A list of marks to paint, in order. Places are pixels, with +y up."""

from functools import lru_cache
from struct import Struct
from typing import Literal

from components import Color
from resources.font import LARGE, SMALL, Face, advance, composed, glyph
from resources.palette import WHITE
from resources.pictures import Art, Picture

RECT, LINE, STREAK, DISC, RING, GLOW = range(-1, -7, -1)
UNTINTED = (255, 255, 255)
MAX_LETTERS = 200

Align = Literal["left", "center", "right"]

_pack = Struct("8f").pack


class Canvas:
    """`alpha` runs from 0, invisible, to 1."""

    def __init__(self, art: Art) -> None:
        self.large = False
        """Whether text is in the larger face, until the frame is painted."""
        self._art = art
        self._kinds: list[int | Picture] = []
        self._numbers = bytearray()

    @property
    def face(self) -> Face:
        """The face of text that asks for none."""
        return LARGE if self.large else SMALL

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: Color, alpha: float = 1.0
    ) -> None:
        """A line one pixel thick, with both of its ends."""
        self._numbers += _pack(x1, y1, x2, y2, *color, alpha)
        self._kinds.append(LINE)

    def streak(
        self, x1: float, y1: float, x2: float, y2: float, color: Color, alpha: float = 1.0
    ) -> None:
        """A line that fades in from its first end."""
        self._numbers += _pack(x1, y1, x2, y2, *color, alpha)
        self._kinds.append(STREAK)

    def rect(
        self, x: float, y: float, width: float, height: float, color: Color, alpha: float = 1.0
    ) -> None:
        """A filled box, from its bottom-left corner."""
        self._numbers += _pack(x, y, width, height, *color, alpha)
        self._kinds.append(RECT)

    def disc(self, x: float, y: float, radius: float, color: Color, alpha: float = 1.0) -> None:
        """A filled circle."""
        self._circle(DISC, x, y, radius, color, alpha)

    def ring(self, x: float, y: float, radius: float, color: Color, alpha: float = 1.0) -> None:
        """A circle's outline."""
        self._circle(RING, x, y, radius, color, alpha)

    def glow(self, x: float, y: float, radius: float, color: Color, alpha: float = 1.0) -> None:
        """Light, brightest at its centre, added to what is behind it."""
        self._circle(GLOW, x, y, radius, color, alpha)

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        frame: int = 0,
        scale: float = 1.0,
        tint: Color = UNTINTED,
        alpha: float = 1.0,
    ) -> None:
        """A named sprite, by its centre."""
        frames = self._art[name]
        self.picture(frames[int(frame) % len(frames)], x, y, scale, tint, alpha)

    def picture(
        self,
        picture: Picture,
        x: float,
        y: float,
        scale: float = 1.0,
        tint: Color = UNTINTED,
        alpha: float = 1.0,
    ) -> None:
        """An image that has no name, by its centre."""
        width, height = picture.image.width * scale, picture.image.height * scale
        left, bottom = x - width / 2 + 0.5, y - height / 2 + 0.5
        self._numbers += _pack(left, bottom, width, height, *tint, alpha)
        self._kinds.append(picture)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        color: Color = WHITE,
        align: Align = "left",
        scale: int = 1,
        alpha: float = 1.0,
        face: Face | None = None,
        outline: bool = True,
    ) -> int:
        """One line, standing on `y`; capitals are 5 pixels high. Returns its width.

        `face` is SMALL, LARGE, BOLD or HEADING, from `resources.font`. Dark text needs no outline.
        """
        pictures, numbers, width = _typeset(
            text, x, y, tuple(color), align, scale, alpha, face or self.face, outline
        )
        self._numbers += numbers
        self._kinds += pictures
        return width

    def take(self) -> tuple[list[int | Picture], bytearray]:
        """Empty the canvas: each mark's kind, and eight numbers for each."""
        marks = self._kinds, self._numbers
        self._kinds, self._numbers, self.large = [], bytearray(), False
        return marks

    def clear(self) -> None:
        """Throw away all that has been drawn."""
        self.take()

    def put(self, kinds: list[int | Picture], numbers: bytes) -> None:
        """Add marks in the form that `take` gives."""
        self._kinds += kinds
        self._numbers += numbers

    def _circle(
        self, kind: int, x: float, y: float, radius: float, color: Color, alpha: float
    ) -> None:
        self._numbers += _pack(x, y, radius, 0, *color, alpha)
        self._kinds.append(kind)


@lru_cache(maxsize=1024)
def _typeset(
    text: str,
    x: float,
    y: float,
    color: tuple[int, ...],
    align: Align,
    scale: int,
    alpha: float,
    face: Face,
    outline: bool,
) -> tuple[list[Picture], bytes, int]:
    text = composed(str(text)[:MAX_LETTERS])
    width = face.width(text) * scale
    x -= {"left": 0, "center": width // 2, "right": width}[align] + scale
    pictures, numbers = [], b""
    for letter in text:
        if letter != " ":
            picture, bottom = glyph(letter, face, outline)
            size = picture.image.width * scale, picture.image.height * scale
            numbers += _pack(x, y + bottom * scale, *size, *color, alpha)
            pictures.append(picture)
        x += advance(letter, face) * scale
    return pictures, numbers, width
