"""A turn also fires 15 degrees to each side, half as far."""

import esper

from components import HEADINGS, Lifetime, Turned, Upgrade
from systems.content import Registry
from systems.geometry import rotated
from systems.ship.spawning import fire


def fire_sides(turn: Turned) -> None:
    for notches in (1, -1):
        if bullet := fire(*rotated(*HEADINGS[turn.heading], notches)):
            esper.component_for_entity(bullet, Lifetime).ticks //= 2


def setup(app: Registry) -> None:
    line = "Each turn adds two short shots."
    app.add_upgrade(Upgrade("trident", line, "up_trident", {Turned: fire_sides}))
