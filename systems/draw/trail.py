"""Each ship's engine leaves a flame, and a fading line along the way that it came."""

from collections import defaultdict, deque
from itertools import pairwise
from math import sin

import esper

from components import HEADINGS, Color, Position, Ship, Velocity
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.world import the

COLOR = (96, 190, 255)
LIFE = 1.3
SPACING = 0.07
"""Seconds between the points of the line. A turn always adds one."""
JUMP = 32
"""Points further apart than this are not joined: the ship was teleported."""
NOZZLE = 6.0

Point = tuple[float, float, float]
"""A time, x and y."""


class Trail(esper.Processor):
    def __init__(self) -> None:
        self.lines: defaultdict[int, deque[Point]] = defaultdict(deque)
        self.headings: dict[int, int] = {}

    def process(self, dt: float) -> None:
        frame, ends, flames = the(Frame), {}, []
        for entity, (ship, position, _) in esper.get_components(Ship, Position, Velocity):
            x, y = frame.place(position)
            points, ends[entity] = self.lines[entity], [(frame.time, x, y)]
            if self.headings.get(entity) != ship.heading:
                self.headings[entity] = ship.heading
                points.append((frame.time, position.last_x, position.last_y))
            elif not points or frame.time - points[-1][0] >= SPACING:
                points += ends[entity]
            flames.append((x, y, ship, seat_color(entity)))

        for entity, points in self.lines.items():
            while points and frame.time - points[0][0] > LIFE:
                points.popleft()
            _line(frame, [*points, *ends.get(entity, ())], seat_color(entity, COLOR))
        for flame in flames:
            _flame(frame, *flame)


def _line(frame: Frame, points: list[Point], color: Color) -> None:
    for (then, x1, y1), (_, x2, y2) in pairwise(points):
        if 0 < abs(x2 - x1) + abs(y2 - y1) < JUMP:
            heat = 1 - (frame.time - then) / LIFE
            width, alpha = heat * 0.9 - 0.25, min(1.0, heat * 1.1)
            frame.effects.draw(Shape.BEAM, x1, y1, width, color, x2 - x1, y2 - y1, alpha=alpha)


def _flame(frame: Frame, x: float, y: float, ship: Ship, color: Color) -> None:
    dx, dy = HEADINGS[ship.heading]
    length = 4 + min(ship.speed, 160) / 8 + sin(frame.motion_time * 40)
    x, y = x - dx * (NOZZLE + length), y - dy * (NOZZLE + length)
    frame.effects.draw(Shape.BOLT, x, y, 1.7, color, dx * length, dy * length)
