"""After her death the purge chases the ship down the tunnel, which bursts ahead of it."""

from dataclasses import dataclass

import esper

from components import (
    DT,
    TILE,
    Bulkhead,
    Danger,
    Destroyed,
    Position,
    Progress,
    Stage,
    ticks,
)
from systems.bosses.body import paced
from systems.bosses.fights.queen.hall import AIRLOCK
from systems.bosses.fights.queen.state import Queen, ship_after
from systems.bugs.fodder import spawn_formation
from systems.jobs.escape import spawn_purge
from systems.parts.dangers import spawn_danger
from systems.physics.queries import is_rock
from systems.seats import flying_positions
from systems.world import find, the

BLAST_EVERY, BROOD_EVERY = 0.55, 2.2
BLAST_WARNING, BLAST_TICKS, BLAST_RADIUS = ticks(1.1), ticks(0.6), 18.0
BROOD_AHEAD = 130.0
WEST = 4


@dataclass(slots=True)
class LastFlight:
    airlock: float
    """Its x."""
    ticks: int = 0


def begin_last_flight(kill: Destroyed) -> None:
    """A stage that has a Bulkhead is cleared only beyond it. Only her own hall has a tunnel."""
    queen = find(kill.entity, Queen)
    if queen and esper.get_component(Stage) and not esper.get_component(Bulkhead):
        x, y = queen.home[0] + AIRLOCK, queen.home[1]
        if not is_rock(x, y):
            esper.create_entity(Bulkhead(0, ()), Position(x, y))
            spawn_purge(x, LastFlight(x))


class Collapsing(esper.Processor):
    needs = LastFlight

    def process(self, dt: float) -> None:
        flight = the(LastFlight)
        flight.ticks += 1
        if the(Stage).cleared_ticks is not None:
            the(Stage).goal = ""
        if the(Progress).outcome != "running":
            return
        first = max(flying_positions(), key=lambda at: at.x)
        if flight.ticks % paced(BLAST_EVERY) == 0:
            x, y = ship_after(first, (BLAST_WARNING + BLAST_TICKS / 3) * DT)
            if x < flight.airlock - 6 * TILE and not is_rock(x, y):
                blast = Danger(
                    BLAST_RADIUS,
                    warning_ticks=BLAST_WARNING,
                    active_ticks=BLAST_TICKS,
                    cause="the breaking hive",
                )
                spawn_danger(x, y, blast)
        if flight.ticks % paced(BROOD_EVERY) == 0 and first.x + 2 * BROOD_AHEAD < flight.airlock:
            spawn_formation("mite", first.x + BROOD_AHEAD, first.y, WEST, worth=0)
