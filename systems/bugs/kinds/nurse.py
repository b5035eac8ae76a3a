"""It makes more work the longer it is left."""

from components import Attack, Bug, Chase
from systems.content import Registry

BUG = Bug(
    "nurse",
    "nurse",
    [Chase(22, distance=90), Attack(("lay",), every=2.5, waited=2.0)],
    health=3,
    worth=400,
    radius=6,
    line="Runs away, and lays pods.",
    counter="Hunt it first.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
