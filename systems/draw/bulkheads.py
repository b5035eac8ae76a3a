"""Bulkheads and their doors, which grind open, and the cables that power them."""

from itertools import pairwise
from math import sin

import esper

from components import TILE, Bulkhead, Cave, Door, Position
from resources.palette import AMBER, BLUE, INK, SLATE, YOURS
from systems.frame.frame import Frame
from systems.world import the

PLATE = 16
LEAF = 32
OPENING_TIME = 0.7
PULSE_SPACING = 22
PULSE_SPEED = 50


class Cables(esper.Processor):
    """While a door has power, pulses run to it from its generator."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        live = {door.circuit for _, door in esper.get_component(Door)}
        for _, bulkhead in esper.get_component(Bulkhead):
            travelled = -frame.time * PULSE_SPEED
            for start, end in pairwise(complex(*point) for point in bulkhead.cable):
                span, middle = abs(end - start), (start + end) / 2
                if frame.shows(middle.real, middle.imag, span / 2):
                    _cable(frame, start, end, travelled if bulkhead.circuit in live else None)
                travelled += span


class Bulkheads(esper.Processor):
    def __init__(self) -> None:
        self.shut_until: dict[int, float] = {}
        self.shut: set[int] = set()
        self.last_time = 0.0

    def process(self, dt: float) -> None:
        frame = the(Frame)
        doors = {(at.x, at.y) for _, (_, at) in esper.get_components(Door, Position)}
        for entity, (_, at) in esper.get_components(Bulkhead, Position):
            # A door that opened out of sight is shown opening as it comes into view.
            waiting = self.shut_until.get(entity) == self.last_time and not frame.shows(
                at.x, at.y, 8
            )
            if waiting or (at.x, at.y) in doors:
                doors.discard((at.x, at.y))
                self.shut_until[entity] = frame.time
                self.shut.add(entity)
            elif entity in self.shut:
                self.shut.remove(entity)
                frame.play("door", at.x)
            if frame.shows(at.x, frame.bottom, 60):
                opened = (frame.time - self.shut_until.get(entity, -9)) / OPENING_TIME
                _door(frame, at.x, at.y, min(1.0, opened))
                _wall(frame, at.x, at.y)
        self.last_time = frame.time
        for x, y in doors:
            _door(frame, x, y, 0.0)


def _cable(frame: Frame, start: complex, end: complex, travelled: float | None) -> None:
    for drop, color in ((1, INK), (-1, INK), (0, SLATE)):
        frame.world.line(start.real, start.imag + drop, end.real, end.imag + drop, color, 0.8)
    if travelled is not None:
        span = abs(end - start)
        for along in range(int(-travelled % PULSE_SPACING), int(span), PULSE_SPACING):
            head, tail = (start + (end - start) * max(0, d) / span for d in (along, along - 7))
            frame.world.streak(tail.real, tail.imag, head.real, head.imag, AMBER, 0.9)


def _door(frame: Frame, x: float, y: float, opened: float) -> None:
    gap = LEAF / 2 + LEAF * opened * opened
    frame.world.sprite("door", x, y + gap, 0)
    frame.world.sprite("door", x, y - gap, 1)
    frame.lights.glow(x - 18, y, 56, BLUE if opened else AMBER, 0.7)
    if opened == 1:
        for step in range(-2, 3):
            wave = 0.5 + 0.35 * sin(frame.motion_time * 5 - step)
            frame.world.sprite("arrow", x + step * 12, y, tint=YOURS, alpha=wave)


def _wall(frame: Frame, x: float, y: float) -> None:
    for side in (1, -1):
        for distance in range(LEAF + PLATE // 2, the(Cave).height * TILE, PLATE):
            if frame.shows(x, y + side * distance, 16):
                frame.world.sprite("bulkhead", x, y + side * distance)
