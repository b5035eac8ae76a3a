"""Pictures as textures in one of arcade's atlases."""

from weakref import WeakKeyDictionary

import arcade

from resources.pictures import Picture


class Atlas:
    def __init__(self, ctx: arcade.ArcadeContext) -> None:
        self.sheet = arcade.DefaultTextureAtlas((1024, 1024), ctx=ctx)
        self.entries: WeakKeyDictionary[Picture, tuple[arcade.Texture, int]] = WeakKeyDictionary()

    def entry(self, picture: Picture) -> tuple[arcade.Texture, int]:
        """A picture's texture and its number in the atlas, uploaded on first use."""
        if (entry := self.entries.get(picture)) is None:
            texture = arcade.Texture(
                picture.image, hit_box_algorithm=arcade.hitbox.algo_bounding_box
            )
            entry = self.entries[picture] = texture, self.sheet.add(texture)[0]
        return entry

    def use(self) -> None:
        """Bind the pictures to texture unit 0, and the table of their places to unit 1."""
        self.sheet.texture.filter = arcade.gl.NEAREST, arcade.gl.NEAREST
        self.sheet.texture.use(0)
        self.sheet.use_uv_texture(1)
