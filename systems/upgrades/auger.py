"""A bullet opens the rock where it dies."""

import esper

from components import HittingRock, Upgrade, Velocity
from systems.builds.levels import LEVELS, by_level
from systems.builds.wounding import burst
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.geometry import scaled
from systems.physics.rock import carve

NAME = "auger"
DEPTH = 3
RADIUS = 9
CHIPS = (0, 24, 36)
"""How far from the hole they wound."""


def dig(hitting: HittingRock) -> None:
    velocity = esper.component_for_entity(hitting.bullet, Velocity)
    dx, dy = scaled(velocity.x, velocity.y, DEPTH)
    carve(hitting.x + dx, hitting.y + dy, RADIUS)
    reach = by_level(NAME, CHIPS)
    if reach and vulnerable_near(hitting.x, hitting.y, reach):
        burst(hitting.x, hitting.y, reach)


def setup(app: Registry) -> None:
    line = "Shots dig through rock."
    cards = [f"Shots dig holes {2 * RADIUS} wide in rock."]
    cards += [f"Chips wound all within {reach} of a hole." for reach in CHIPS[1:]]
    app.add_upgrade(
        Upgrade(
            NAME, line, "up_auger", {HittingRock: dig}, LEVELS, family="bank", price=35, cards=cards
        )
    )
