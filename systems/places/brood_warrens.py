"""The brood warrens."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "brood warrens",
    "Left, right cuts a web.",
    recipes.warrens,
    FOLDER / "sky/brood_warrens.toml",
    pods=8,
    hatching=False,
    music="warrens",
    deck=1,
    natives=("weaver", "burrower", "crawler"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
