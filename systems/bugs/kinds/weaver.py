"""Only the shot straight ahead will do against its web."""

from components import Attack, Bug, Chase
from systems.content import Registry

BUG = Bug(
    "weaver",
    "weaver",
    [Chase(26, distance=75), Attack(("web",), every=3.0, waited=2.5)],
    health=2,
    worth=250,
    radius=5,
    line="Strings a web across your path.",
    counter="Left-right: cutting one knot brings the web down.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
