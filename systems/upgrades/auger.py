"""A bullet opens the rock where it dies."""

import esper

from components import HittingRock, Upgrade, Velocity
from systems.content import Registry
from systems.geometry import scaled
from systems.physics.rock import carve

DEPTH = 3
RADIUS = 9


def dig(hitting: HittingRock) -> None:
    velocity = esper.component_for_entity(hitting.bullet, Velocity)
    dx, dy = scaled(velocity.x, velocity.y, DEPTH)
    carve(hitting.x + dx, hitting.y + dy, RADIUS)


def setup(app: Registry) -> None:
    line = "Shots dig through rock."
    app.add_upgrade(Upgrade("auger", line, "up_auger", {HittingRock: dig}))
