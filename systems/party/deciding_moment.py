"""The crash that decides a round slows down as it happens, and a ring closes on it."""

import esper

from components import (
    HEADINGS,
    TICK_RATE,
    Cave,
    EggPod,
    Generator,
    Handling,
    Hitbox,
    Hull,
    Position,
    Seats,
    Velocity,
)
from components.party import Match, ShipOut
from components.terrain import Gate
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.party.closing import Closing, how_far_out
from systems.physics.contact import meet, sweep
from systems.seats import stats
from systems.terrain.geometry import crossing
from systems.world import find, the

SLOWEST, DURING_RACE = 0.3, 0.85
SLOW_TIME = 0.17
"""Seconds of the rules, before the crash and after it."""
RING_TIME, RING_RADIUS = 0.25, 46


class DecidingMoment(esper.Processor):
    def __init__(self) -> None:
        self.last_out: ShipOut | None = None

    def process(self, dt: float) -> None:
        frame, match, flying = the(Frame), the(Match), the(Seats).flying
        self.last_out = next(reversed(frame.happened(ShipOut)), self.last_out)
        frame.slow_motion = 1.0
        if match.phase == "flying":
            if len(flying) == 1 + match.versus and any(map(is_about_to_crash, flying)):
                frame.slow_motion = SLOWEST
        elif match.phase == "over":
            since = match.ticks / TICK_RATE
            frame.slow_motion = SLOWEST if since < SLOW_TIME else DURING_RACE
            if match.versus and (out := self.last_out) and since < RING_TIME:
                left = 0.0 if frame.comfort.reduced_motion else 1 - since / RING_TIME
                radius = 16 + RING_RADIUS * left**2
                for more in (0, 1):
                    frame.world.ring(out.x, out.y, radius + more, seat_color(out.ship))


def is_about_to_crash(ship: int) -> bool:
    """Whether a crash is just ahead, and no one turn would miss it. A near miss is not slowed."""
    velocity, handling = find(ship, Velocity), find(ship, Handling)
    hull, at = esper.component_for_entity(ship, Hull), esper.component_for_entity(ship, Position)
    if not (velocity and handling) or handling.rock_cost is not None:
        return False
    if hull.points > 1 or hull.safe_ticks:
        return False
    ahead, radius = complex(velocity.x, velocity.y) * SLOW_TIME, stats(ship).ship_radius
    turned = 2 * complex(*HEADINGS[1])
    moves = (ahead, False), (ahead * turned, True), (ahead * turned.conjugate(), True)
    return all(_crashes(at, move, radius, flips) for move, flips in moves)


def _crashes(at: Position, move: complex, radius: float, flips_gates: bool) -> bool:
    """Into rock, a shut gate, a generator or a pod, or under the closing walls."""
    path, end = (at.x, at.y, move.real, move.imag), complex(at.x, at.y) + move
    if sweep(the(Cave), *path, radius) is not None:
        return True
    for _, (gate, centre) in esper.get_components(Gate, Position):
        if gate.shut != flips_gates and crossing(gate, centre, *path) is not None:
            return True
    for kind in (Generator, EggPod):
        for _, (_, body, there) in esper.get_components(kind, Hitbox, Position):
            if meet(at.x - there.x, at.y - there.y, *path[2:], radius + body.radius) is not None:
                return True
    return any(
        0 < walls.warning_ticks <= SLOW_TIME * TICK_RATE
        and how_far_out(the(Cave), end.real, end.imag) >= walls.limit
        for _, walls in esper.get_component(Closing)
    )
