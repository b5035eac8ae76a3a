"""What the scenes share: a sky, stars, sprites and words, drawn as the player's options ask."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE, Color
from game.interface.widgets import motion
from resources import FOLDER
from resources.caves.fields import Grid
from resources.font import LARGE
from resources.palette import BLUE, CYAN, INK, SILVER, WHITE
from resources.pictures import Picture
from resources.scenery import last_scenery
from systems import Frame
from systems.frame.comfort import DIMMED
from systems.frame.easing import smoothstep

SKY = FOLDER / "sprites/scenes/sky.toml"
MIDDLE = CANVAS_WIDTH // 2
OPEN_SPACE = np.zeros((40, 60), bool)
"""A cave with no rock, whose border is far off the screen."""
NEBULA_SPEED = 70.0
STARS = 44
STAR_EXPOSURE = 0.09
"""A star's tail is as long as it flies in this many seconds."""
CAPTION_HEIGHT = 30
TOP_BAR_HEIGHT = 10
DIP = 0.3
"""The seconds that a shot takes to fade in, and to fade out."""


class SceneCanvas:
    """One frame of a scene. Places are screen pixels, with +y up."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.hud = frame.hud
        self.still = frame.comfort.reduced_motion
        """Whether nothing may move."""
        self.high_contrast = frame.comfort.high_contrast
        self.background_strength = DIMMED if frame.comfort.dim_background else 1.0

    def sky(self, flown: float, rock: Grid = OPEN_SPACE, tile: int = TILE) -> None:
        """Paint the nebula, after `flown` seconds at full warp, and the middle of a cave."""
        frame = self.frame
        frame.left, frame.bottom = corner_of(rock, tile)
        frame.travelled = (0.0 if self.still else flown * NEBULA_SPEED), 0.0
        if frame.painter:
            # The frame may be a run's, which wants its own sky back.
            own, frame.scenery = frame.scenery, last_scenery(SKY)
            frame.painter.backdrop(frame, rock, tile)
            frame.scenery = own

    def stars(self, flown: float, warp: float = 1.0, alpha: float = 0.5) -> None:
        """Streaks that fly left, and shrink to points as `warp` falls to 0."""
        if self.still or self.high_contrast:
            return
        alpha *= self.background_strength
        for start, y, speed, color in _stars():
            x = (start - flown * speed) % (CANVAS_WIDTH + 40) - 40
            self.hud.streak(x + speed * warp * STAR_EXPOSURE, y, x, y, color, alpha)

    def subject(self, name: str, x: float, y: float, frame: float = 0, alpha: float = 1.0) -> None:
        """A sprite that must be seen: in high contrast it has a white edge."""
        frames = self.frame.art[name]
        picture = frames[int(frame) % len(frames)]
        if self.high_contrast:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                self.hud.picture(_opaque_part(picture), x + dx, y + dy, alpha=alpha)
        self.hud.picture(picture, x, y, alpha=alpha)

    def background(self, name: str, x: float, y: float, alpha: float = 1.0) -> None:
        """A sprite that is only scenery: it can be dimmed, and high contrast leaves it out."""
        if alpha > 0 and not self.high_contrast:
            self.hud.sprite(name, x, y, alpha=alpha * self.background_strength)

    def effect(self, name: str, place: complex, age: float) -> None:
        """A sprite whose frames play once, as `age` runs from 0 to 1."""
        if 0 <= age < 1:
            self.hud.sprite(name, place.real, place.imag, int(age * len(self.frame.art[name])))

    def beam(self, tail: complex, head: complex) -> None:
        """A shot, or anything else of the ship's that is long, pointed and fast."""
        self.hud.glow(head.real, head.imag, 12, BLUE)
        for off, color in ((2, BLUE), (-2, BLUE), (1, CYAN), (-1, CYAN), (0, WHITE)):
            start = tail + (head - tail) * off * off / 10
            self.hud.line(start.real, start.imag + off, head.real, head.imag + off, color)
        self.hud.disc(head.real, head.imag, 2, WHITE)

    def fade(self, amount: float) -> None:
        if amount > 0:
            self.hud.rect(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, INK, amount)

    def bars(self) -> None:
        """Dark bands above and below, as in a cinema. The lower one is for words."""
        self.hud.rect(0, 0, CANVAS_WIDTH, CAPTION_HEIGHT, INK)
        self.hud.rect(0, CANVAS_HEIGHT - TOP_BAR_HEIGHT, CANVAS_WIDTH, TOP_BAR_HEIGHT, INK)

    def caption(self, lines: Sequence[tuple[float, str]], time: float) -> None:
        """The latest line whose time has come. The lowest 12 pixels stay free, for a prompt."""
        start, words = [line for line in lines if line[0] <= time][-1]
        shown = progress(time, start, start + DIP)
        self.hud.text(words, MIDDLE, 18, WHITE, "center", alpha=shown, face=LARGE)

    def play(self, shots: Sequence["Shot"], time: float) -> None:
        """Draw the shot whose time has come. Between two shots the picture dips to black."""
        shot = [shot for shot in shots if shot.start <= time][-1]
        shot.draw(self, shot.still_at if self.still else time - shot.start)
        self.fade(1 - min(abs(time - shot.start) for shot in shots) / DIP)


class Shot(NamedTuple):
    start: float
    draw: Callable[[SceneCanvas, float], None]
    """It is given the seconds since its start."""
    still_at: float
    """The one moment of it that reduced motion shows."""


class SoundCues:
    """Plays each sound once, as the time passes it."""

    LATEST = 0.25
    """A sound that was skipped over by more than this many seconds is not played."""

    def __init__(self, *sounds: tuple[float, str]) -> None:
        self.sounds = sounds
        self.played_to = -1.0

    def play(self, frame: Frame, time: float) -> None:
        for start, name in self.sounds:
            if max(self.played_to, time - self.LATEST) < start <= time:
                frame.play(name)
        self.played_to = time


def corner_of(rock: Grid, tile: int) -> tuple[int, int]:
    """The screen's bottom left corner in a cave, when it shows the cave's middle."""
    rows, columns = rock.shape
    return (columns * tile - CANVAS_WIDTH) // 2, (rows * tile - CANVAS_HEIGHT) // 2


def progress(time: float, start: float, end: float) -> float:
    """0 until `start`, rising to 1 at `end`."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def ease_in_out(time: float, start: float, end: float) -> float:
    """Like `progress`, but it sets off and arrives gently."""
    return smoothstep(progress(time, start, end))


def ease_out(time: float, start: float, end: float) -> float:
    """Like `progress`, but it sets off fast and arrives gently."""
    return motion.ease_out(progress(time, start, end))


@cache
def _stars() -> list[tuple[float, int, float, Color]]:
    """Each star's first x, its y, its speed and its colour."""
    rng = Random(7)
    return [
        (
            rng.uniform(0, CANVAS_WIDTH + 40),
            number * CANVAS_HEIGHT // STARS + rng.randrange(4),
            rng.uniform(120, 420),
            rng.choice((SILVER, SILVER, CYAN, WHITE)),
        )
        for number in range(STARS)
    ]


@lru_cache(maxsize=64)
def _opaque_part(picture: Picture) -> Picture:
    """In white. Unlike its silhouette, it leaves out any glow."""
    white = Image.new("RGBA", picture.image.size, WHITE)
    white.putalpha(picture.image.getchannel("A").point(lambda alpha: alpha // 255 * 255))
    return Picture(white)
