"""An open yard, crossed by rails."""

from components import Sector
from resources import FOLDER
from resources.caves import places
from systems.content import Registry

PLACE = Sector(
    "freight yard",
    "A rail turns you for free.",
    places.sidings,
    FOLDER / "sky/freight_yard.toml",
    pods=8,
    hatching=False,
    music="yard",
    deck=0,
    natives=("locust", "mite", "sentry", "beetle", "mantis"),
    terrain="rails",
)


def setup(app: Registry) -> None:
    app.add_sector(PLACE)
