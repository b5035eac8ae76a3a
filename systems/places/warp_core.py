"""Round chambers, where space is folded."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "warp core",
    "Portals take ships and shots.",
    places.reactors,
    FOLDER / "sky/warp_core.toml",
    pods=8,
    hatching=False,
    music="core",
    deck=1,
    natives=("midge", "locust", "mimic", "flea", "mine", "antlion"),
    terrain="portals",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
