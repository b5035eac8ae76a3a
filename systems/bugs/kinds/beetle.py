"""The shot straight ahead is no use against it."""

from components import Armour, Bug
from systems.content import Registry

BUG = Bug(
    "beetle",
    "beetle",
    [Armour(24, turn_time=0.8)],
    worth=300,
    radius=6,
    line="Turns its armour to face you.",
    counter="Shoot its side or its back.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
