"""A bullet bounces off rock, and each bounce lets it live a little longer."""

from dataclasses import dataclass

import esper

from components import (
    Fired,
    HittingRock,
    Lifetime,
    Upgrade,
    ticks,
)
from systems.builds.levels import LEVELS, by_level
from systems.combat.striking import lose_aim
from systems.content import Registry
from systems.physics.bounce import bounce

NAME = "ricochet"
BOUNCES = (2, 4, 6)
EXTRA_LIFE = (ticks(0.15), ticks(0.2), ticks(0.25))


@dataclass(slots=True)
class Rebounds:
    """The bounces that a bullet has left."""

    left: int


def make_bouncy(fired: Fired) -> None:
    esper.add_component(fired.bullet, Rebounds(by_level(NAME, BOUNCES)))


def rebound(hitting: HittingRock) -> None:
    rebounds = esper.try_component(hitting.bullet, Rebounds)
    if rebounds and rebounds.left:
        rebounds.left -= 1
        esper.component_for_entity(hitting.bullet, Lifetime).ticks += by_level(NAME, EXTRA_LIFE)
        bounce(hitting.bullet)
        lose_aim(hitting.bullet)
        hitting.cancel()


def setup(app: Registry) -> None:
    line = "Shots bounce off rock."
    cards = [f"Shots bounce off rock {count} times." for count in BOUNCES]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_ricochet",
            {Fired: make_bouncy, HittingRock: rebound},
            LEVELS,
            family="bank",
            price=40,
            cards=cards,
        )
    )
