"""A stunned bug holds still, makes none of its Attack's moves, and is harmless to touch."""

from cmath import rect
from dataclasses import dataclass
from math import tau

import esper

from components import (
    Attack,
    Boss,
    BossFight,
    Catalogue,
    Crashing,
    Creature,
    Hitbox,
    PartOf,
    Position,
)
from resources.palette import ICE
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.world import find, find_or_add, the

STARS = 3
STAR_RATE = 5.0
"""Radians a second."""


@dataclass(slots=True)
class Stunned:
    ticks: int


def stun(entity: int, ticks: int) -> None:
    """Only a bug can be stunned: no boss, and no fodder, which must keep its formation."""
    creature = find(entity, Creature)
    if not creature or any(find(entity, kind) for kind in (Boss, BossFight, PartOf)):
        return
    row = the(Catalogue).bugs.get(creature.kind)
    if not (row and row.fodder):
        stunned = find_or_add(entity, Stunned(0))
        stunned.ticks = max(stunned.ticks, ticks)


class Stunning(esper.Processor):
    needs = Stunned

    def process(self, dt: float) -> None:
        for entity, (stunned, at) in esper.get_components(Stunned, Position):
            at.x, at.y = at.last_x, at.last_y
            if attack := find(entity, Attack):
                attack.waited, attack.warning_ticks = 0.0, 0
            stunned.ticks -= 1
            if stunned.ticks <= 0:
                esper.remove_component(entity, Stunned)


def spare_from_stunned(crashing: Crashing) -> None:
    if find(crashing.other, Stunned):
        crashing.cancel()


class StunStars(esper.Processor):
    needs = Stunned

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (_, at, hitbox) in esper.get_components(Stunned, Position, Hitbox):
            x, y = frame.place(at)
            for star in range(STARS):
                out = rect(hitbox.radius + 3, frame.motion_time * STAR_RATE + tau * star / STARS)
                above = y + hitbox.radius + 4 + out.imag / 3
                frame.effects.draw(Shape.STAR, x + out.real, above, 3, ICE)


def setup(app: Registry) -> None:
    app.add_system(Stunning, after="Movement")
    app.add_system(StunStars, after="Gauges", phase="frame")
    app.on(Crashing, spare_from_stunned)
