"""It dies into two of its kind, to either side of the shot's line: kill it from afar."""

from dataclasses import dataclass
from math import sin

import esper

from components import Creature, Destroyed, Health, Hitbox, Position, Trait
from resources.palette import PINK
from resources.sound.tone import Tone
from systems.bugs.fodder import has_room
from systems.bugs.spawn import spawn_bug
from systems.bugs.stragglers import FromWave
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector, heading_of
from systems.parts.elites import HORN
from systems.parts.formations import places_round
from systems.physics.queries import is_rock
from systems.seats import nearest_ship, ship_position
from systems.world import the

HALVES = 2
APART = 8.0
"""From its edge to each half's centre."""
WAYS = ((0, 1), (0, -1), (1, 1), (1, -1), (1, 0), (2, 0), (-1, 1), (-1, -1), (-1, 0))
"""Where a half may go, best first: away from the ship, and to the left."""
CALL = Tone("pulse", (523.3, 523.3, 784, 392), 0.4, 0.14, 0.2, steps=True, detune=0.5, cutoff=3500)


@dataclass(slots=True)
class Splits:
    """When it is destroyed, two ordinary bugs take its place."""


def split(kill: Destroyed) -> None:
    if not esper.has_components(kill.entity, Splits, Creature):
        return
    worth = None if esper.component_for_entity(kill.entity, Health).worth else 0
    for x, y in _places(kill)[:HALVES]:
        half = spawn_bug(kill.kind, x, y, worth)
        esper.component_for_entity(half, Health).points = 1
        esper.add_component(half, FromWave())


def _places(kill: Destroyed) -> list[Vector]:
    radius = esper.component_for_entity(kill.entity, Hitbox).radius
    ship = ship_position(nearest_ship(Position(kill.x, kill.y)))
    away, out = heading_of(kill.x - ship.x, kill.y - ship.y), radius + APART
    places = places_round(kill.x, kill.y, away, [(x * out, y * out) for x, y in WAYS])
    return [place for place in places if has_room(place) and not is_rock(*place, radius)]


class Halves(esper.Processor):
    """It is drawn in two joined cells, with the halves that it will become inside them."""

    needs = Splits

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, (_, at, hitbox) in esper.get_components(Splits, Position, Hitbox):
            if figure := frame.figures.get(entity):
                (x, y), out = frame.place(at), hitbox.radius + 4 + sin(frame.motion_time * 4)
                for side in (-1, 1):
                    frame.world.picture(figure.picture, x + side * out, y, alpha=0.55)
                    frame.world.ring(x + side * out, y, hitbox.radius + 5, PINK)
                frame.world.sprite("badge_splitting", x, y - hitbox.radius - 12, tint=PINK)


def setup(app: Registry) -> None:
    line, counter = "Dies into two.", "Kill it from afar, with room to turn on both."
    app.add_trait(
        Trait(
            "splitting",
            line,
            counter,
            lambda bug: esper.add_component(bug, Splits()),
            "splits in two",
        )
    )
    app.add_system(Halves, before="Render", phase="frame")
    app.on(Destroyed, split)
    app.add_sound("elite_splitting", HORN, CALL)
