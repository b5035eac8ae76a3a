"""How every Opening is shown. Grey shell is where a shot glances off, and green is the way in."""

from cmath import rect
from dataclasses import dataclass
from itertools import pairwise
from math import tau

import esper
import numpy as np

from components import (
    HEADINGS,
    LEFT,
    BossFight,
    Color,
    Hitbox,
    Opening,
    PartOf,
    Position,
    ShieldFell,
    Ship,
)
from resources.palette import INK, PODS, SILVER, STEEL, WHITE
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.seats import nearest_ship
from systems.world import the

GAP = 7.0
"""From a target's hitbox to its shell."""
SECTOR = tau / len(HEADINGS)
SPIN = 2.2
"""Radians a second, of the arrows that show a side."""
GAUGE_SEGMENTS = 10
GAUGE_SPAN = 6.0
"""A gauge is empty while the ship is this much too slow."""
BADGE_SPACING = 12
SHARDS = 24
SHATTER = (
    Tone("noise", (12000, 5000), 0.6, 0.24, fade=2.5, floor=2500, tremolo=(26, 0.8)),
    Tone("sine", (2200, 1500, 400), 0.7, 0.2, fade=1.5, fm=(1.41, 3), echo=0.35),
)


@dataclass(slots=True)
class OwnLook:
    """Beside an Opening: its owner draws it. It may use the functions here."""


class OpeningMarks(esper.Processor):
    needs = Opening

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, (opening, at, hitbox) in esper.get_components(Opening, Position, Hitbox):
            radius = hitbox.radius + GAP
            if not frame.shows(at.x, at.y, 2 * radius) or esper.has_component(entity, OwnLook):
                continue
            centre = complex(*frame.place(at))
            if opening.open:
                speed = esper.component_for_entity(nearest_ship(at), Ship).speed
                draw_terms(frame, opening, centre, radius, speed)
            elif not (
                esper.has_component(entity, PartOf) or esper.has_component(entity, BossFight)
            ):
                # A boss's body and a generator's plates are painted as armour already.
                draw_bubble(frame, centre, radius)


class FallingShields(esper.Processor):
    """A bubble bursts into shards."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for fall in frame.happened(ShieldFell):
            frame.play("shield_fell", fall.x)
            centre, seeds = complex(fall.x, fall.y), np.arange(SHARDS) * 0.37 % 1
            ways = np.exp(1j * tau * np.arange(SHARDS) / SHARDS)
            flights = ways * (14 + 24 * seeds)
            emit = frame.effects.emit
            emit(Shape.DROP, centre + ways * 15, flights, 1.8, SILVER, frame.time, 0.9, seeds)
            emit(Shape.RING, centre, np.zeros(1, complex), 44, PODS, frame.time, 0.6, 0)


def draw_terms(
    frame: Frame, opening: Opening, centre: complex, radius: float, ship_speed: float
) -> None:
    """Each term is a shape round the target. Most also have a badge, below it."""
    badges: list[tuple[str, Color]] = []
    if opening.headings:
        _shell(frame, centre, radius, opening.headings)
        radius += 4 * bool(opening.side or opening.least_speed)
    if opening.side:
        _arrows(frame, centre, radius, opening.side)
        badges.append(("left" if opening.side == LEFT else "right", PODS))
    if opening.least_speed:
        short = opening.least_speed - ship_speed
        _gauge(frame, centre, radius + 4 * bool(opening.side), 1 - short / GAUGE_SPAN)
        badges.append(("speed", SILVER if short > 0 else PODS))
    if opening.mirrored:
        badges.append(("mirror", PODS))
    for number, (name, color) in enumerate(badges):
        x = centre.real + (number - (len(badges) - 1) / 2) * BADGE_SPACING
        frame.world.sprite(f"badge_{name}", x, centre.imag - radius - 8, tint=color)


def draw_bubble(frame: Frame, centre: complex, radius: float) -> None:
    """Nothing gets in."""
    frame.world.disc(centre.real, centre.imag, radius, STEEL, 0.3)
    for out, color in ((2, INK), (1, STEEL), (0, SILVER)):
        frame.world.ring(centre.real, centre.imag, radius + out, color)
    glint = 3 * SECTOR + frame.motion_time
    _arc(frame, centre, radius - 3, glint, glint + SECTOR, WHITE)


def _shell(frame: Frame, centre: complex, radius: float, headings: tuple[int, ...]) -> None:
    """Whole, but for a gap and an arrow where each of the headings comes in."""
    for heading in range(len(HEADINGS)):
        angle = heading * SECTOR + tau / 2
        if heading in headings:
            inward = 3 * (frame.motion_time * 1.5 % 1)
            _chevron(frame, centre + rect(radius + 2 - inward, angle), rect(1, heading * SECTOR))
        else:
            _band(frame, centre, radius, angle - SECTOR / 2, angle + SECTOR / 2, SILVER)


def _arrows(frame: Frame, centre: complex, radius: float, side: int) -> None:
    """Three, which chase each other the way that the ship must turn."""
    for number in range(3):
        head = side * (frame.motion_time * SPIN + number * tau / 3)
        _band(frame, centre, radius, head - side * 1.3, head - side * 0.2, SILVER)
        _chevron(frame, centre + rect(radius, head), rect(1, head + side * (tau / 4 - 0.25)))


def _gauge(frame: Frame, centre: complex, radius: float, share: float) -> None:
    """Plates, which give way to green ticks from the top round, as the ship gains speed."""
    step = tau / GAUGE_SEGMENTS
    for number in range(GAUGE_SEGMENTS):
        start = tau / 4 - number * step
        if share >= (number + 1) / GAUGE_SEGMENTS:
            way = rect(1, start - step / 2)
            _line(frame, centre + way * (radius - 1), centre + way * (radius + 2), PODS)
        else:
            _band(frame, centre, radius, start - step * 0.2, start - step * 0.8, SILVER)


def _band(
    frame: Frame, centre: complex, radius: float, start: float, end: float, color: Color
) -> None:
    for out, shade in ((-1.2, INK), (1.8, INK), (1, STEEL), (0.5, color), (0, color)):
        _arc(frame, centre, radius + out, start, end, shade)


def _arc(
    frame: Frame, centre: complex, radius: float, start: float, end: float, color: Color
) -> None:
    points = [centre + rect(radius, angle) for angle in (start, (start + end) / 2, end)]
    for one, other in pairwise(points):
        _line(frame, one, other, color)


def _chevron(frame: Frame, tip: complex, way: complex) -> None:
    for back, color in ((-1, INK), (2, INK), (1, PODS), (0.5, PODS), (0, PODS)):
        for wing in (-3 + 3j, -3 - 3j):
            _line(frame, tip - way * back, tip + way * (wing - back), color)


def _line(frame: Frame, one: complex, other: complex, color: Color) -> None:
    frame.world.line(one.real, one.imag, other.real, other.imag, color)


def setup(app: Registry) -> None:
    app.add_system(OpeningMarks, after="Render", phase="frame")
    app.add_system(FallingShields, after="Debris", phase="frame")
    app.add_sound("shield_fell", *SHATTER)
