"""The engine ducts."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "engine ducts",
    "Armour faces forward.",
    recipes.ducts,
    FOLDER / "sky/engine_ducts.toml",
    pods=8,
    hatching=False,
    music="ducts",
    deck=0,
    natives=("beetle", "mine", "spitter"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
