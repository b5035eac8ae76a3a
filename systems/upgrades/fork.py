"""A bullet's first hit fires two more, 45 degrees to each side. Those do not split again."""

import esper

from components import Bullet, Upgrade, Velocity, Wounding
from systems.content import Registry
from systems.geometry import rotated, scaled
from systems.ship.spawning import fire
from systems.world import find


def split(wounding: Wounding) -> None:
    bullet, velocity = find(wounding.bullet, Bullet), find(wounding.bullet, Velocity)
    if bullet and velocity and not bullet.struck:
        for notches in (3, -3):
            way = rotated(*scaled(velocity.x, velocity.y), notches)
            if half := fire(*way, start=(wounding.x, wounding.y)):
                esper.component_for_entity(half, Bullet).struck = (wounding.target,)


def setup(app: Registry) -> None:
    line = "A shot that hits splits in two."
    app.add_upgrade(Upgrade("fork", line, "up_fork", {Wounding: split}))
