"""Drones, trails and armour."""

from dataclasses import dataclass

import esper

from components import HEADINGS, Family, Gained, Ship, Sprite, Turned, Upgrade
from resources.palette import YOURS
from resources.sound.tone import Tone
from systems.builds.drones import beside_ship, ease_to, owned, ship_place, spawn_owned
from systems.builds.shots import Tracer, fire_at, fire_painted
from systems.builds.targets import nearest_auto_target
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import turned_to
from systems.physics.queries import is_rock
from systems.world import the

REAR_RANGE = 70
STATIONS = ((-4.0, 17.0), (-4.0, -17.0), (-14.0, 33.0), (-14.0, -33.0))
"""The way ahead of the ship, and the way to its left."""
PAINT = (170, 220, 255)
"""Bluer than the ship, so that the eye finds that first."""
KEENNESS = 0.2
"""The share of the way to its station that a fighter flies in a tick."""
ESCORTS = Tracer(YOURS, "escort_shot", tail=0.8, width=0.7)


@dataclass(slots=True)
class Fighter:
    ahead: float
    left: float


def cover_rear(turn: Turned) -> None:
    x, y = HEADINGS[turn.heading]
    if target := nearest_auto_target(ship_place(), REAR_RANGE, (-x, -y)):
        fire_at(target, ship_place(), ESCORTS)


def scramble(gained: Gained) -> None:
    for station in STATIONS:
        spawn_owned(ship_place(), Fighter(*station), Sprite("fighter", tint=PAINT))


def fire_together(turn: Turned) -> None:
    for _, _, at in owned(Fighter):
        if not is_rock(at.x, at.y, 1):
            fire_painted(HEADINGS[turn.aim], ESCORTS, (at.x, at.y))


class KeepingStation(esper.Processor):
    def process(self, dt: float) -> None:
        heading = the(Ship).heading
        for entity, one, at in owned(Fighter):
            station = turned_to(heading, one.ahead, one.left)
            ease_to(at, beside_ship(*station), KEENNESS)
            esper.component_for_entity(entity, Sprite).frame = heading


class Exhausts(esper.Processor):
    def process(self, dt: float) -> None:
        frame, (dx, dy) = the(Frame), HEADINGS[the(Ship).heading]
        for _, _, at in owned(Fighter):
            x, y = frame.place(at)
            frame.effects.draw(Shape.BOLT, x - dx * 14, y - dy * 14, 0.9, YOURS, dx * 8, dy * 8)


REARGUARD = Upgrade(
    "rearguard",
    "A turn also fires at the nearest bug behind you.",
    "up_rearguard",
    {Turned: cover_rear},
)
ARMADA = Upgrade(
    "armada",
    f"{len(STATIONS)} fighters fly with you, and fire when you do.",
    "up_armada",
    {Gained: scramble, Turned: fire_together},
    systems=[KeepingStation],
    looks=[Exhausts],
)


def setup(app: Registry) -> None:
    line = "Drones, trails and armour."
    app.add_family(Family("escort", line, "family_escort", (70, 200, 110), (REARGUARD, ARMADA)))
    app.add_sound(
        "escort_shot", Tone("pulse", (2400, 900), 0.07, 0.08, start=0.03, fade=1.6, cutoff=6000)
    )
