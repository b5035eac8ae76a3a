"""Bullets live longer."""

from components import Boost, Upgrade
from systems.content import Registry


def setup(app: Registry) -> None:
    line = "Shots fly half as far again."
    app.add_upgrade(
        Upgrade("long barrel", line, "up_long_barrel", boosts=[Boost("bullet_life", 1.5)])
    )
