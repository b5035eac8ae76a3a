"""A bullet gains damage as it flies, so it pays to turn early."""

from dataclasses import dataclass

import esper

from components import HEADINGS, LEFT, RIGHT, Fired, Upgrade, Velocity
from resources.palette import ICE
from systems.builds.drawing import draw_line, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, is_own
from systems.content import Registry
from systems.geometry import along, length
from systems.physics.queries import is_clear
from systems.seats import current_ship
from systems.ship.turns import aim_lines

NAME = "rangefinder"
STEP = (60, 50, 40)
"""Each time that it has flown so many pixels, it gains one damage."""
MOST = (1, 2, 3)


@dataclass(slots=True)
class Ranging:
    gains_left: int
    flown: float = 0.0
    """Since its last gain."""


def start_ranging(fired: Fired) -> None:
    if esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Ranging(by_level(NAME, MOST)))


class GainingDamage(esper.Processor):
    needs = Ranging

    def process(self, dt: float) -> None:
        step = by_level(NAME, STEP)
        for bullet, (ranging, velocity) in esper.get_components(Ranging, Velocity):
            if ranging.gains_left and is_own(bullet):
                ranging.flown += length(velocity.x, velocity.y) * dt
                if ranging.flown >= step:
                    ranging.flown -= step
                    ranging.gains_left -= 1
                    add_damage(bullet, 1)


class RangeMarks(esper.Processor):
    """A notch across each aim line, where its shot will first gain."""

    def process(self, dt: float) -> None:
        step, drawn_off = by_level(NAME, STEP), ship_centre() - complex(*ship_place())
        for side in (LEFT, RIGHT):
            _, x, y, heading = aim_lines(current_ship(), side)[0]
            end = along((x, y), heading, step)
            if is_clear((x, y), end):
                middle, across = complex(*end) + drawn_off, complex(*HEADINGS[heading]) * 3j
                draw_line(middle - across, middle + across, ICE, 0.9)


def setup(app: Registry) -> None:
    cards = [
        f"+1 damage each {step} px flown, up to +{most}."
        for step, most in zip(STEP, MOST, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Shots hit harder the further they have flown.",
            "up_rangefinder",
            {Fired: start_ranging},
            LEVELS,
            systems=[GainingDamage],
            looks=[RangeMarks],
            family="straight",
            price=50,
            cards=cards,
        )
    )
