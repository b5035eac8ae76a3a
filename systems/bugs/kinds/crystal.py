"""A shot that hits it goes on as two, and comes back as three: a hit calls for a turn."""

from dataclasses import dataclass, replace
from typing import ClassVar

import esper

from components import (
    TICK_RATE,
    Attacked,
    Bug,
    Bullet,
    Chase,
    Position,
    Shot,
    Velocity,
    Warned,
    Wounding,
    ticks,
)
from resources.sound.tone import Tone
from systems.combat.marking import mark_lane
from systems.content import Registry
from systems.geometry import NOTCHES, along, heading_of, rotated
from systems.physics.queries import short_of_rock
from systems.spawn import spawn_bullet
from systems.world import emit, find, needs

BEAM_LENGTH = 110.0
BEAM_RADIUS = 3.0
BEAM_TICKS = ticks(1.5)
BACK = (3, 4, 5)
"""The beams' headings, counted from the shot's."""


@dataclass(slots=True)
class Facets:
    defence: ClassVar[bool] = True
    charge_ticks: int = 0
    """Until its beams are over. It holds still meanwhile, and throws no more."""


@needs(Facets)
def refract(wounding: Wounding) -> None:
    facets, velocity = find(wounding.target, Facets), find(wounding.bullet, Velocity)
    bullet = find(wounding.bullet, Bullet)
    if not (facets and bullet and velocity):
        return
    at = esper.component_for_entity(wounding.target, Position)
    # Halves do not split again, or a few crystals would fill the cave with them.
    for notches in () if bullet.struck else (NOTCHES // 8, -NOTCHES // 8):
        half = spawn_bullet(at.x, at.y, *rotated(velocity.x, velocity.y, notches), wounding.ship)
        esper.add_component(half, Bullet(bullet.damage, struck=(wounding.target,)))
        if shot := find(wounding.bullet, Shot):
            esper.add_component(half, replace(shot, aimed=False))
    if not facets.charge_ticks:
        facets.charge_ticks, start = TICK_RATE + BEAM_TICKS, (at.x, at.y)
        for turn in BACK:
            end = along(start, heading_of(velocity.x, velocity.y) + turn, BEAM_LENGTH)
            end = short_of_rock(start, end)
            mark_lane(wounding.target, start, end, BEAM_RADIUS, BEAM_TICKS, "crystal")
        emit(Warned(wounding.target, *start))


class Refracting(esper.Processor):
    needs = Facets

    def process(self, dt: float) -> None:
        for crystal, (facets, at) in sorted(esper.get_components(Facets, Position)):
            if facets.charge_ticks:
                facets.charge_ticks -= 1
                if velocity := find(crystal, Velocity):
                    velocity.x = velocity.y = 0.0
                if facets.charge_ticks == BEAM_TICKS:
                    emit(Attacked(crystal, "crystal_refract", at.x, at.y))


BUG = Bug(
    "crystal",
    "crystal",
    [Chase(32, distance=40), Facets()],
    health=3,
    worth=300,
    radius=6,
    line="Splits your shot in two, and throws three beams back.",
    counter="Hit it from afar, and turn in between the beams.",
)
TELL = Tone("sine", (1047, 1319, 1568, 2093), 0.9, 0.13, fade=0.2, steps=True, fm=(3.5, 1))
BEAMS = Tone("saw", 523, 0.6, 0.16, fade=2, cutoff=(6000, 1200), detune=0.3, tremolo=(40, 0.4))
DEATH = (
    Tone("noise", 14000, 0.25, 0.26, fade=3, floor=5000),
    Tone("sine", (3136, 2349, 2794, 1976, 1568), 0.45, 0.16, steps=True, fm=(2.76, 2), echo=0.3),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_system(Refracting, after="Chasing")
    app.on(Wounding, refract)
    app.add_sound("tell_crystal", TELL)
    app.add_sound("attack_crystal_refract", BEAMS)
    app.add_sound("kill_crystal", *DEATH)
