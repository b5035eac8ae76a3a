"""A drone rides above the ship. A turn sends it at the targets on the side that is turned to."""

from dataclasses import dataclass, field

import esper

from components import Gained, Position, Sprite, Turned, Upgrade, ticks
from resources.palette import YOURS
from resources.sound.tone import Tone
from systems.builds.drones import beside_ship, ease_to, owned, ship_place, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import nearest_auto_target, place_of
from systems.builds.turn_shots import way_along
from systems.combat.impacts import wound
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import Vector, length
from systems.parts.flashes import Pulsed
from systems.world import emit, find, the

NAME = "falcon"
STRIKES = (1, 2, 3)
DAMAGE = (2, 2, 3)
RANGE = 100
NEXT_RANGE = 60
SPEED = 220.0
COOLDOWN = ticks(0.8)
"""On its perch, between two flights."""
PERCH = (-10.0, 15.0)


@dataclass(slots=True)
class Falcon:
    target: int | None = field(default=None, compare=False)
    strikes: int = 0
    """How many it has left in this flight."""
    rest_ticks: int = 0


def hatch(gained: Gained) -> None:
    if gained.level == 1:
        spawn_owned(ship_place(), Falcon(), Sprite("falcon", fps=9))


def send(turn: Turned) -> None:
    side = way_along(turn.heading + turn.side * (2 - turn.angle))
    for _, falcon, at in owned(Falcon):
        if not (falcon.target or falcon.rest_ticks):
            falcon.target = nearest_auto_target(ship_place(), RANGE, side)
            falcon.strikes = by_level(NAME, STRIKES)
            if falcon.target:
                emit(Pulsed(at.x, at.y, 8, YOURS, "falcon"))


class Diving(esper.Processor):
    def process(self, dt: float) -> None:
        for _, falcon, at in owned(Falcon):
            if falcon.target is None:
                if _fly(at, beside_ship(*PERCH), SPEED * dt):
                    falcon.rest_ticks = max(0, falcon.rest_ticks - 1)
            elif not find(falcon.target, Position):
                falcon.target = nearest_auto_target((at.x, at.y), NEXT_RANGE)
            elif _fly(at, place_of(falcon.target), SPEED * dt):
                wound(falcon.target, by_level(NAME, DAMAGE))
                falcon.strikes, falcon.rest_ticks = falcon.strikes - 1, COOLDOWN
                falcon.target = (
                    nearest_auto_target((at.x, at.y), NEXT_RANGE) if falcon.strikes else None
                )


def _fly(at: Position, place: Vector, step: float) -> bool:
    """Whether it has arrived."""
    distance = length(place[0] - at.x, place[1] - at.y)
    ease_to(at, place, step / max(step, distance))
    return distance <= step


class Slipstream(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, falcon, at in owned(Falcon):
            if falcon.target:
                (x, y), dx, dy = frame.place(at), at.x - at.last_x, at.y - at.last_y
                frame.effects.draw(Shape.BOLT, x - dx * 6, y - dy * 6, 1.4, YOURS, dx * 4, dy * 4)


def setup(app: Registry) -> None:
    line = "A drone dives at bugs on the side that you turn to."
    cards = [f"A turn sends it at {STRIKES[0]} bug, for {DAMAGE[0]} damage."]
    cards += [f"It strikes {STRIKES[n]} times, for {DAMAGE[n]} damage." for n in (1, 2)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_falcon",
            {Gained: hatch, Turned: send},
            LEVELS,
            systems=[Diving],
            looks=[Slipstream],
            family="escort",
            price=55,
            cards=cards,
        )
    )
    app.add_sound(
        "falcon", Tone("saw", (2200, 3000, 1500), 0.2, 0.1, cutoff=5000, vibrato=(38, 0.7))
    )
