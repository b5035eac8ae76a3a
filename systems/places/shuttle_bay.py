"""The shuttle bay."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "shuttle bay",
    "A generator opens the door, and slows you down.",
    recipes.hangar,
    FOLDER / "sky/shuttle_bay.toml",
    pods=8,
    hatching=False,
    music="bay",
    deck=0,
    natives=("hatchling", "crawler"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
