"""A jagged cavern, hung with mirrors."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "crystal mine",
    "A shot off a mirror hits harder.",
    places.geode,
    FOLDER / "sky/crystal_mine.toml",
    pods=8,
    hatching=False,
    music="mine",
    deck=0,
    natives=("mite", "midge", "crystal", "crawler", "beetle", "spitter"),
    terrain="mirrors",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
