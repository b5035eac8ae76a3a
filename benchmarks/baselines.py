"""What the game is timed against. None of this uses the game's code.

empty    a window that clears and flips: the floor for start-up
blit     a window that scales a 320x180 canvas up: the floor for a frame
careful  a like scene written with care in plain arcade and esper
"""

import math
import random
from dataclasses import dataclass

import arcade
import esper
from arcade.gl import geometry

CANVAS = 320, 180
CELLS = 128
VERTEX = """#version 330
in vec2 in_vert; in vec2 in_uv; out vec2 uv;
void main() { uv = in_uv; gl_Position = vec4(in_vert, 0, 1); }"""
FRAGMENT = """#version 330
uniform sampler2D image; uniform vec2 scroll; in vec2 uv; out vec4 color;
void main() { BODY }"""


class Empty:
    def __init__(self, size):
        self.window = arcade.Window(*size, vsync=False, antialiasing=False)

    def tick(self):
        pass

    def draw(self):
        self.window.clear()

    def frame(self):
        self.tick()
        self.draw()
        self.window.flip()
        self.window.ctx.finish()


class Blit(Empty):
    def __init__(self, size):
        super().__init__(size)
        ctx = self.window.ctx
        self.quad = geometry.quad_2d_fs()
        self.pixels = ctx.texture(CANVAS, filter=(ctx.NEAREST, ctx.NEAREST))
        self.canvas = ctx.framebuffer(color_attachments=[self.pixels])
        self.copy = self.shader("color = texture(image, uv);")

    def shader(self, body):
        fragment = FRAGMENT.replace("BODY", body)
        return self.window.ctx.program(vertex_shader=VERTEX, fragment_shader=fragment)

    def draw(self):
        self.window.use()
        self.pixels.use(0)
        self.quad.render(self.copy)


@dataclass
class Star:
    x: float
    y: float
    speed: int


@dataclass
class Flying:
    dx: float
    dy: float


@dataclass
class Fuse:
    ticks: int


class Careful(Blit):
    """Spatial hashes, a small canvas, no multisampling, and the stars in one batch."""

    def __init__(self, size, bullets):
        super().__init__(size)
        self.bullets = bullets
        self.rng = random.Random(7)
        self.frames = 0
        self.block = arcade.make_soft_square_texture(8, (120, 60, 100), 255, 255)
        self.pellet = arcade.make_circle_texture(3, (255, 226, 80))
        self.new_cave()
        self.noise = self.window.ctx.texture((256, 256), data=self.rng.randbytes(4 * 256 * 256))
        samples = (
            f"color.rgb += texture(image, uv * {1 + n / 14} + scroll * {(n + 2) / 20}).rgb * 0.06;"
            for n in range(8)
        )
        self.nebula = self.shader("color = vec4(0, 0, 0.1, 1);" + "".join(samples))
        view = {
            "projection": arcade.XYWH(0, 0, *CANVAS),
            "viewport": arcade.LBWH(0, 0, *CANVAS),
            "render_target": self.canvas,
        }
        self.chase = arcade.Camera2D(**view)
        self.fixed = arcade.Camera2D(position=(160, 90), **view)
        self.score = arcade.Text("", 5, 170, font_size=7)

    def new_cave(self):
        esper.clear_database()
        rng, span = self.rng, range(CELLS)
        rock = [[rng.random() < 0.45 for _ in span] for _ in span]
        around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        for _ in range(5):
            rock = [
                [
                    sum(
                        not (0 <= x + dx < CELLS and 0 <= y + dy < CELLS) or rock[y + dy][x + dx]
                        for dx, dy in around
                    )
                    >= 5
                    for x in span
                ]
                for y in span
            ]
        centres = {(x * 8 + 4, y * 8 + 4): rock[y][x] for y in span for x in span}
        self.air = [centre for centre, solid in centres.items() if not solid]
        self.walls = self.blocks(centre for centre, solid in centres.items() if solid)
        self.pods = self.blocks(rng.sample(self.air, 40))
        self.shots = arcade.SpriteList()
        for _ in range(100):
            esper.create_entity(Star(rng.uniform(0, 320), rng.uniform(0, 180), rng.randint(1, 7)))

    def blocks(self, centres):
        sprites = arcade.SpriteList(use_spatial_hash=True)
        for x, y in centres:
            sprites.append(arcade.Sprite(self.block, center_x=x, center_y=y))
            esper.create_entity(sprites[-1])
        return sprites

    def tick(self):
        esper.clear_dead_entities()
        while len(self.shots) < self.bullets:
            (x, y), angle = self.rng.choice(self.air), self.rng.uniform(0, math.tau)
            self.shots.append(arcade.Sprite(self.pellet, center_x=x, center_y=y))
            step = Flying(2 * math.cos(angle), 2 * math.sin(angle))
            esper.create_entity(self.shots[-1], step, Fuse(40))
        for _, star in esper.get_component(Star):
            star.x = (star.x - star.speed) % 320
        for entity, (shot, step, fuse) in esper.get_components(arcade.Sprite, Flying, Fuse):
            fuse.ticks -= 1
            for _ in range(3):
                shot.position = shot.center_x + step.dx, shot.center_y + step.dy
                solids = [self.walls, self.pods]
                if fuse.ticks < 0 or arcade.check_for_collision_with_lists(shot, solids):
                    shot.remove_from_sprite_lists()
                    esper.delete_entity(entity)
                    break

    def draw(self):
        self.frames += 1
        self.fixed.use()
        self.noise.use(0)
        self.nebula["scroll"] = self.frames / 900, 0
        self.quad.render(self.nebula)
        stars = [star for _, star in esper.get_component(Star)]
        ends = [(star.x + tail, star.y) for star in stars for tail in (0, star.speed + 1)]
        arcade.draw_lines(ends, arcade.color.WHITE)
        self.chase.position = 400 + self.frames % 200, 512
        self.chase.use()
        for sprites in (self.walls, self.pods, self.shots):
            sprites.draw(pixelated=True)
        self.fixed.use()
        self.score.text = f"SCORE {self.frames // 20}"
        self.score.draw()
        super().draw()
