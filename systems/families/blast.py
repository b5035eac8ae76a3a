"""Kills that set off kills."""

from cmath import rect
from dataclasses import dataclass
from math import tau

import esper
import numpy as np

from components import HEADINGS, Destroyed, Family, Gained, Glow, Ship, Upgrade, ticks
from resources.palette import BLUE, ICE, YOURS
from resources.sound.tone import Tone
from systems.builds.cooldowns import use_if_ready
from systems.builds.drones import beside_ship, ease_to, owned, ship_place, spawn_owned
from systems.builds.wounding import burst
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.parts.flashes import Beamed, Pulsed
from systems.parts.spit_stopping import clear_spit
from systems.world import emit, the

FLAK_RADIUS = 48
KILLS = 8
NOVA_RADIUS = 80
NOVA_DAMAGE = 3
COOLDOWN = ticks(1.5)
"""Between two novas, so that they never flash."""
TOW = 20.0
SPARKS = np.exp(1j * tau * np.arange(32) / 32) * (1 - np.arange(32) % 2 * 0.35)


@dataclass(slots=True)
class Sun:
    """It follows the ship, and swells with each kill."""

    kills: int = 0


def burst_spit(kill: Destroyed) -> None:
    for place in clear_spit(kill.x, kill.y, FLAK_RADIUS):
        emit(Beamed(kill.x, kill.y, *place, ICE, 0.6))


def kindle(gained: Gained) -> None:
    spawn_owned(ship_place(), Sun(), Glow(YOURS, 50))


def feed(kill: Destroyed) -> None:
    for _, sun, at in owned(Sun):
        sun.kills = min(KILLS, sun.kills + 1)
        if sun.kills == KILLS and use_if_ready(COOLDOWN):
            sun.kills = 0
            emit(Beamed(at.x, at.y, kill.x, kill.y, ICE, 2.5))
            burst(kill.x, kill.y, NOVA_RADIUS, NOVA_DAMAGE, "supernova")


class Towing(esper.Processor):
    def process(self, dt: float) -> None:
        x, y = HEADINGS[the(Ship).heading]
        for _, _, at in owned(Sun):
            ease_to(at, beside_ship(-x * TOW, -y * TOW), 0.12)


class Sunshine(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, sun, at in owned(Sun):
            (x, y), size = frame.place(at), 7 + 5 * sun.kills / KILLS
            frame.effects.draw(Shape.STAR, x, y, size, YOURS)
            for number in range(KILLS):
                out = rect(size + 3, frame.motion_time * 2 + tau * number / KILLS)
                lit = number < sun.kills
                frame.effects.draw(
                    Shape.GEM, x + out.real, y + out.imag, 1 + lit, ICE if lit else BLUE
                )
        for nova in frame.happened(Pulsed):
            if nova.sound == "supernova":
                _blaze(frame, complex(nova.x, nova.y))


def _blaze(frame: Frame, at: complex) -> None:
    now, still = frame.time, np.zeros(1, complex)
    frame.effects.emit(Shape.SPARK, at, SPARKS * NOVA_RADIUS, 1.0, YOURS, now, 0.6, 0)
    frame.effects.emit(Shape.RING, at, still, NOVA_RADIUS * 0.6, ICE, now, 0.7, 0)
    frame.effects.emit(Shape.STAR, at, still, 26, YOURS, now, 0.35, 0)
    frame.jolt(3)


FLAK = Upgrade(
    "flak", f"A kill destroys the spit within {FLAK_RADIUS}.", "up_flak", {Destroyed: burst_spit}
)
SUPERNOVA = Upgrade(
    "supernova",
    f"You tow a star. Each {KILLS}th kill makes it explode.",
    "up_supernova",
    {Gained: kindle, Destroyed: feed},
    systems=[Towing],
    looks=[Sunshine],
)


def setup(app: Registry) -> None:
    line = "Kills that set off kills."
    app.add_family(Family("blast", line, "family_blast", (190, 215, 60), (FLAK, SUPERNOVA)))
    roar = Tone("noise", (7000, 900, 200), 0.8, 0.34, fade=2, drive=1.5)
    app.add_sound(
        "supernova",
        roar,
        Tone("sine", (220, 55, 35), 0.6, 0.3),
        Tone("sine", 880, 0.7, 0.1, fade=2.5, fm=(2, 1.6)),
    )
