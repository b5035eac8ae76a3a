"""The crash that decides a round slows down as it happens, and a ring closes on it."""

import esper

from components import HEADINGS, TICK_RATE, Cave, Handling, Hull, Position, Seats, Velocity
from components.party import Match, ShipOut
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.physics.contact import sweep
from systems.seats import stats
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
    """Whether rock is just ahead, and no one turn would miss it. A near miss is not slowed."""
    velocity, handling = find(ship, Velocity), find(ship, Handling)
    hull, at = esper.component_for_entity(ship, Hull), esper.component_for_entity(ship, Position)
    if not (velocity and handling) or handling.rock_cost is not None:
        return False
    if hull.points > 1 or hull.safe_ticks:
        return False
    ahead, radius = complex(velocity.x, velocity.y) * SLOW_TIME, stats(ship).ship_radius
    turned = 2 * complex(*HEADINGS[1])
    ways = ahead, ahead * turned, ahead * turned.conjugate()
    return all(sweep(the(Cave), at.x, at.y, w.real, w.imag, radius) is not None for w in ways)
