"""Round cells, plugged with eggshell. Its pods hatch if the ship lingers."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "hatchery",
    "Shoot cracked rock: its shards kill.",
    places.combs,
    FOLDER / "sky/hatchery.toml",
    pods=8,
    hatching=True,
    music="hatchery",
    deck=0,
    natives=("midge", "mite", "hatchling", "nurse", "slug", "spitter"),
    terrain="brittle rock",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
