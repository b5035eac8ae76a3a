"""It follows where you cannot shoot."""

from components import Bug, Chase
from systems.content import Registry

BUG = Bug(
    "hatchling",
    "hatchling",
    [Chase(34)],
    radius=3.5,
    worth=100,
    pack=2,
    line="Follows you, more slowly than you fly.",
    counter="Loop round on it.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
