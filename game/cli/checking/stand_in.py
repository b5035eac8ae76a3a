"""A mod of the check's own, loaded last. It keeps things alive until they have been seen."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from components import Crashing, Hull, Wounding
from game.mods.app import App
from game.mods.mod import Mod
from systems import find, stats
from systems.places.shuttle_bay import PLACE

STAGE = "proving ground"
"""It has the job or the terrain that the settings name, which may be on no stage yet."""


class Mortal:
    """Marks a ship that may now be wrecked."""


class Spared:
    """Marks a target that takes no wound."""


class StandIn(Mod):
    def read(self, path: Path) -> bytes:
        """A bundle has no source files."""
        return f"from {__name__} import setup".encode()


def stand_in(settings: Mapping[str, str]) -> Mod:
    return StandIn("mods check", Path(__file__), settings=settings)


def mend_for_last_hit(crash: Crashing) -> None:
    hull = find(crash.ship, Hull)
    if hull and crash.damage >= hull.points and not find(crash.ship, Mortal):
        crash.cancel()
        hull.points = max(hull.points, stats(crash.ship).hull)


def spare(wounding: Wounding) -> None:
    if find(wounding.target, Spared):
        wounding.cancel()


def setup(app: App) -> None:
    app.on(Crashing, mend_for_last_hit)
    app.on(Wounding, spare)
    job, terrain = app.setting("job", ""), app.setting("terrain", "")
    if job or terrain:
        stage = replace(PLACE, name=STAGE, job=job or "sabotage", terrain=terrain or None)
        app.add_sector(stage, after=PLACE.name)
