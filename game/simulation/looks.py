"""The art, the sky and the sounds of a run, put together from those of its mods."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from components import Sector
from game.mods.declared import Declared
from resources.pictures import Art, forget_large_sprites
from resources.scenery import Scenery, last_scenery
from resources.sound.bank import combined
from systems import Frame


def new_frame(members: list[Declared], sector: Sector | None) -> Frame:
    forget_large_sprites()
    frame = Frame(Art(), _scenery(members, sector))
    refresh_frame(frame, members, sector)
    return frame


def refresh_frame(frame: Frame, members: list[Declared], sector: Sector | None) -> None:
    frame.scenery = _scenery(members, sector)
    frame.bank = combined(member.bank for member in members)
    frame.art.clear()
    for member in members:
        frame.art.update(member.sprites)


def star_direction(members: list[Declared]) -> tuple[float, float]:
    x, y = _last_set(members, "star_direction")
    return x, y


def _scenery(members: list[Declared], sector: Sector | None) -> Scenery:
    """A mod's own wins over a sector's, and that over the game's."""
    scenery: Scenery = _last_set(members, "scenery")
    if sector and sector.scenery and scenery is members[0].scenery:
        scenery = last_scenery(Path(sector.scenery))
    layers = _last_set(members, "layers")
    return replace(scenery, layers=tuple(layers)) if layers else scenery


def _last_set(members: list[Declared], field: str) -> Any:
    """What the last mod to set a field set it to."""
    return next(filter(None, (getattr(member, field) for member in reversed(members))), None)
