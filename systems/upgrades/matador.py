"""A target that the ship grazes, and is not flying at, is wounded and stunned."""

import esper

from components import HEADINGS, Health, Ship, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.drawing import draw_bolt, on_ship
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import place_of
from systems.builds.turn_shots import EMBER
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import is_vulnerable
from systems.content import Registry
from systems.geometry import scaled
from systems.parts.flashes import Beamed
from systems.parts.grazing import Grazed
from systems.parts.stunning import stun
from systems.world import emit, find, the

NAME = "matador"
DAMAGE = (2, 4, 6)
STUN = (1.0, 1.5, 2.0)
AHEAD = 0.8
"""The cosine of the angle within which the ship counts as flying at a target."""
COOLDOWN = ticks(1.0)


def slash(graze: Grazed) -> None:
    passed = [
        one for one in graze.others if find(one, Health) and is_vulnerable(one) and _is_beside(one)
    ]
    places = {target: place_of(target) for target in passed}
    for target in wound_on_contact(passed, by_level(NAME, DAMAGE), COOLDOWN):
        x, y = places[target]
        emit(Beamed(x - 8, y - 8, x + 8, y + 8, EMBER, sound=NAME))
        stun(target, ticks(by_level(NAME, STUN)))


def _is_beside(target: int) -> bool:
    (x, y), (to_x, to_y), (dx, dy) = ship_place(), place_of(target), HEADINGS[the(Ship).heading]
    way_x, way_y = scaled(to_x - x, to_y - y)
    return way_x * dx + way_y * dy < AHEAD


class Blades(esper.Processor):
    def process(self, dt: float) -> None:
        for side in (1, -1):
            draw_bolt(on_ship(-7, side * 14), on_ship(-1, side * 7), 0.7, EMBER)


def setup(app: Registry) -> None:
    cards = [
        f"{damage} damage, and a stun of {time:g} s."
        for damage, time in zip(DAMAGE, STUN, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Pass close by a bug to cut and stun it.",
            "up_matador",
            {Grazed: slash},
            LEVELS,
            looks=[Blades],
            family="graze",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        NAME,
        Tone("noise", (3000, 11000), 0.1, 0.18, floor=2500),
        Tone("sine", 2600, 0.2, 0.07, fade=3, fm=(2.76, 2)),
    )
