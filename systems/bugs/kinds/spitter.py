"""It hits a ship that flies straight, so it costs a turn."""

from components import Attack, Bug
from systems.content import Registry

BUG = Bug(
    "spitter",
    "spitter",
    [Attack(("spit",), every=1.8, waited=1.2)],
    health=2,
    worth=200,
    radius=5,
    home="wall",
    line="Shoots at where you will be.",
    counter="Turn once its aim is fixed.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
