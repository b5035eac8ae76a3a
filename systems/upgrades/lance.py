"""A bullet lives on after it wounds."""

from components import Upgrade, Wounding
from systems.content import Registry


def pierce(wounding: Wounding) -> None:
    wounding.spent = False


def setup(app: Registry) -> None:
    line = "Shots pass through what they hit."
    app.add_upgrade(Upgrade("lance", line, "up_lance", {Wounding: pierce}))
