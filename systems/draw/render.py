"""Paints the sky, the rock, the marks so far, and whatever has a Position and a Sprite."""

from math import cos, exp

import esper

from components import (
    Cave,
    Crashed,
    Destroyed,
    Hull,
    Ship,
    Sprite,
    Turned,
    Wounding,
)
from resources.caves.tiles import cells_of
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.world import the

FLASH_TIME = 0.07
SPRING_TIME = 0.3
HIT_SPRING = 0.45
TURN_SPRING = 0.2
SAFE_TINT = (190, 205, 255)
MARGIN = 64
SMALL = 12
"""A wider sprite springs less, and one over twice as wide never flashes."""


class Render(esper.Processor):
    def __init__(self) -> None:
        self.springs: dict[int, tuple[float, float]] = {}
        """For each entity that was struck or turned: when, and how hard."""
        self.figures: dict[int, Figure] = {}
        self.remains: dict[int, Figure] = {}
        """The last look of each thing just destroyed, kept for its flash."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        if frame.painter:
            frame.painter.backdrop(frame, cells_of(the(Cave)))
        self._react(frame)
        figures = self.figures = {}
        for entity, (position, sprite) in frame.in_view(Sprite, MARGIN):
            frames = frame.art[sprite.name]
            if frame.shows(position.x, position.y, frames[0].longest_side + SMALL):
                number = sprite.frame + (int(frame.time * sprite.fps) + entity if sprite.fps else 0)
                picture = frames[int(number) % len(frames)]
                figures[entity] = Figure(picture, *frame.place(position), 1.0, sprite.tint)

        ships = []
        for entity, (ship, hull, sprite) in esper.get_components(Ship, Hull, Sprite):
            if figure := figures.get(entity):
                frames = frame.art[sprite.name]
                figure.picture = frames[ship.heading % len(frames)]
                figure.tint = SAFE_TINT if hull.safe_ticks else sprite.tint
                ships.append(entity)

        figures = figures | self.remains
        for entity, (start, strength) in self.springs.items():
            if figure := figures.get(entity):
                age = frame.time - start
                if not frame.comfort.reduced_motion:
                    figure.scale = 1 + strength * exp(-14 * age) * cos(30 * age)
                    figure.scale **= min(1.0, SMALL / figure.picture.image.width)
                small = figure.picture.image.width <= 2 * SMALL
                figure.flash = small and strength == HIT_SPRING and age < FLASH_TIME

        if frame.painter:
            steady = [figures.pop(entity) for entity in ships]
            frame.painter.sprites(frame, list(figures.values()), steady)

    def _react(self, frame: Frame) -> None:
        now = frame.time
        self.springs = {e: s for e, s in self.springs.items() if now - s[0] < SPRING_TIME}
        for turn in frame.happened(Turned):
            self.springs[turn.ship] = now, TURN_SPRING
        for hit in frame.happened(Wounding):
            if not hit.cancelled:
                self.springs[hit.target] = now, HIT_SPRING
        for crash in frame.happened(Crashed):
            self.springs[crash.ship] = now, HIT_SPRING
        for kill in frame.happened(Destroyed):
            if kill.entity in self.figures:
                self.remains[kill.entity] = self.figures[kill.entity]
        self.remains = {
            entity: figure
            for entity, figure in self.remains.items()
            if entity in self.springs and now - self.springs[entity][0] < FLASH_TIME
        }
