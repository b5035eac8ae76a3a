"""A ship that flies straight pushes a bow wave, which rams bugs and stops spit."""

import esper

from components import HEADINGS, Progress, Ship, Upgrade, ticks
from resources.palette import ICE, YOURS
from systems.builds.drawing import draw_bolt, on_ship
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.parts.maneuvers import ticks_since_turn
from systems.parts.spit_stopping import clear_spit
from systems.parts.stunning import stun
from systems.world import the

NAME = "prow"
AFTER = (0.7, 0.55, 0.4)
DAMAGE = (1, 2, 3)
AHEAD = 10.0
RADIUS = 12.0
STUN = ticks(0.8)
"""Time enough for the ship to pass through what it has rammed."""
EVERY = 2


class Ramming(esper.Processor):
    def process(self, dt: float) -> None:
        if the(Progress).ticks % EVERY or not _is_up():
            return
        (x, y), (dx, dy) = ship_place(), HEADINGS[the(Ship).heading]
        circle = x + dx * AHEAD, y + dy * AHEAD, RADIUS
        clear_spit(*circle)
        for target in wound_on_contact(vulnerable_near(*circle), by_level(NAME, DAMAGE), STUN):
            stun(target, STUN)


class BowWave(esper.Processor):
    def process(self, dt: float) -> None:
        if _is_up():
            for side in (1, -1):
                draw_bolt(on_ship(2, side * 14), on_ship(15, side * 2), 0.9, YOURS)
                draw_bolt(on_ship(11, side * 10), on_ship(20), 0.5, ICE)


def _is_up() -> bool:
    return ticks_since_turn() >= ticks(by_level(NAME, AFTER))


def setup(app: Registry) -> None:
    cards = [
        f"After {time:g} s straight, ram for {damage}."
        for time, damage in zip(AFTER, DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Fly straight to ram bugs and spit with a bow wave.",
            "up_prow",
            levels=LEVELS,
            systems=[Ramming],
            looks=[BowWave],
            family="straight",
            price=50,
            cards=cards,
        )
    )
