"""Flying straight builds a charge, and a full one makes the next turn's shots heavy."""

from dataclasses import dataclass

import esper

from components import (
    Bullet,
    Fired,
    Hitbox,
    Input,
    Sprite,
    Upgrade,
    ticks,
)
from resources.palette import CYAN, WHITE
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import current_ship, ship_position
from systems.world import find_or_add, the

FULL = ticks(1.0)
EXTRA_DAMAGE = 2
EXTRA_REACH = 5


@dataclass(slots=True)
class Charge:
    """The ticks that the ship has flown straight, up to FULL."""

    ticks: int = 0


class Charging(esper.Processor):
    def process(self, dt: float) -> None:
        charge = find_or_add(current_ship(), Charge())
        charge.ticks = 0 if the(Input).turn else min(charge.ticks + 1, FULL)


def discharge(fired: Fired) -> None:
    if _is_charged(fired.ship) and the(Input).turn:
        esper.component_for_entity(fired.bullet, Bullet).damage += EXTRA_DAMAGE
        esper.component_for_entity(fired.bullet, Hitbox).reach += EXTRA_REACH
        esper.add_component(fired.bullet, Sprite("big_bullet"))


class ChargeRing(esper.Processor):
    def process(self, dt: float) -> None:
        if _is_charged(current_ship()):
            frame = the(Frame)
            x, y = frame.place(ship_position())
            frame.world.glow(x, y, 15, CYAN)
            frame.world.ring(x, y, 10, WHITE, 0.8)


def _is_charged(ship: int) -> bool:
    charge = esper.try_component(ship, Charge)
    return charge is not None and charge.ticks >= FULL


def setup(app: Registry) -> None:
    line = "Fly straight for a second to charge a heavy shot."
    app.add_upgrade(
        Upgrade(
            "capacitor",
            line,
            "up_capacitor",
            {Fired: discharge},
            systems=[Charging],
            looks=[ChargeRing],
        )
    )
