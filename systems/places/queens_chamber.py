"""The queen's chamber."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "queen's chamber",
    "All of her guard at once.",
    recipes.vaults,
    FOLDER / "sky/queens_chamber.toml",
    pods=8,
    hatching=False,
    music="chamber",
    deck=2,
    natives=("beetle", "weaver", "nurse"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
