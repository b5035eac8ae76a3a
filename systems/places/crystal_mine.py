"""The crystal mine."""

from components import Sector
from resources import FOLDER
from resources.caves import recipes
from systems.content import Registry

PLACE = Sector(
    "crystal mine",
    "A shot off a mirror hits harder.",
    recipes.vaults,
    FOLDER / "sky/glacier.toml",
    pods=8,
    hatching=False,
    music="classic",
    deck=0,
    natives=("hatchling", "spitter", "crawler"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
