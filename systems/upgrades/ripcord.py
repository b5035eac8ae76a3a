"""The ship pays out a cord while it flies straight, and a turn sets the whole length off."""

import esper

from components import DT, Turned, Upgrade, Velocity, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.drawing import draw_line, draw_pip, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import vulnerable_along
from systems.combat.impacts import wound
from systems.content import Registry
from systems.geometry import Vector
from systems.parts.flashes import Beamed, Pulsed
from systems.parts.maneuvers import ends_straight, maneuvers, ticks_since_turn
from systems.physics.queries import short_of_rock
from systems.seats import current_ship
from systems.world import emit

NAME = "ripcord"
AFTER = 0.5
LONGEST = ticks(2.5)
WIDTH = (14, 20, 26)
"""To each side."""
DAMAGE = (2, 3, 4)
BURSTS = 4
"""The rings that show its width."""


def pull(turn: Turned) -> None:
    if not ends_straight(AFTER):
        return
    # Steering has yet to turn the Velocity, so that still points along the cord.
    (x, y), end = ship_place(), _far_end(maneuvers().straight_ticks)
    width = by_level(NAME, WIDTH)
    emit(Beamed(x, y, *end, ICE, 2.0, NAME))
    for burst in range(1, BURSTS + 1):
        share = burst / BURSTS
        emit(Pulsed(x + (end[0] - x) * share, y + (end[1] - y) * share, width, ICE))
    for target in vulnerable_along((x, y), end, width):
        wound(target, by_level(NAME, DAMAGE))


class Cord(esper.Processor):
    def process(self, dt: float) -> None:
        if ticks_since_turn() >= ticks(AFTER):
            ship, end = ship_centre(), complex(*_far_end(ticks_since_turn()))
            draw_line(end + (ship - end) * 0.85, end, ICE, 0.5)
            for burst in range(2, BURSTS + 1):
                draw_pip(ship + (end - ship) * burst / BURSTS, ICE)


def _far_end(straight_ticks: int) -> Vector:
    (x, y), velocity = ship_place(), esper.component_for_entity(current_ship(), Velocity)
    time = min(straight_ticks, LONGEST) * DT
    return short_of_rock((x, y), (x - velocity.x * time, y - velocity.y * time))


def setup(app: Registry) -> None:
    cards = [
        f"{damage} damage within {width} px of the line."
        for width, damage in zip(WIDTH, DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A turn blows up the straight line that you just flew.",
            "up_ripcord",
            {Turned: pull},
            LEVELS,
            looks=[Cord],
            family="straight",
            price=40,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("noise", (4000, 600), 0.3, 0.26, tremolo=(24, 0.9), drive=1))
