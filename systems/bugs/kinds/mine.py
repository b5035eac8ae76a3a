"""It makes a stray shot matter, for good or ill."""

from components import Bug, Mine, Velocity
from systems.content import Registry

BUG = Bug(
    "mine",
    "mine",
    [Mine(30), Velocity(4, 3)],
    worth=100,
    pack=3,
    line="Goes off when shot or passed, and sets off its neighbours.",
    counter="Light it from afar, beside other bugs.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
