"""Square rooms, with gates in their doorways."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "brig",
    "Every turn flips the gates.",
    places.wards,
    FOLDER / "sky/brig.toml",
    pods=8,
    hatching=False,
    music="brig",
    deck=1,
    natives=("mite", "locust", "sentry", "shielder", "mantis", "weaver"),
    terrain="gates",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
