"""Rock is no cover from it, and its tunnels are new ways to fly."""

from components import Attack, Bug, Burrow, Chase
from systems.content import Registry

BUG = Bug(
    "burrower",
    "burrower",
    [Chase(24), Burrow(7), Attack(("charge",), every=3.0, reach=90, waited=2.0)],
    health=3,
    worth=350,
    radius=6,
    home="wall",
    line="Eats through rock, and charges.",
    counter="Use its tunnels.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
