"""A bullet's first hit fires more, at first 45 degrees to each side. Those do not split again."""

import esper

from components import Bullet, Upgrade, Velocity, Wounding
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import fire_painted
from systems.builds.turn_shots import ZIGZAG_SHOT
from systems.content import Registry
from systems.geometry import rotated, scaled
from systems.world import find

NAME = "fork"
PRONGS = ((3, -3), (3, -3, 0), (3, -3, 0, 6, -6))
"""In steps of 15 degrees."""


def split(wounding: Wounding) -> None:
    bullet, velocity = find(wounding.bullet, Bullet), find(wounding.bullet, Velocity)
    if bullet and velocity and not bullet.struck:
        for notches in by_level(NAME, PRONGS):
            way = rotated(*scaled(velocity.x, velocity.y), notches)
            if prong := fire_painted(way, ZIGZAG_SHOT, (wounding.x, wounding.y)):
                esper.component_for_entity(prong, Bullet).struck = (wounding.target,)


def setup(app: Registry) -> None:
    cards = [f"A shot that hits splits in {len(prongs)}." for prongs in PRONGS]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A shot that hits splits in two.",
            "up_fork",
            {Wounding: split},
            LEVELS,
            family="zigzag",
            price=45,
            cards=cards,
        )
    )
