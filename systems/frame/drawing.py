"""All that frame systems have drawn, and the painter that turns it into pixels."""

from typing import Protocol

from components import TILE
from resources.caves.fields import Grid
from resources.pictures import Art
from resources.scenery import Scenery
from systems.frame.canvas import Canvas
from systems.frame.effects import Effects
from systems.frame.feedback import Feedback
from systems.frame.figure import Figure
from systems.frame.shader import Shader
from systems.frame.view import View


class Drawing(View, Feedback):
    def __init__(self, art: Art, scenery: Scenery) -> None:
        View.__init__(self)
        Feedback.__init__(self)
        self.art = art
        self.scenery = scenery

        self.sky = Canvas(art)
        """Behind the rock, in screen pixels."""
        self.lights = Canvas(art)
        """Glows here light the rock, in cave pixels."""
        self.world = Canvas(art)
        """In cave pixels: under the sprites if drawn before Render, over them if after."""
        self.hud = Canvas(art)
        """Over everything, in screen pixels."""
        self.effects = Effects()
        """In cave pixels, like `world`. Particles are always under the sprites."""
        self.figures: dict[int, Figure] = {}
        """What Render last painted, by entity, apart from bullets."""
        self.shaders: list[Shader] = []

        self.time = 0.0
        self.travelled = (0.0, 0.0)
        """How far the nebula has drifted by."""
        self.warp = 1.0
        """The warp speed as it is shown: it takes a moment to fall."""
        self.ambient = 1.0
        """How much shows where no light falls. Multiply it each frame, before Render."""

    @property
    def motion_time(self) -> float:
        """The time for motion that is only decoration. Under reduced motion it stands still."""
        return 0.0 if self.comfort.reduced_motion else self.time

    def clear(self) -> None:
        for canvas in (self.sky, self.lights, self.world, self.hud):
            canvas.clear()
        self.effects.clear(self.time)
        self.ambient = 1.0


class Painting(Protocol):
    """The painter's steps, in order. `systems/render/` has the one that uses OpenGL."""

    def sky(self, frame: Drawing) -> None: ...

    def backdrop(self, frame: Drawing, rock: Grid, tile: int = TILE) -> None: ...

    def sprites(
        self, frame: Drawing, shots: list[Figure], things: list[Figure], ships: list[Figure]
    ) -> None: ...

    def overlay(self, frame: Drawing) -> None: ...
