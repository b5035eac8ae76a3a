"""A file of mites follows it, and takes shots that were meant for it. Its death pops them all."""

from dataclasses import dataclass

import esper

from components import Catalogue, Health, Hitbox, Position, Trait
from resources.palette import BONE_SHADES
from resources.sound.tone import Tone
from systems.bugs.fodder import pattern_of, spawn_members
from systems.bugs.stragglers import FromWave
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import NOTCHES, heading_of, rotated
from systems.parts.elites import HORN
from systems.parts.formations import Formation
from systems.seats import to_ship
from systems.world import the

FOLLOWER = "mite"
FOLLOWERS = 8
GAP = 10.0
WIDEST = 18.0
"""In a wider coil, a pop would not reach the next mite."""
CALL = Tone("noise", 2500, 0.55, 0.2, 0.2, fade=0.2, floor=400, tremolo=(11, 1))


@dataclass(slots=True)
class Crown:
    """Marks a leader."""


class Crowns(esper.Processor):
    needs = Crown

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (_, at, hitbox) in esper.get_components(Crown, Position, Hitbox):
            x, y = frame.place(at)
            frame.world.sprite("badge_leader", x, y + hitbox.radius + 6, tint=BONE_SHADES[-1])


def give(bug: int) -> None:
    esper.add_component(bug, Crown())
    if FOLLOWER not in the(Catalogue).bugs:
        return
    at = esper.component_for_entity(bug, Position)
    heading = heading_of(*to_ship(at))
    radius = min(esper.component_for_entity(bug, Hitbox).radius + GAP, WIDEST)
    # They begin coiled round it, from its far side, and pay out into a file as it moves.
    coil = [rotated(-radius, 0, slot * NOTCHES // FOLLOWERS) for slot in range(FOLLOWERS)]
    file = Formation(pattern_of(FOLLOWER), at.x, at.y, heading, leader=bug)
    worth = None if esper.component_for_entity(bug, Health).worth else 0
    for follower in spawn_members(FOLLOWER, file, coil, worth):
        esper.add_component(follower, FromWave())


def setup(app: Registry) -> None:
    line, counter = "Leads a file of mites.", "Shoot the leader, and the whole file pops."
    app.add_trait(Trait("leader", line, counter, give, "leads a file"))
    app.add_system(Crowns, after="Render", phase="frame")
    app.add_sound("elite_leader", HORN, CALL)
