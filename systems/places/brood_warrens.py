"""Winding ways, where the short one is walled up."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "brood warrens",
    "The short way must be shot open.",
    places.burrows,
    FOLDER / "sky/brood_warrens.toml",
    pods=8,
    hatching=False,
    music="warrens",
    deck=1,
    natives=("mite", "midge", "weaver", "burrower", "flea", "mantis"),
    terrain="brittle rock",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
