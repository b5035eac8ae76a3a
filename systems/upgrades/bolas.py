"""A zigzag throws two slow shots with a wire between them, which cuts what it sweeps over."""

from dataclasses import dataclass, field

import esper

from components import HEADINGS, Position, Progress, Upgrade, Velocity, ticks
from resources.sound.tone import Tone
from systems.builds.cooldowns import use_if_ready
from systems.builds.drawing import draw_beam
from systems.builds.drones import owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, fire_painted, scale_range
from systems.builds.targets import place_of, vulnerable_along
from systems.builds.turn_shots import TEAL
from systems.builds.wounding import wound_on_contact
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length, rotated
from systems.parts.maneuvers import Zigzagged
from systems.world import find, the

NAME = "bolas"
DAMAGE = (1, 2, 3)
SPREAD = 1
"""To each side, in steps of 15 degrees."""
SLOWING = 0.55
WIDTH = 7.0
LONGEST = 120.0
COOLDOWN = ticks(0.6)
EVERY = 2
WEIGHT = Tracer(TEAL, NAME, tail=0.6, width=0.7)


@dataclass(slots=True)
class Wire:
    """From this bullet to another."""

    other: int = field(compare=False)


def throw(zigzag: Zigzagged) -> None:
    if not use_if_ready(COOLDOWN):
        return
    way = HEADINGS[zigzag.turn.aim]
    left, right = (fire_painted(rotated(*way, side * SPREAD), WEIGHT) for side in (1, -1))
    if left and right and esper.entity_exists(left):
        esper.add_component(left, Wire(right))
        for bullet in (left, right):
            velocity = esper.component_for_entity(bullet, Velocity)
            velocity.x, velocity.y = velocity.x * SLOWING, velocity.y * SLOWING
            scale_range(bullet, 1 / SLOWING)


class Cutting(esper.Processor):
    needs = Wire

    def process(self, dt: float) -> None:
        if the(Progress).ticks % EVERY == 0:
            for ends in _taut_wires():
                start, end = map(place_of, ends)
                wound_on_contact(
                    vulnerable_along(start, end, WIDTH), by_level(NAME, DAMAGE), COOLDOWN
                )


class Wires(esper.Processor):
    needs = Wire

    def process(self, dt: float) -> None:
        for ends in _taut_wires():
            places = (the(Frame).place(esper.component_for_entity(end, Position)) for end in ends)
            start, end = (complex(*place) for place in places)
            draw_beam(start, end, 0.5, TEAL)


def _taut_wires() -> list[tuple[int, int]]:
    """The ends of the ship's wires that have both, and are not too long."""
    wires = []
    for bullet, wire, at in owned(Wire):
        there = find(wire.other, Position)
        if there and length(there.x - at.x, there.y - at.y) <= LONGEST:
            wires.append((bullet, wire.other))
    return wires


def setup(app: Registry) -> None:
    cards = [f"The wire cuts for {damage} damage." for damage in DAMAGE]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A zigzag throws two shots with a wire between them.",
            "up_bolas",
            {Zigzagged: throw},
            LEVELS,
            systems=[Cutting],
            looks=[Wires],
            family="zigzag",
            price=50,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("triangle", (700, 350), 0.4, 0.14, tremolo=(16, 0.9)))
