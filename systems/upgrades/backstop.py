"""Each turn's shot that meets rock makes the next ones heavier, until one of them wounds."""

from dataclasses import dataclass

import esper

from components import Fired, Upgrade, Wounding
from resources.palette import BLUE, ICE
from resources.sound.tone import Tone
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, paint, widen
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.banking import Banked
from systems.parts.flashes import Pulsed
from systems.seats import current_ship, ship_position
from systems.world import emit, find, find_or_add, the

NAME = "backstop"
MOST = (1, 2, 3)
REACH = 1.5
"""For each charge."""
HONED = Tracer(BLUE, tail=1.4)


@dataclass(slots=True)
class Honing:
    charges: int = 0


@dataclass(slots=True)
class Counted:
    """Marks a turn's main shot."""


def hone(bank: Banked) -> None:
    honing = find_or_add(bank.ship, Honing())
    if esper.has_component(bank.bullet, Counted) and honing.charges < by_level(NAME, MOST):
        honing.charges += 1
        emit(Pulsed(*bank.place, 10, ICE, "backstop"))


def load(fired: Fired) -> None:
    if fired.main and esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Counted())
        if charges := find_or_add(fired.ship, Honing()).charges:
            add_damage(fired.bullet, charges)
            widen(fired.bullet, charges * REACH)
            paint(fired.bullet, HONED)


def spend(wounding: Wounding) -> None:
    if find(wounding.bullet, Counted):
        find_or_add(current_ship(), Honing()).charges = 0


class Chevrons(esper.Processor):
    """One under the ship for each charge."""

    def process(self, dt: float) -> None:
        frame, honing = the(Frame), find(current_ship(), Honing)
        x, y = frame.place(ship_position())
        for number in range(charges := honing.charges if honing else 0):
            frame.world.sprite("backstop_charge", x + number * 6 - (charges - 1) * 3, y - 19)


def setup(app: Registry) -> None:
    line = "Shots into rock make your next hit heavier."
    cards = [f"A shot into rock: next hit does +{MOST[0]}."]
    cards += [f"Shots into rock add up to +{most} damage." for most in MOST[1:]]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_backstop",
            {Fired: load, Banked: hone, Wounding: spend},
            LEVELS,
            looks=[Chevrons],
            family="bank",
            price=40,
            cards=cards,
        )
    )
    app.add_sound("backstop", Tone("sine", 1760, 0.18, 0.1, fade=3, fm=(2.76, 3)))
