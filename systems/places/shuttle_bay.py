"""Where the raid begins: open, with no terrain."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "shuttle bay",
    "Bugs pay scrap. A generator opens the door.",
    places.docks,
    FOLDER / "sky/shuttle_bay.toml",
    pods=8,
    hatching=False,
    music="bay",
    deck=0,
    natives=("mite", "hatchling", "crawler", "spitter"),
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
