"""The warp core."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "warp core",
    "Portals take ships and shots.",
    recipes.cells,
    FOLDER / "sky/abyss.toml",
    pods=8,
    hatching=False,
    music="ducts",
    deck=1,
    natives=("hatchling", "mine", "nurse"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
