"""The freight yard."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "freight yard",
    "A rail turns you for free.",
    recipes.hangar,
    FOLDER / "sky/dusk.toml",
    pods=8,
    hatching=False,
    music="bay",
    deck=0,
    natives=("hatchling", "beetle", "mine"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
