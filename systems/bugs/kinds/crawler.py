"""It makes the walls unsafe to skim."""

from components import Attack, Bug, Crawl
from systems.content import Registry

BUG = Bug(
    "crawler",
    "crawler",
    [Crawl(20), Attack(("leap",), every=1.2, reach=95)],
    home="wall",
    line="Creeps along the walls, and leaps.",
    counter="Keep off the rock.",
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
