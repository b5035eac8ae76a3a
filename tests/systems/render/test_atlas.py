import esper
import numpy as np
import pytest
from PIL import Image

from components import Position, Sprite
from resources.pictures import Picture
from systems.render.atlas import SIZE, Atlas
from tests.systems.helpers import MIDDLE


def noise(width, height, seed):
    pixels = np.random.default_rng(seed).integers(256, size=(height, width, 4), dtype=np.uint8)
    return Picture(Image.fromarray(pixels))


def read_back(atlas, picture):
    """As a shader finds it: by its number, through the table of places."""
    number = atlas.entry(picture)[1]
    atlas.use()
    corners = np.frombuffer(atlas.table.read(), np.float32).reshape(-1, 4, 2)[number]
    (left, top), (right, bottom) = (corners[[0, 3]] * atlas.texture.size).round().astype(int)
    sheet = Image.frombytes("RGBA", atlas.texture.size, atlas.texture.read())
    return sheet.crop((left, top, right, bottom))


@pytest.fixture
def atlas(painter):
    return Atlas(painter.ctx)


def test_however_many_pictures_come_and_go_it_keeps_its_size(atlas):
    kept = [noise(320, 180, seed) for seed in range(30)]
    for picture in kept:
        atlas.entry(picture)
        atlas.make_room()
    assert atlas.texture.size == SIZE
    assert read_back(atlas, kept[0]) == kept[0].image


def test_a_frame_that_needs_more_room_loses_no_picture(atlas):
    sizes = [(3, 5), *[(512, 512)] * 3, (1100, 9)]
    pictures = [noise(*size, seed) for seed, size in enumerate(sizes)]
    numbers = [atlas.entry(picture)[1] for picture in pictures]
    assert [atlas.entry(picture)[1] for picture in pictures] == numbers
    assert all(read_back(atlas, picture) == picture.image for picture in pictures)


def test_sprites_look_the_same_after_it_has_been_emptied(still):
    studio = still()
    esper.create_entity(Sprite("crate"), Position(MIDDLE + 30, MIDDLE))
    before, atlas = studio.look(), studio.painter.atlas
    generation, atlas.just_emptied = atlas.generation, False
    atlas.skyline[:] = atlas.texture.height
    atlas.make_room()
    atlas.entry(noise(320, 180, 0))
    assert atlas.generation > generation
    assert (studio.look() == before).all()
