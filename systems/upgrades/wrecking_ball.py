"""A ball hangs behind the ship on a chain. A turn swings it round the outside of the bend."""

from cmath import rect
from dataclasses import dataclass
from math import copysign

import esper

from components import HEADINGS, Gained, Ship, Sprite, Turned, Upgrade
from resources.palette import BLUE, SILVER
from systems.builds.drawing import draw_arc, ship_centre
from systems.builds.drones import beside_ship, owned, ship_place, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector, scaled
from systems.world import the

NAME = "wrecking ball"
CHAIN = (28, 34, 40)
DAMAGE = (2, 3, 4)
REACH = (11, 13, 15)
KICK, MOST_SPIN = 8.0, 12.0
"""Radians a second."""
DRAG = 1.8
PULL_ASTERN = 7.0
LINK_SPACING = 4


@dataclass(slots=True)
class Ball:
    out: Vector
    """The unit vector from the ship."""
    spin: float = 0.0
    """Anticlockwise."""


def hang(gained: Gained) -> None:
    if gained.level == 1:
        x, y = HEADINGS[the(Ship).heading]
        spawn_owned(ship_place(), Ball((-x, -y)), Sprite("wrecking_ball", fps=8))


def swing(turn: Turned) -> None:
    for _, ball, _ in owned(Ball):
        # A turn against the swing whips it back, and does not merely stop it.
        spin = max(0.0, ball.spin * turn.side) + KICK
        ball.spin = min(MOST_SPIN, spin) * turn.side


class Swinging(esper.Processor):
    def process(self, dt: float) -> None:
        ahead_x, ahead_y = HEADINGS[the(Ship).heading]
        for _, ball, at in owned(Ball):
            x, y = ball.out
            ball.spin += ((y * ahead_x - x * ahead_y) * PULL_ASTERN - ball.spin * DRAG) * dt
            ball.out = scaled(x - y * ball.spin * dt, y + x * ball.spin * dt)
            at.x, at.y = beside_ship(*scaled(*ball.out, by_level(NAME, CHAIN)))
            wound_on_contact(
                vulnerable_near(at.x, at.y, by_level(NAME, REACH)), by_level(NAME, DAMAGE)
            )


class Links(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        ship = ship_centre()
        for _, ball, at in owned(Ball):
            out, chain = complex(*frame.place(at)) - ship, by_level(NAME, CHAIN)
            for distance in range(9, chain - 5, LINK_SPACING):
                link = ship + out * distance / chain
                frame.world.rect(link.real - 0.5, link.imag - 0.5, 2, 2, SILVER)
            if abs(blur := ball.spin * 0.03) > 0.08:
                draw_arc(
                    ship,
                    out * rect(1, -blur - copysign(7 / chain, blur)),
                    blur,
                    0.8,
                    BLUE,
                    0.8,
                )


def setup(app: Registry) -> None:
    line = "A ball on a chain swings out wide with each turn."
    cards = [f"Turns swing a ball {CHAIN[n]} out, for {DAMAGE[n]} damage." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_wrecking_ball",
            {Gained: hang, Turned: swing},
            LEVELS,
            systems=[Swinging],
            looks=[Links],
            family="escort",
            price=40,
            cards=cards,
        )
    )
