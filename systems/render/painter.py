"""Paints a frame on two canvases, the world and the HUD, and scales them up together."""

from arcade import ArcadeContext
from arcade.gl import Framebuffer, geometry
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE
from components.units import whole_scale
from resources.caves.fields import Grid
from systems.frame.comfort import adjusted
from systems.frame.drawing import Drawing
from systems.frame.figure import Figure
from systems.frame.shader import Shader
from systems.render.atlas import Atlas
from systems.render.effects import EffectPass
from systems.render.gl import SIZE, is_software, surface
from systems.render.marks import MarkPass, blend_premultiplied
from systems.render.mod_passes import ModPasses, Source
from systems.render.nebula import NebulaPass
from systems.render.rock import RockPass
from systems.render.sprites import SpritePass
from systems.render.upscale import VISIBLE, CopyUpscale, Pair, ShaderUpscale

LIGHT_SIZE = SIZE[0] // 4, SIZE[1] // 4
PROJECTION = Mat4.orthogonal_projection(0, SIZE[0], 0, SIZE[1], -1, 1)


class Painter:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self.quad = geometry.quad_2d_fs()
        self.world = surface(ctx)
        self.hud = surface(ctx)
        self.lights = surface(ctx, LIGHT_SIZE, smooth=True)
        self.atlas = Atlas(ctx)
        # Shots come and go fast. In one list, they would keep changing the others' textures.
        self.shot_sprites = SpritePass(self.atlas)
        self.thing_sprites = SpritePass(self.atlas)
        self.ship_sprites = SpritePass(self.atlas)
        self.ships: list[Figure] = []
        self.remainder = 0.0, 0.0
        """The camera's fraction of a pixel, by which the upscale shifts the world."""
        self.sky_view: object = None
        """What the nebula was painted for, while nothing lies over it yet."""
        self.rock_due = False
        self.shaders: list[Shader] = []
        self.reload()

    def reload(self) -> None:
        """Read the shaders and the images again. If one is bad, this raises and nothing changes."""
        ctx = self.ctx
        nebula, rock = NebulaPass(ctx, self.quad), RockPass(ctx, self.quad)
        marks, effects = MarkPass(ctx, self.atlas), EffectPass(ctx, self.atlas, rock.relief)
        upscale = ShaderUpscale(ctx, self.quad)
        self.window_upscale = CopyUpscale(ctx, self.quad) if is_software(ctx) else upscale
        self.upscale, self.mod_passes = upscale, ModPasses(ctx, self.quad)
        self.nebula, self.rock, self.marks, self.effects = nebula, rock, marks, effects

    def sky(self, frame: Drawing) -> None:
        """The nebula, ahead of `backdrop`, so that a software driver has work meanwhile."""
        scenery = adjusted(frame.scenery, frame.comfort)
        if (view := (frame.left, frame.bottom, frame.travelled, scenery)) != self.sky_view:
            self.sky_view = view
            self.world.use()
            self.ctx.disable(self.ctx.BLEND)
            self.nebula.paint(frame, scenery)
            self.ctx.flush()

    def backdrop(self, frame: Drawing, rock: Grid, tile: int = TILE) -> None:
        """The nebula, the stars, and the rock under this frame's lights."""
        self.remainder = frame.left % 1, frame.bottom % 1
        self.sky(frame)
        self.sky_view = None
        self.rock.prepare(frame, adjusted(frame.scenery, frame.comfort).rock, rock, tile)
        self.lights.use()
        self.lights.clear()
        self.marks.paint(frame.lights, _origin(frame))
        self.world.use()
        self.marks.paint(frame.sky, (-self.remainder[0], -self.remainder[1]))
        self.rock_due = True
        # At each flush, a software driver starts on what it has, while Python goes on.
        self.ctx.flush()

    def sprites(
        self, frame: Drawing, shots: list[Figure], things: list[Figure], ships: list[Figure]
    ) -> None:
        """The world's marks and effects so far, then its sprites.

        Ships go on the HUD's pixels: on the world's, which scroll, they would jitter.
        """
        self._paint_rock()
        ground, *in_the_air = frame.effects.batches
        self.effects.paint(frame, ground, _origin(frame), particles=True)
        self.marks.paint(frame.world, _origin(frame))
        for batch in in_the_air:
            self.effects.paint(frame, batch, _origin(frame), particles=True)
        self.ctx.flush()
        self.ctx.projection_matrix = PROJECTION
        self.shot_sprites.paint(shots, _origin(frame))
        self.thing_sprites.paint(things, _origin(frame))
        self.ships = ships
        self.ctx.flush()

    def overlay(self, frame: Drawing) -> None:
        """All that was drawn after the sprites."""
        self.world.use()
        self._paint_rock()
        for batch in frame.effects.batches:
            self.effects.paint(frame, batch, _origin(frame), particles=False)
        self.marks.paint(frame.world, _origin(frame))
        self.hud.use()
        self.hud.clear()
        self.ship_sprites.paint(self.ships, (frame.left - 0.01, frame.bottom - 0.01))
        self.ships = []
        self.marks.paint(frame.hud)
        self.atlas.make_room()
        self.shaders = [shader for shader in frame.shaders if shader.on]
        self.mod_passes.time = frame.motion_time

    def present(self, width: int, height: int) -> None:
        """Fill a window of this many real pixels: a whole-number scale, and bars round it."""
        scale = whole_scale(width, height)
        shown = CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale
        self.ctx.screen.use()
        # arcade would multiply this by the HiDPI ratio, and these are real pixels already.
        gl.glScissor(0, 0, width, height)
        if shown != (width, height):
            gl.glClearColor(0, 0, 0, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        corner = (width - shown[0]) // 2, (height - shown[1]) // 2
        self._compose(self.window_upscale, self.ctx.screen, corner, scale)

    def snapshot(self, scale: int) -> Image.Image:
        """The last frame as an image."""
        size = CANVAS_WIDTH * scale, CANVAS_HEIGHT * scale
        # A mod's shader may paint detail that is finer than the canvas's pixels.
        fine = any(not shader.coarse for shader in self.shaders)
        target = surface(self.ctx, size if fine else VISIBLE)
        target.use()
        self._compose(self.upscale, target, (0, 0), scale if fine else 1)
        image = Image.frombytes("RGB", target.size, target.read(components=3))
        self.ctx.gc()
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).resize(
            size, Image.Resampling.NEAREST
        )

    def _paint_rock(self) -> None:
        """As late as can be: a software driver makes Python wait here for the lights."""
        if self.rock_due:
            self.rock_due = False
            blend_premultiplied(self.ctx)
            self.rock.paint(self.lights.color_attachments[0])
            self.ctx.flush()

    def _compose(
        self, upscale: ShaderUpscale | CopyUpscale, target: Framebuffer, corner: Pair, scale: int
    ) -> None:
        layers = self.world.color_attachments[0], self.hud.color_attachments[0]
        x, y = self.remainder
        scroll = round(x * scale), round(y * scale)
        if self.shaders:
            source = Source(layers, (scroll[0] / scale, scroll[1] / scale))
            self.mod_passes.paint(self.shaders, source, target, corner, scale, upscale)
        else:
            upscale.paint(layers, corner, scale, scroll)


def _origin(frame: Drawing) -> tuple[float, float]:
    return frame.left // 1, frame.bottom // 1
