"""Each spin in a row adds damage to that turn's shots."""

from cmath import rect
from math import tau

import esper

from components import Fired, Upgrade
from systems.builds.drawing import draw_bolt, ship_centre
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, paint
from systems.builds.turn_shots import LILAC, SPIN_SHOT
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.maneuvers import is_turning, maneuvers
from systems.world import the

NAME = "flywheel"
MOST = (1, 3, 5)
RADIUS = 11.0
RATE = 8.0
"""How fast its sparks circle, in radians a second."""


def unwind(fired: Fired) -> None:
    if is_turning("spin"):
        add_damage(fired.bullet, min(maneuvers().spins, by_level(NAME, MOST)))
        paint(fired.bullet, SPIN_SHOT)


class Wheel(esper.Processor):
    """A spark circles the ship, the way to turn, for each point that the next spin would add."""

    def process(self, dt: float) -> None:
        done, centre = maneuvers(), ship_centre()
        sparks = min(done.spins + 1, by_level(NAME, MOST)) if done.side else 0
        for spark in range(sparks):
            angle = the(Frame).motion_time * RATE * done.side + tau * spark / sparks
            tail, head = rect(RADIUS, angle - done.side * 0.7), rect(RADIUS, angle)
            draw_bolt(centre + tail, centre + head, 0.6, LILAC)


def setup(app: Registry) -> None:
    cards = [f"+1 damage a spin in a row, up to +{most}." for most in MOST]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Keep turning one way, on the move, to hit harder.",
            "up_flywheel",
            {Fired: unwind},
            LEVELS,
            looks=[Wheel],
            family="spin",
            price=50,
            cards=cards,
        )
    )
