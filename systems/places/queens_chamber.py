"""A hall of pillars and mirrors, before the Queen."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "queen's chamber",
    "All of her guard, in a hall of mirrors.",
    places.nave,
    FOLDER / "sky/queens_chamber.toml",
    pods=8,
    hatching=False,
    music="chamber",
    deck=2,
    natives=("locust", "midge", "antlion", "shielder", "mimic", "crystal"),
    terrain="mirrors",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
