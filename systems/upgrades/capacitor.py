"""Flying straight builds a charge, and a full one makes the next turn's shots heavy."""

from dataclasses import dataclass

import esper

from components import Fired, Input, Sprite, Upgrade, ticks
from resources.palette import CYAN, WHITE
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, paint, widen
from systems.builds.turn_shots import STRAIGHT_SHOT
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import current_ship, ship_position
from systems.world import find, find_or_add, the

NAME = "capacitor"
CHARGE_TIME = (1.0, 0.8, 0.6)
EXTRA_DAMAGE = (2, 3, 4)
EXTRA_REACH = 5


@dataclass(slots=True)
class Charge:
    """The ticks that the ship has flown straight, up to a full charge."""

    ticks: int = 0


class Charging(esper.Processor):
    def process(self, dt: float) -> None:
        charge = find_or_add(current_ship(), Charge())
        charge.ticks = 0 if the(Input).turn else min(charge.ticks + 1, _full())


def discharge(fired: Fired) -> None:
    if _is_charged() and the(Input).turn:
        add_damage(fired.bullet, by_level(NAME, EXTRA_DAMAGE))
        widen(fired.bullet, EXTRA_REACH)
        paint(fired.bullet, STRAIGHT_SHOT)
        esper.add_component(fired.bullet, Sprite("big_bullet"))


class ChargeRing(esper.Processor):
    def process(self, dt: float) -> None:
        if _is_charged():
            frame = the(Frame)
            x, y = frame.place(ship_position())
            frame.world.glow(x, y, 15, CYAN)
            frame.world.ring(x, y, 10, WHITE, 0.8)


def _full() -> int:
    return ticks(by_level(NAME, CHARGE_TIME))


def _is_charged() -> bool:
    charge = find(current_ship(), Charge)
    return charge is not None and charge.ticks >= _full()


def setup(app: Registry) -> None:
    cards = [
        f"After {time:g} s straight: +{damage} damage."
        for time, damage in zip(CHARGE_TIME, EXTRA_DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Fly straight for a second to charge a heavy shot.",
            "up_capacitor",
            {Fired: discharge},
            LEVELS,
            systems=[Charging],
            looks=[ChargeRing],
            family="straight",
            price=55,
            cards=cards,
        )
    )
