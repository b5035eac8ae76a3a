"""The brig."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "brig",
    "Every turn flips the gates.",
    recipes.ducts,
    FOLDER / "sky/abyss.toml",
    pods=8,
    hatching=False,
    music="warrens",
    deck=1,
    natives=("hatchling", "beetle", "weaver"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
