"""A start record may name its stage, its ships and their upgrades as a person would type them."""

from collections.abc import Collection

from msgspec.structs import replace

from components import Catalogue
from game.names import plain_name
from game.start import Start
from game.suggest import nearest


class UnknownNameError(ValueError):
    """Says which name, and the nearest right one."""


class MissingNameError(UnknownNameError):
    """The name may be that of something in a mod that has failed."""


def spelled_rightly(start: Start, catalogue: Catalogue) -> Start:
    ships = [
        replace(
            ship,
            kind=_row_name(ship.kind, "ship", catalogue.ships),
            upgrades=tuple(_row_name(one, "upgrade", catalogue.upgrades) for one in ship.upgrades),
        )
        for ship in start.ships
    ]
    stage = start.stage_name and _row_name(start.stage_name, "stage", catalogue.sectors)
    return replace(start, stage_name=stage, ships=tuple(ships))


def _row_name(typed: str, kind: str, known: Collection[str]) -> str:
    if typed in known:
        return typed
    for name in known:
        if _bare(name) == _bare(typed):
            return name
    raise UnknownNameError(
        f"there is no {kind} {typed[:60]!r}: {nearest(typed[:60].lower(), known)}"
    )


def _bare(name: str) -> str:
    """Without letter case, apostrophes or a first "the"."""
    return plain_name(name.replace("'", "").replace("\u2019", "")).removeprefix("the_")
