"""A turn also fires where the other turn would have."""

from components import HEADINGS, Turned, Upgrade
from systems.content import Registry
from systems.ship.spawning import fire


def fire_back(turn: Turned) -> None:
    fire(*HEADINGS[(turn.heading - 2 * turn.side) % len(HEADINGS)])


def setup(app: Registry) -> None:
    line = "Also shoot to the side you turn away from."
    app.add_upgrade(Upgrade("backhand", line, "up_backhand", {Turned: fire_back}))
