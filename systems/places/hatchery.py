"""The hatchery."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "hatchery",
    "Pods hatch if you linger.",
    recipes.cells,
    FOLDER / "sky/hatchery.toml",
    pods=8,
    hatching=True,
    music="hatchery",
    deck=0,
    natives=("hatchling", "spitter", "nurse"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
