"""Long ducts, with gales blowing through their shafts."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "engine ducts",
    "Currents carry you, but not your shots.",
    places.flues,
    FOLDER / "sky/engine_ducts.toml",
    pods=8,
    hatching=False,
    music="ducts",
    deck=0,
    natives=("locust", "leech", "mine", "spitter", "slug"),
    terrain="currents",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
