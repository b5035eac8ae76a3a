"""A shot that meets rock sets a wheel rolling along the wall, where pods and crawlers are."""

from dataclasses import dataclass

import esper

from components import Cave, Glow, Lifetime, Position, Sprite, Upgrade, ticks
from resources.palette import BLUE
from resources.sound.tone import Tone
from systems.builds.drones import owned, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.geometry import Vector, rotated, scaled
from systems.parts.banking import Banked
from systems.parts.flashes import Pulsed
from systems.physics.bounce import outward
from systems.physics.queries import is_rock
from systems.world import emit, the

NAME = "roller"
WHEELS = (2, 3, 4)
LIFE = (1.5, 2, 2.5)
DAMAGE = (1, 2, 3)
SPEED = 110.0
RADIUS = 4.0
REACH = 15.0


@dataclass(slots=True)
class Wheel:
    way: Vector
    hand: int
    """1 if the rock is on its left, and -1 if on its right."""


def release(bank: Banked) -> None:
    if len(owned(Wheel)) < by_level(NAME, WHEELS):
        (x, y), (way_x, way_y) = bank.out, bank.way
        hand = 1 if x * way_y >= y * way_x else -1
        life = Lifetime(ticks(by_level(NAME, LIFE)))
        look = Sprite("roller", fps=12), Glow(BLUE, 26)
        spawn_owned(bank.place, Wheel((-y * hand, x * hand), hand), life, *look)
        emit(Pulsed(*bank.place, 8, BLUE, "roller"))


class Rolling(esper.Processor):
    needs = Wheel

    def process(self, dt: float) -> None:
        for _, wheel, at in owned(Wheel):
            wheel.way = _along_the_wall(wheel, at)
            at.x += wheel.way[0] * SPEED * dt
            at.y += wheel.way[1] * SPEED * dt
            wound_on_contact(vulnerable_near(at.x, at.y, REACH), by_level(NAME, DAMAGE))


def _along_the_wall(wheel: Wheel, at: Position) -> Vector:
    x, y = outward(the(Cave), at, RADIUS)
    if not (x or y):
        # It has run off a corner, and swings round to find the wall again.
        return rotated(*wheel.way, wheel.hand)
    lift = 0.5 if is_rock(at.x, at.y, RADIUS) else -0.25
    return scaled(x * lift - y * wheel.hand, y * lift + x * wheel.hand)


def setup(app: Registry) -> None:
    line = "A shot that hits rock rolls a wheel along the wall."
    cards = [f"A shot into rock rolls on it for {LIFE[0]} s."]
    cards += [f"{WHEELS[n]} wheels roll {LIFE[n]} s, for {DAMAGE[n]} damage." for n in (1, 2)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_roller",
            {Banked: release},
            LEVELS,
            systems=[Rolling],
            family="bank",
            price=35,
            cards=cards,
        )
    )
    app.add_sound("roller", Tone("saw", (180, 420), 0.3, 0.08, cutoff=2200, tremolo=(32, 0.8)))
