"""A zigzag sprays shots astern, at whatever is giving chase."""

from cmath import rect
from math import sin

import esper

from components import HEADINGS, Upgrade
from systems.builds.drawing import draw_bolt, on_ship, ship_way
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import scale_range
from systems.builds.turn_shots import TEAL, ZIGZAG_SHOT, fire_fan, way_along
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.maneuvers import Zigzagged
from systems.world import the

NAME = "fishtail"
SHOTS = (3, 5, 7)
RANGE = 0.7


def spray(zigzag: Zigzagged) -> None:
    astern = way_along(zigzag.turn.heading + len(HEADINGS) // 2)
    for bullet in fire_fan(astern, by_level(NAME, SHOTS), ZIGZAG_SHOT):
        scale_range(bullet, RANGE)


class Fins(esper.Processor):
    def process(self, dt: float) -> None:
        root, sway = on_ship(-6), 0.25 * sin(the(Frame).motion_time * 8)
        for angle in (0.55, -0.55):
            draw_bolt(root - ship_way() * rect(10, angle + sway), root, 0.7, TEAL)


def setup(app: Registry) -> None:
    cards = [f"A zigzag fires {shots} shots astern." for shots in SHOTS]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A zigzag sprays shots behind you.",
            "up_fishtail",
            {Zigzagged: spray},
            LEVELS,
            looks=[Fins],
            family="zigzag",
            price=40,
            cards=cards,
        )
    )
