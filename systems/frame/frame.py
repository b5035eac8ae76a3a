"""The frame being drawn: `the(Frame)` in any frame system. It is no part of the rules' state."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Position
from resources.pictures import Art
from resources.scenery import Scenery
from resources.sound.bank import Bank
from systems.frame.canvas import Canvas
from systems.frame.comfort import Comfort
from systems.frame.cue import Mood, Played, checked

if TYPE_CHECKING:
    from systems.render.painter import Painter

C = TypeVar("C")
E = TypeVar("E")

MAX_SHAKE = 6.0
MOST_SOUNDS = 64


class Frame:
    def __init__(self, art: Art, scenery: Scenery) -> None:
        self.art = art
        self.scenery = scenery
        self.painter: Painter | None = None
        self.comfort = Comfort()
        self.labels: Callable[[str], str] = str.upper

        self.sky = Canvas(art)
        """Behind the rock, in screen pixels."""
        self.lights = Canvas(art)
        """Glows here light the rock, in cave pixels."""
        self.world = Canvas(art)
        """In cave pixels: under the sprites if drawn before Render, over them if after."""
        self.hud = Canvas(art)
        """Over everything, in screen pixels."""

        self.time = 0.0
        self.blend = 1.0
        """How far this frame is from the last tick's start to its end."""
        self.events: list[object] = []

        self.left = 0.0
        self.bottom = 0.0
        """The screen's corner, in the cave."""
        self.travelled = (0.0, 0.0)
        """How far the nebula has drifted by."""
        self.warp = 1.0
        """The warp speed as it is shown: it takes a moment to fall."""
        self.ambient = 1.0
        """How much shows where no light falls. Multiply it each frame, before Render."""

        self.bank = Bank()
        self.sounds: list[Played] = []
        """To be played after this frame."""
        self.mood = Mood()

        self.shake = 0.0
        self.hit_stop = 0.0
        self.rumble = 0.0

    def happened(self, kind: type[E]) -> list[E]:
        """The events of a type since the last frame."""
        return [event for event in self.events if isinstance(event, kind)]

    def place(self, position: Position) -> tuple[float, float]:
        """Where to draw a thing: between ticks, so that it moves smoothly at any refresh rate."""
        x, y, blend = position.last_x, position.last_y, self.blend
        return x + (position.x - x) * blend, y + (position.y - y) * blend

    def shows(self, x: float, y: float, margin: float = 0.0) -> bool:
        """Whether a place in the cave is on the screen, or within `margin` of it."""
        return (
            -margin <= x - self.left <= CANVAS_WIDTH + margin
            and -margin <= y - self.bottom <= CANVAS_HEIGHT + margin
        )

    def in_view(self, kind: type[C], margin: float = 0.0) -> list[tuple[int, tuple[Position, C]]]:
        """The rows of `esper.get_components(Position, kind)` that it `shows`."""
        left, right = self.left - margin, self.left + CANVAS_WIDTH + margin
        bottom, top = self.bottom - margin, self.bottom + CANVAS_HEIGHT + margin
        rows = esper.get_components(Position, kind)
        return [
            row for row in rows if left <= (at := row[1][0]).x <= right and bottom <= at.y <= top
        ]

    def control(self, action: str) -> str:
        """What to call the key or button that the player has for an action: "SPACE"."""
        return self.labels(action)

    def jolt(self, shake: float, hit_stop: float = 0.0) -> None:
        """Shake the screen by some pixels, rumble the pad, and hold the ticks for some seconds."""
        shake = min(MAX_SHAKE, shake)
        self.rumble = max(self.rumble, shake / MAX_SHAKE)
        if not self.comfort.reduced_motion:
            self.shake = max(self.shake, shake * self.comfort.shake)
        self.hit_stop = max(self.hit_stop, hit_stop)

    def play(
        self, sound: str, x: float | None = None, pitch: float = 1.0, volume: float = 1.0
    ) -> None:
        """Play a named sound, from the side of the screen on which `x`, in the cave, lies."""
        pan = 0.0 if x is None else (x - self.left) / CANVAS_WIDTH * 2 - 1
        self.sounds.append(checked(self.bank, sound, pan, pitch, volume))
        # A listener may play where no frame ever finishes.
        del self.sounds[:-MOST_SOUNDS]

    def finish(self) -> None:
        """Hand what is left to the painter, and make ready for the next frame."""
        if self.painter:
            self.painter.overlay(self)
        for canvas in (self.sky, self.lights, self.world, self.hud):
            canvas.take()
        self.ambient = 1.0
        self.events.clear()
        self.sounds.clear()
