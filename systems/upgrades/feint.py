"""A zigzag shelters the ship for a moment. It then takes time to recharge."""

import esper

from components import Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.cooldowns import is_ready, use_if_ready
from systems.builds.drawing import on_ship
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.turn_shots import TEAL
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.flashes import Pulsed
from systems.parts.maneuvers import Zigzagged
from systems.parts.shelter import shelter
from systems.seats import current_ship
from systems.world import emit, the

NAME = "feint"
SAFE_TIME = (0.6, 0.9, 1.2)
RECHARGE = 2.5


def feint(zigzag: Zigzagged) -> None:
    if use_if_ready(ticks(RECHARGE)):
        shelter(ticks(by_level(NAME, SAFE_TIME)))
        emit(Pulsed(*ship_place(), 16, TEAL, NAME))


class Afterimage(esper.Processor):
    """A ghost of the ship follows it while a feint is ready."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        if is_ready() and (figure := frame.figures.get(current_ship())):
            behind = on_ship(-13)
            frame.world.picture(figure.picture, behind.real, behind.imag, tint=TEAL, alpha=0.35)


def setup(app: Registry) -> None:
    cards = [f"Safe for {time:g} s, once in {RECHARGE:g} s." for time in SAFE_TIME]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A zigzag slips you through bugs, spit and blasts.",
            "up_feint",
            {Zigzagged: feint},
            LEVELS,
            looks=[Afterimage],
            family="zigzag",
            price=50,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("sine", (500, 1500), 0.22, 0.14, attack=0.04, vibrato=(22, 2)))
