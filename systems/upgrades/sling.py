"""Spins put stones in orbit, and a turn to the other side throws them all."""

from cmath import rect
from dataclasses import dataclass
from math import tau

import esper

from components import HEADINGS, Turned, Upgrade
from resources.sound.tone import Tone
from systems.builds.drawing import ship_centre
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage
from systems.builds.turn_shots import LILAC, fire_fan
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.maneuvers import Spun
from systems.seats import current_ship
from systems.world import find, find_or_add, the

NAME = "sling"
PER_SPIN = (1, 2, 3)
MOST = (5, 7, 9)
DAMAGE = 2
ORBIT = 20.0
RATE = 5.0
"""How fast the stones circle, in radians a second."""
STONE = Tracer(LILAC, NAME, tail=0.6, width=0.8)


@dataclass(slots=True)
class Stones:
    count: int = 0
    side: int = 0


def wind_up(spun: Spun) -> None:
    stones = find_or_add(spun.ship, Stones())
    stones.count = min(stones.count + by_level(NAME, PER_SPIN), by_level(NAME, MOST))
    stones.side = spun.turn.side


def let_go(turn: Turned) -> None:
    stones = find(turn.ship, Stones)
    if stones and stones.side == -turn.side:
        count, stones.count = stones.count, 0
        for bullet in fire_fan(HEADINGS[turn.aim], count, STONE):
            add_damage(bullet, DAMAGE - 1)


class Orbit(esper.Processor):
    def process(self, dt: float) -> None:
        frame, stones = the(Frame), find(current_ship(), Stones) or Stones()
        for stone in range(stones.count):
            angle = frame.motion_time * RATE * stones.side + tau * stone / stones.count
            at = ship_centre() + rect(ORBIT, angle)
            frame.world.sprite("sling_stone", at.real, at.imag)


def setup(app: Registry) -> None:
    cards = [
        f"{each} a spin, up to {most}, of {DAMAGE} damage each."
        for each, most in zip(PER_SPIN, MOST, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Spins gather stones. Turn the other way to throw them.",
            "up_sling",
            {Spun: wind_up, Turned: let_go},
            LEVELS,
            looks=[Orbit],
            family="spin",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("triangle", (180, 900, 400), 0.2, 0.2, tremolo=(30, 0.6)))
