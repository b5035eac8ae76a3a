"""A tough bug has several times its kind's health, and a bar that shows how much is left."""

from dataclasses import dataclass
from math import ceil

import esper

from components import Elite, Health, Hitbox, Position
from resources.palette import HURTS, INK
from systems.frame.frame import Frame
from systems.world import the

BAR_WIDTH = 10


@dataclass(slots=True)
class Tough:
    full_health: int


def toughen(bug: int, times: int) -> None:
    if times > 1:
        health = esper.component_for_entity(bug, Health)
        health.points *= times
        esper.add_component(bug, Tough(health.points))


class HealthBars(esper.Processor):
    """One over each tough bug. An elite has none, since EliteMarks shows its health."""

    needs = Tough

    def process(self, dt: float) -> None:
        frame, bugs = the(Frame), esper.get_components(Tough, Health, Position, Hitbox)
        for bug, (tough, health, at, hitbox) in bugs:
            if frame.shows(at.x, at.y) and not esper.has_component(bug, Elite):
                x, y = frame.place(at)
                left, bottom = x - BAR_WIDTH / 2, y + hitbox.radius + 5
                share = min(1.0, health.points / tough.full_health)
                frame.world.rect(left - 1, bottom - 1, BAR_WIDTH + 2, 3, INK)
                frame.world.rect(left, bottom, ceil(BAR_WIDTH * share), 1, HURTS)
