"""A spin leaves a whirlpool on the inside of the turn, which grinds bugs and swallows spit."""

from dataclasses import dataclass

import esper

from components import Lifetime, Upgrade, ticks
from systems.builds.drawing import draw_whirl
from systems.builds.drones import owned, ship_place, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.turn_shots import LILAC
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.geometry import along
from systems.parts.maneuvers import Spun
from systems.parts.spit_stopping import StopsSpit
from systems.physics.despawning import despawn
from systems.physics.queries import short_of_rock

NAME = "eddy"
RADIUS = (18, 23, 28)
LIFE = (1.5, 2.0, 2.5)
OFFSET = 26.0
MOST = 3
COOLDOWN = ticks(0.5)
EVERY = 6
SHRINKING = ticks(0.25)


@dataclass(slots=True)
class Eddy:
    side: int
    radius: float


def stir(spun: Spun) -> None:
    turn, start, radius = spun.turn, ship_place(), by_level(NAME, RADIUS)
    for old, _, _ in owned(Eddy)[: 1 - MOST]:
        despawn(old)
    place = short_of_rock(start, along(start, turn.heading + turn.side, OFFSET))
    life = Lifetime(ticks(by_level(NAME, LIFE)))
    spawn_owned(place, Eddy(turn.side, radius), life, StopsSpit(radius))


class Grinding(esper.Processor):
    needs = Eddy

    def process(self, dt: float) -> None:
        for entity, eddy, at in owned(Eddy):
            if esper.component_for_entity(entity, Lifetime).ticks % EVERY == 0:
                wound_on_contact(vulnerable_near(at.x, at.y, eddy.radius), 1, COOLDOWN)


class Whirlpools(esper.Processor):
    needs = Eddy

    def process(self, dt: float) -> None:
        for entity, eddy, at in owned(Eddy):
            life = esper.component_for_entity(entity, Lifetime)
            radius = eddy.radius * min(1.0, life.ticks / SHRINKING)
            draw_whirl(complex(at.x, at.y), radius, eddy.side, LILAC, 0.4)


def setup(app: Registry) -> None:
    cards = [
        f"1 damage each {COOLDOWN / ticks(1):g} s in {radius} px, for {life:g} s."
        for radius, life in zip(RADIUS, LIFE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A spin leaves a whirlpool that grinds bugs and eats spit.",
            "up_eddy",
            {Spun: stir},
            LEVELS,
            systems=[Grinding],
            looks=[Whirlpools],
            family="spin",
            price=50,
            cards=cards,
        )
    )
