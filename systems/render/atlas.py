"""The pictures in use, on one texture. It is a cache: when it is nearly full, it starts again.

arcade's own atlas keeps every picture, so it stalls a frame to grow, and would reach 64 MB.
"""

from weakref import WeakKeyDictionary

import arcade
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from resources.pictures import Picture

SIZE = 1024, 1024
SPARE_ROWS = 384
"""Kept free between frames, for what the next one adds. If it adds more, the texture grows."""
COLUMN = 4
"""Pictures are placed at multiples of this many pixels from the left."""
PLACES_A_ROW = 128
PIXELS_A_PLACE = 64
"""The table of places has room for pictures that take this many on average."""


class Numbered(arcade.Texture):
    """A picture as a SpriteList takes it, with its number in the table of places."""

    __slots__ = ("number",)
    number: int


class Atlas:
    """It has as much of arcade's `TextureAtlasBase` as a SpriteList uses."""

    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self.ctx = ctx
        self.entries: WeakKeyDictionary[Picture, tuple[Numbered, int]] = WeakKeyDictionary()
        self.count = 0
        self.generation = 0
        """It goes up when all entries become void."""
        self.just_emptied = False
        self._make_textures(*SIZE)

    def entry(self, picture: Picture) -> tuple[Numbered, int]:
        """A picture's texture and its number in the atlas, uploaded on first use."""
        if (entry := self.entries.get(picture)) is None:
            while not self._place(picture, self.count):
                self._grow(picture)
            texture = Numbered(picture.image, hit_box_points=((0, 0),), hash=str(self.count))
            texture.number, self.count = self.count, self.count + 1
            entry = self.entries[picture] = texture, texture.number
        return entry

    def make_room(self) -> None:
        """Between two frames. If one frame alone has nearly filled it, it grows instead."""
        full = self.skyline.max() > self.texture.height - SPARE_ROWS
        full |= self.count > len(self.places) * PLACES_A_ROW // 2
        if full and self.just_emptied:
            self._grow()
        elif full:
            self.entries.clear()
            self.skyline[:] = self.count = self.sent = 0
            self.generation += 1
        self.just_emptied = full

    def use(self) -> None:
        """Bind the pictures to texture unit 0, and the table of their places to unit 1."""
        self.texture.use(0)
        self.use_uv_texture(1)

    def add(self, texture: Numbered) -> tuple[int, None]:
        return texture.number, None

    def use_uv_texture(self, unit: int) -> None:
        if self.sent < self.count:
            first, last = self.sent // PLACES_A_ROW, (self.count - 1) // PLACES_A_ROW
            box = 0, first, self.table.width, last + 1 - first
            self.table.write(self.places[first : last + 1].tobytes(), viewport=box)
            self.sent = self.count
        self.table.use(unit)

    def _make_textures(self, width: int, height: int) -> None:
        ctx, rows = self.ctx, width * height // PIXELS_A_PLACE // PLACES_A_ROW
        self.texture = ctx.texture((width, height), filter=(ctx.NEAREST, ctx.NEAREST))
        self.skyline = np.zeros(width // COLUMN, np.int32)
        """For each column, the rows that are taken."""
        self.places = np.zeros((rows, PLACES_A_ROW, 8), np.float32)
        """Each picture's four corners, as arcade's shaders read them."""
        self.table = ctx.texture((PLACES_A_ROW * 2, rows), dtype="f4")
        self.sent = 0

    def _grow(self, newcomer: Picture | None = None) -> None:
        """Each picture keeps its number, since the frame may be half drawn."""
        width, height = self.texture.size
        too_wide = newcomer and newcomer.image.width + 2 > width
        self._make_textures(*((2 * width, height) if too_wide else (width, 2 * height)))
        for picture, (_, number) in list(self.entries.items()):
            if not self._place(picture, number):
                return self._grow(newcomer)
        return None

    def _place(self, picture: Picture, number: int) -> bool:
        """As low as it fits. False if there is no room."""
        (width, height), (across, down) = picture.image.size, self.texture.size
        columns, (row, place) = -(-(width + 2) // COLUMN), divmod(number, PLACES_A_ROW)
        if columns > len(self.skyline) or row >= len(self.places):
            return False
        floors = sliding_window_view(self.skyline, columns).max(axis=1)
        column = int(floors.argmin())
        x, y = column * COLUMN, int(floors[column])
        if y + height + 2 > down:
            return False
        self.skyline[column : column + columns] = y + height + 2
        self.texture.write(_bordered(picture), viewport=(x, y, width + 2, height + 2))
        left, right = (x + 1) / across, (x + 1 + width) / across
        top, bottom = (y + 1) / down, (y + 1 + height) / down
        self.places[row, place] = left, top, right, top, left, bottom, right, bottom
        return True


def _bordered(picture: Picture) -> bytes:
    """Its edges are repeated, for a sample that is rounded to just outside it."""
    width, height = picture.image.size
    pixels = np.frombuffer(picture.image.tobytes(), np.uint32).reshape(height, width)
    for axis, length in enumerate(pixels.shape):
        pixels = pixels.take(np.arange(-1, length + 1), axis, mode="clip")
    return pixels.tobytes()
