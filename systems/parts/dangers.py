"""A marked area warns, and then hurts each ship that is in it."""

from math import ceil, sqrt

import esper
import numpy as np

from components import Color, Danger, Position, Seats, Warned, ticks
from resources.palette import HURTS
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.physics.contact import meet
from systems.physics.despawning import despawn
from systems.seats import ship_position, stats
from systems.ship.wreck import hurt_ship
from systems.world import emit, the

LAST_TICKS = ticks(0.3)
ABOUT_TO_HURT = (255, 170, 205)
"""The colour of a warning in its last ticks."""
CHEVRON_SPEED = 45.0
MOST_FLAMES = 48
"""In one lane."""
FLAME_AGE = 0.24
"""A flame is drawn as a cloud of this age: one that has swollen, and has not yet thinned."""
CHURN = 0.25
SMOKE_TIME = 0.45
FIRELIGHT = (110, 20, 50)


def spawn_danger(x: float, y: float, danger: Danger, *more: object) -> int:
    """A Danger at a place, with any more components, such as a Velocity or a PartOf."""
    entity = esper.create_entity(danger, Position(x, y), *more)
    if danger.warning_ticks:
        emit(Warned(entity, x, y))
    return entity


def covers(danger: Danger, at: Position, x: float, y: float, radius: float) -> bool:
    return meet(at.x - x, at.y - y, danger.dx, danger.dy, danger.radius + radius) is not None


class Dangers(esper.Processor):
    needs = Danger

    def process(self, dt: float) -> None:
        for entity, (danger, at) in sorted(esper.get_components(Danger, Position)):
            if danger.warning_ticks:
                danger.warning_ticks -= 1
                continue
            for ship in the(Seats).flying:
                there = ship_position(ship)
                if covers(danger, at, there.x, there.y, stats(ship).ship_radius):
                    hurt_ship(entity, cause=danger.cause, ship=ship)
            if danger.active_ticks is not None:
                danger.active_ticks -= 1
                if danger.active_ticks <= 0:
                    despawn(entity)


class DangerMarks(esper.Processor):
    """A warning is dark, and fills up as it runs out. While it hurts, it is full of fire."""

    needs = Danger

    def __init__(self) -> None:
        self.warnings: dict[int, int] = {}
        """The whole length of each warning that is running, in ticks."""

    def process(self, dt: float) -> None:
        frame, before, self.warnings = the(Frame), self.warnings, {}
        for entity, (danger, at) in esper.get_components(Danger, Position):
            if not danger.drawn:
                continue
            start, way = complex(*frame.place(at)), complex(danger.dx, danger.dy)
            if left := danger.warning_ticks:
                whole = self.warnings[entity] = max(left, before.get(entity, 0))
                color = HURTS if left > LAST_TICKS else ABOUT_TO_HURT
                mark(frame, start, way, danger.radius, 1 - left / whole, color)
            else:
                mark(frame, start, way, danger.radius, 1.0, ABOUT_TO_HURT)
                _fire(frame, start, way, danger.radius, leaves_smoke=entity in before)


def mark(
    frame: Frame, start: complex, way: complex, radius: float, due: float, color: Color = HURTS
) -> None:
    """A disc, or a lane along `way`, that is filled up to the share `due`."""
    if not way:
        frame.effects.draw(Shape.ZONE, start.real, start.imag, radius, color, age=due)
        return
    # The area has round ends, and the lane's square tail and pointed head must cover them.
    end = way / abs(way) * radius
    tail, way = start - end, way + end * (1 + sqrt(2))
    scroll = frame.motion_time * CHEVRON_SPEED
    frame.effects.draw(
        Shape.LANE, tail.real, tail.imag, radius, color, way.real, way.imag, due, scroll
    )


def _fire(frame: Frame, start: complex, way: complex, radius: float, leaves_smoke: bool) -> None:
    """Round and pink, since what is long and white is the player's. It holds steady."""
    steps = min(MOST_FLAMES, ceil(abs(way) / (radius + 1)))
    places = [start + way * step / (steps or 1) for step in range(steps + 1)]
    size, churn = radius + 1.5, frame.motion_time * CHURN
    for number, at in enumerate(places):
        seed = abs((number * 0.37 + churn) % 2 - 1)
        frame.effects.draw(Shape.CLOUD, at.real, at.imag, size, HURTS, age=FLAME_AGE, seed=seed)
    for at in places[::4]:
        frame.lights.glow(at.real, at.imag, radius + 24, FIRELIGHT)
    if leaves_smoke:
        still, seeds = np.zeros(len(places), complex), np.arange(len(places)) * 0.37 % 1
        born = frame.time - FLAME_AGE * SMOKE_TIME
        frame.effects.emit(Shape.CLOUD, places, still, size, HURTS, born, SMOKE_TIME, seeds)


def setup(app: Registry) -> None:
    app.add_system(Dangers, after="Fuses")
    app.add_system(DangerMarks, after="Tells", phase="frame")
