"""Where a pilot makes for in a Party, and how it meddles once it is out."""

import esper
import numpy as np

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    TILE,
    BossFight,
    Cave,
    Crate,
    Creature,
    Generator,
    Position,
    Seats,
    Ship,
)
from components.party import Match, Meddler, ShipTarget
from game.pilot.chart import Chart, Floats, Ints
from game.pilot.dangers import Dangers
from game.pilot.firing_lines import firing_places
from game.pilot.goals import Goals
from game.pilot.openings import wounding_shots
from game.pilot.search import CRASH_COST, Plans, Search
from systems import current_ship, ship_position, stats, the
from systems.geometry import Vector, heading_of, length
from systems.party.closing import CORNER, Closing, how_far_out
from systems.raid.objectives import beacons, places_of
from systems.terrain.shots import trace_shot

TOO_FAST = 18.0
"""With so much added to its speed, it goes for a generator."""
CRATE_RANGE = 110.0
MARGIN = 0.06
"""It keeps this far inside the ring that is marked, as `how_far_out` measures."""
KNOCK_ROOM = 11.0
CRAMPED_COST, OUTSIDE_COST = 20.0, 8000.0
"""In pixels of route a second: of the square of the room that it lacks, and of being outside."""
REVIVE_HASTE = 3.0


class PartyGoals(Goals):
    def now(self, interval: int) -> list[Vector]:
        places = super().now(interval) if esper.get_component(BossFight) else []
        self._note_lingering()
        self.restless &= not the(Match).versus
        generators = sorted(entity for entity, _ in esper.get_component(Generator))
        fast = the(Ship).speed - stats().ship_speed > TOO_FAST
        self.spared, self.haste = [] if fast else generators, 1.0
        wrecks = esper.get_components(Meddler, Position)
        if cooled := [(at.x, at.y) for _, (wreck, at) in wrecks if wreck.cooling_ticks == 0]:
            self.haste = REVIVE_HASTE
            return cooled
        charged = list(filter(wounding_shots, generators)) if fast else []
        crates = [at for at in places_of(Crate) if _distance(at) < CRATE_RANGE]
        goals = _inside(firing_places(charged)) or _inside(beacons()) or _inside(crates)
        return goals or places or _hunting_places()


class PartySearch(Search):
    """Any ship's turn flips the gates, so it counts on none being open."""

    def _fly(self, plans: Plans, side: Ints, time: float, weight: float) -> Floats:
        if self.terrain.gates:
            vx, vy = self.terrain.velocity(plans.x, plans.y, plans.heading, self.speed)
            leg = plans.x, plans.y, vx * self.leg_time, vy * self.leg_time
            plans.cost += CRASH_COST * weight * self.terrain.meets_gate(*leg, plans.turns + 1)
        outlook = super()._fly(plans, side, time, weight)
        # In haste each leg counts, or it would always plan to arrive a second from now.
        delay = (self.goals.haste - 1) * self.leg_time * self.chart.route(plans.x, plans.y)
        plans.cost += delay
        return np.asarray(outlook + delay)


class DogfightSearch(PartySearch):
    """It keeps out of the cells that are marked to fill, and leaves room for a knock."""

    def __init__(self, chart: Chart, goals: Goals, dangers: Dangers, interval: int) -> None:
        super().__init__(chart, goals, dangers, interval)
        self.rock_cost = None  # After a knock, rock wrecks even a ship that it would bounce.

    def _fly(self, plans: Plans, side: Ints, time: float, weight: float) -> Floats:
        outlook, closing, cave = super()._fly(plans, side, time, weight), the(Closing), the(Cave)
        cramped = np.maximum(KNOCK_ROOM - self.chart.clearance(plans.x, plans.y), 0)
        cost = CRAMPED_COST * cramped * cramped
        if closing.marked:
            across = np.abs(plans.x * (2 / (cave.width * TILE)) - 1)
            up = np.abs(plans.y * (2 / (cave.height * TILE)) - 1)
            out = np.maximum(np.maximum(across, up), (across + up) / CORNER)
            cost += OUTSIDE_COST * np.maximum(out + MARGIN - closing.limit, 0)
        cost *= weight * self.leg_time
        plans.cost += cost
        return np.asarray(outlook + cost)


def _distance(place: Vector) -> float:
    at = ship_position()
    return length(place[0] - at.x, place[1] - at.y)


def _inside(places: list[Vector]) -> list[Vector]:
    limit = min((closing.limit for _, closing in esper.get_component(Closing)), default=1.0)
    return [place for place in places if how_far_out(the(Cave), *place) < limit - MARGIN]


def _prey() -> list[int]:
    """The other ships in a dogfight, and the bugs in a swarm. The nearest is first."""
    rows = esper.get_components(Position, ShipTarget if the(Match).versus else Creature)
    others = [(_distance((at.x, at.y)), one) for one, (at, _) in rows if at is not ship_position()]
    return [entity for _, entity in sorted(others)]


def _hunting_places() -> list[Vector]:
    cave = the(Cave)
    middle = cave.width * TILE / 2, cave.height * TILE / 2
    return _inside(firing_places(_prey()[:1])) or [middle]


def meddling_turn() -> int:
    """A wreck fires if its aim line shows a hit. Until then it turns to where it is wanted."""
    heading, at = the(Ship).heading, ship_position()
    if not esper.component_for_entity(current_ship(), Meddler).reload_ticks:
        prey = _prey()
        for side in (LEFT, RIGHT):
            if trace_shot(at.x, at.y, (heading + side) % len(HEADINGS)).target in prey:
                return side
        if the(Match).versus:
            return 0
    there = min(
        (ship_position(ship) for ship in the(Seats).flying),
        key=lambda place: _distance((place.x, place.y)),
    )
    steps = (heading_of(there.x - at.x, there.y - at.y) - heading) % len(HEADINGS)
    return (
        0 if steps in (0, 1, len(HEADINGS) - 1) else LEFT if steps <= len(HEADINGS) // 2 else RIGHT
    )
