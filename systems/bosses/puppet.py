"""Draws a boss from its parts. Places and directions are complex numbers, x + yj.

A part is a sprite that was painted in each of DIRECTIONS, so its light and its outline stay right
as it turns. `scripts/art/subjects/jointed.py` paints such sprites.
"""

from cmath import phase, rect
from dataclasses import dataclass
from math import exp, sqrt, tau

from components import Color
from resources.looks import Burst
from resources.pictures import Picture
from systems.frame.canvas import UNTINTED
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.world import the

DIRECTIONS = 32
TUMBLE_TIME = 1.1
TUMBLE_DRAG = 2.2
DEAD = (170, 150, 180)
"""The tint of a piece that has fallen off, so that nobody takes it for a threat."""
TEAR = (Burst("drop", "e", size=1.6, count=7, reach=22, life=0.5),)
CRUMBLE = (Burst("cloud", "N", size=6, life=0.4),)


@dataclass
class Piece:
    sprite: str
    pose: int
    place: complex
    way: complex
    velocity: complex
    spin: float
    age: float = 0.0


class Puppet:
    """A boss's look keeps one, calls `begin` in each frame, and then draws back to front."""

    def __init__(self) -> None:
        self.particles = Particles()
        self.pieces: list[Piece] = []
        self.tint: Color = UNTINTED
        """Of the parts that are drawn from now until the next frame."""
        self.boss = 0
        """The one that is being drawn, if there may be several."""
        self._attached: dict[object, bool] = {}

    def begin(self, dt: float) -> Frame:
        """Draws the pieces that have fallen off."""
        self.frame = frame = the(Frame)
        self.tint = DEAD
        for piece in self.pieces:
            piece.age += dt
            slowing = exp(-TUMBLE_DRAG * piece.age)
            piece.place += piece.velocity * slowing * dt
            piece.way *= rect(1, piece.spin * slowing * dt)
            self.part(piece.sprite, piece.place, piece.way, piece.pose)
            if piece.age >= TUMBLE_TIME:
                self.shatter(piece.sprite, piece.place, piece.way, piece.pose)
                self.burst(piece.place, *CRUMBLE)
        self.pieces = [piece for piece in self.pieces if piece.age < TUMBLE_TIME]
        self.tint = UNTINTED
        return frame

    def part(self, sprite: str, place: complex, way: complex = 1, pose: int = 0) -> None:
        """By its centre, pointing along `way`."""
        picture = self._picture(sprite, way, pose)
        self.frame.world.picture(picture, place.real, place.imag, tint=self.tint)

    def bone(self, sprite: str, start: complex, end: complex, pose: int = 0) -> None:
        """A part that reaches from one joint to the next."""
        self.part(sprite, (start + end) / 2, end - start, pose)

    def breakable(
        self,
        key: object,
        attached: bool,
        sprite: str,
        place: complex,
        way: complex,
        pose: int = 0,
        push: complex = 0j,
    ) -> None:
        """A part that falls off, at the speed `push`, in the frame when `attached` becomes False.

        `key` tells it from the boss's other parts.
        """
        if attached:
            self.part(sprite, place, way, pose)
        elif self._attached.get((self.boss, key)):
            self.shed(sprite, place, way, pose, push)
        self._attached[self.boss, key] = attached

    def shed(self, sprite: str, place: complex, way: complex, pose: int, push: complex) -> None:
        """A piece tumbles away, and then crumbles."""
        spin = 0.0 if self.frame.comfort.reduced_motion else self.particles.rng.uniform(-9, 9)
        self.pieces.append(Piece(sprite, pose, place, way, push, spin))
        self.burst(place, *TEAR)

    def shatter(self, sprite: str, place: complex, way: complex = 1, pose: int = 0) -> None:
        picture = self._picture(sprite, way, pose)
        figure = Figure(sprite, picture, place.real, place.imag, self.tint)
        self.particles.shatter(self.frame, figure, 3, picture.longest_side * 0.8)

    def burst(self, place: complex, *bursts: Burst) -> None:
        for burst in bursts:
            self.particles.burst(self.frame, place, burst)

    def _picture(self, sprite: str, way: complex, pose: int) -> Picture:
        """A sprite with fewer frames than DIRECTIONS does not turn: its frames are its poses."""
        frames = self.frame.art[sprite]
        poses = len(frames) // DIRECTIONS
        if not poses:
            return frames[pose % len(frames)]
        direction = round(phase(way) / tau * DIRECTIONS) % DIRECTIONS
        return frames[direction * poses + pose % poses]


def knee(hip: complex, foot: complex, upper: float, lower: float, side: int) -> complex:
    """The joint between two bones of these lengths, bent to the left (1) or the right (-1)."""
    span = abs(foot - hip) or 1e-6
    reach = min(span, upper + lower)
    along = (reach * reach + upper * upper - lower * lower) / (2 * reach)
    out = sqrt(max(0.0, upper * upper - along * along))
    return hip + (foot - hip) / span * complex(min(upper, max(-upper, along)), out * side)


def on_side(side: int, place: complex) -> complex:
    """A place on a boss's left side (1), or its mirror image on the right (-1)."""
    return complex(place.real, place.imag * side)
