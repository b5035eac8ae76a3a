"""No chain of shots is endless: an upgrade adds to a chain once, and a chain has two links at most.

A link is a shot that the hit of another has set off. One that a kill sets off begins a new chain,
since the targets run out. The rule holds for bonuses, and the upgrades that have a family.
"""

from dataclasses import dataclass

import esper

from components import Catalogue, Fired, Firing, Seats
from systems.content import Registry
from systems.world import the

MOST_LINKS = 2


@dataclass(frozen=True, slots=True)
class Links:
    """The upgrades that added this shot and those that led to it, in order."""

    sources: tuple[str, ...]


def end_chain(firing: Firing) -> None:
    *before, source = _links() or ("",)
    if source in before or len(before) >= MOST_LINKS:
        firing.cancel()


def note_links(fired: Fired) -> None:
    if (links := _links()) and esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Links(links))


def _links() -> tuple[str, ...]:
    """The links of a shot that is being fired just now."""
    seats = the(Seats)
    if seats.landing is None or not _is_bound(seats.source):
        return ()
    before = esper.try_component(seats.landing, Links)
    return (*(before.sources if before else ()), seats.source)


def _is_bound(source: str) -> bool:
    rows = the(Catalogue)
    return source in rows.bonuses or (
        source in rows.upgrades and bool(rows.upgrades[source].family)
    )


def setup(app: Registry) -> None:
    app.on(Firing, end_chain)
    app.on(Fired, note_links)
