"""A file of mites follows it, and takes the shots from behind. Its death pops them all."""

from dataclasses import dataclass

import esper

from components import Catalogue, Health, Hitbox, Position, Trait
from resources.palette import BONE_SHADES
from resources.sound.tone import Tone
from systems.bugs.fodder import spawn_formation
from systems.bugs.stragglers import FromWave
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import heading_of
from systems.parts.elites import HORN
from systems.parts.formations import places_round
from systems.seats import nearest_ship, ship_position
from systems.world import the

FOLLOWER = "mite"
FOLLOWERS = 8
GAP = 6.0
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
    ship = ship_position(nearest_ship(at))
    heading = heading_of(ship.x - at.x, ship.y - at.y)
    behind = esper.component_for_entity(bug, Hitbox).radius + GAP
    [(x, y)] = places_round(at.x, at.y, heading, [(-behind, 0.0)])
    worth = None if esper.component_for_entity(bug, Health).worth else 0
    for follower in spawn_formation(FOLLOWER, x, y, heading, FOLLOWERS, worth, leader=bug):
        esper.add_component(follower, FromWave())


def setup(app: Registry) -> None:
    line, counter = "Leads a file of mites.", "Shoot the leader, and the whole file pops."
    app.add_trait(Trait("leader", line, counter, give))
    app.add_system(Crowns, after="Render", phase="frame")
    app.add_sound("elite_leader", HORN, CALL)
