"""A turn that ends a long straight wounds and stuns all around, and clears the spit."""

import esper

from components import Turned, Upgrade, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.drawing import draw_dashed_ring, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.combat.impacts import wound
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.parts.flashes import Pulsed
from systems.parts.maneuvers import ends_straight, ticks_since_turn
from systems.parts.spit_stopping import clear_spit
from systems.parts.stunning import stun
from systems.world import emit

NAME = "thunderclap"
AFTER = 0.9
RADIUS = (44, 58, 72)
DAMAGE = (1, 2, 3)
STUN = ticks(1.5)


def clap(turn: Turned) -> None:
    if ends_straight(AFTER):
        circle = *ship_place(), by_level(NAME, RADIUS)
        emit(Pulsed(*circle, ICE, NAME))
        clear_spit(*circle)
        for target in vulnerable_near(*circle):
            wound(target, by_level(NAME, DAMAGE))
            stun(target, STUN)


class ClapReach(esper.Processor):
    def process(self, dt: float) -> None:
        if ticks_since_turn() >= ticks(AFTER):
            draw_dashed_ring(ship_centre(), by_level(NAME, RADIUS), ICE, 0.4)


def setup(app: Registry) -> None:
    cards = [
        f"After {AFTER:g} s straight: {damage} to all in {radius} px."
        for radius, damage in zip(RADIUS, DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A turn after a long straight stuns bugs and clears spit.",
            "up_thunderclap",
            {Turned: clap},
            LEVELS,
            looks=[ClapReach],
            family="straight",
            price=50,
            cards=cards,
        )
    )
    crack = Tone("noise", (8000, 700, 200), 0.5, 0.3, fade=2.5, drive=2, echo=0.3)
    app.add_sound(NAME, crack, Tone("sine", (130, 45), 0.3, 0.3))
