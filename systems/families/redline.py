"""Speed and heat."""

from math import sin

import esper

from components import HEADINGS, Family, Fired, Ship, Upgrade
from resources.palette import YELLOW
from systems.builds.drawing import draw_beam, draw_bolt, ship_centre, ship_way
from systems.builds.drones import ship_place
from systems.builds.redline import FAST, FIRE, is_fast
from systems.builds.shots import Tracer, add_damage, paint
from systems.builds.wounding import cut_along
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import current_ship, stats
from systems.world import the

HOT_DAMAGE = 1
HOT = Tracer(FIRE, tail=1.3)
LEAST_SPAN, MOST_SPAN = 22.0, 42.0
"""Of one wing."""
SPAN_PER_SPEED = 0.5
WING_REACH = 7.0
WING_DAMAGE = 2
FEATHERS = 6
SWING_RATE = 22.0
"""How fast the drawn wings take up a new heading, per second."""


def heat_shot(fired: Fired) -> None:
    if is_fast():
        add_damage(fired.bullet, HOT_DAMAGE)
        paint(fired.bullet, HOT)


def wing_span() -> float:
    added = max(0.0, the(Ship).speed - stats().ship_speed)
    return min(MOST_SPAN, LEAST_SPAN + added * SPAN_PER_SPEED)


class Scorching(esper.Processor):
    def process(self, dt: float) -> None:
        (x, y), (dx, dy), span = ship_place(), HEADINGS[the(Ship).heading], wing_span()
        cut_along(
            (x - dy * span, y + dx * span), (x + dy * span, y - dx * span), WING_REACH, WING_DAMAGE
        )


class Wings(esper.Processor):
    """Each is an edge of fire with feathers that trail from it. What is under them shows."""

    def __init__(self) -> None:
        self.facing: dict[int, complex] = {}

    def process(self, dt: float) -> None:
        frame, span, heading = the(Frame), wing_span(), ship_way()
        ahead = self.facing.get(current_ship(), heading)
        ahead += (heading - ahead) * min(1.0, SWING_RATE * dt)
        self.facing[current_ship()] = ahead
        centre = ship_centre()
        frame.lights.glow(centre.real, centre.imag, span + 30, FIRE, 0.5)
        for side in (1j, -1j):
            root = centre + ahead * (side * 6 - 2)
            for number in range(1, FEATHERS + 1):
                share = number / FEATHERS
                joint = centre + ahead * (
                    side * (6 + (span - 6) * share) + 7 * sin(share * 2.6) - 2
                )
                flicker = 1 + 0.15 * sin(frame.motion_time * 14 - number * 1.3)
                feather = ahead * (side * share * 0.6 - 1) * (7 + 11 * share) * flicker
                draw_bolt(joint + feather, joint, 1.2, FIRE)
                draw_beam(root, joint, 1.1 - 0.5 * share, YELLOW)
                root = joint


HOT_SHOTS = Upgrade(
    "hot shots",
    f"From speed {FAST}, shots do +{HOT_DAMAGE} damage.",
    "up_hot_shots",
    {Fired: heat_shot},
)
PHOENIX = Upgrade(
    "phoenix",
    "Wings of fire burn bugs and spit. Speed grows them",
    "up_phoenix",
    systems=[Scorching],
    looks=[Wings],
)


def setup(app: Registry) -> None:
    line = "Speed and heat."
    app.add_family(Family("redline", line, "family_redline", (250, 190, 50), (HOT_SHOTS, PHOENIX)))
