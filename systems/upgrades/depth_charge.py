"""The ship drops bombs, which go off when a target comes near."""

from dataclasses import dataclass

import esper

from components import (
    Gained,
    Lifetime,
    Owner,
    Position,
    Progress,
    Sprite,
    Turned,
    Upgrade,
    ticks,
)
from systems.builds.drones import owned
from systems.builds.levels import LEVELS, by_level
from systems.combat.impacts import blast
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.physics.despawning import despawn
from systems.seats import current_ship, ship_position
from systems.world import find_or_add, the

NAME = "depth charge"
EVERY = (5, 4, 3)
LIFE = ticks(6)
TRIGGER = 22.0
RADIUS = (30, 36, 42)
DAMAGE = (2, 3, 4)


@dataclass(slots=True)
class TurnCount:
    """It starts at the run's count of turns, and then counts only this ship's."""

    turns: int


@dataclass(slots=True)
class Bomb:
    """Marks an entity as a bomb."""


def start_counting(gained: Gained) -> None:
    esper.add_component(current_ship(), TurnCount(the(Progress).turns))


def drop_bomb(turn: Turned) -> None:
    count = find_or_add(turn.ship, TurnCount(0))
    count.turns += 1
    if count.turns % by_level(NAME, EVERY) == 0:
        at = ship_position()
        esper.create_entity(
            Bomb(), Owner(turn.ship), Position(at.x, at.y), Lifetime(LIFE), Sprite("bomb", fps=2)
        )


class Detonating(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, _, at in owned(Bomb):
            if vulnerable_near(at.x, at.y, TRIGGER):
                despawn(entity)
                blast(at.x, at.y, by_level(NAME, RADIUS), by_level(NAME, DAMAGE))


def setup(app: Registry) -> None:
    line = "Every few turns leave a bomb."
    cards = [
        f"A bomb each {EVERY[n]} turns: {DAMAGE[n]} damage within {RADIUS[n]}"
        for n in range(LEVELS)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_depth_charge",
            {Gained: start_counting, Turned: drop_bomb},
            LEVELS,
            systems=[Detonating],
            family="blast",
            price=35,
            cards=cards,
        )
    )
