"""The engine leaves a flame, and a fading line along the way that the ship came."""

from collections import deque
from itertools import pairwise
from math import sin

import esper

from components import HEADINGS, Position, Ship, Velocity
from resources.palette import BLUE, CYAN, WHITE
from systems.frame.frame import Frame
from systems.world import the

LIFE = 0.9
SPACING = 0.04
"""Seconds between the points of the line."""
NOZZLE = 5.0


class Trail(esper.Processor):
    def __init__(self) -> None:
        self.points: deque[tuple[float, float, float]] = deque()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        now, points = frame.time, self.points
        while points and now - points[0][0] > LIFE:
            points.popleft()

        flying = esper.get_components(Ship, Position, Velocity)
        ends = [(now, *frame.place(position)) for _, (_, position, _) in flying]
        for (then, x1, y1), (_, x2, y2) in pairwise([*points, *ends]):
            if abs(x2 - x1) + abs(y2 - y1) < 32:
                heat = 1 - (now - then) / LIFE
                frame.world.line(x1, y1, x2, y2, CYAN if heat > 0.55 else BLUE, heat * 0.75)
        if not points or now - points[-1][0] >= SPACING:
            points += ends

        for _, (ship, position, _) in flying:
            x, y = frame.place(position)
            dx, dy = HEADINGS[ship.heading]
            length = min(ship.speed, 160) / 14 + sin(now * 40)
            for share, radius, color in ((1, 0.5, BLUE), (0.6, 1, CYAN), (0.15, 1.5, WHITE)):
                back = NOZZLE + length * share
                frame.world.disc(x - dx * back, y - dy * back, radius, color)
            frame.world.glow(x - dx * (NOZZLE + 2), y - dy * (NOZZLE + 2), 9, BLUE, 0.8)
