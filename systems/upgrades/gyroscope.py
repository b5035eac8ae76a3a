"""Spins in a row raise a guard, which takes one hit from anything but rock or heat."""

from cmath import rect
from dataclasses import dataclass
from math import pi, tau

import esper

from components import Crashing, Deflected, Progress, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.drawing import draw_path, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.turn_shots import LILAC
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.flashes import Pulsed
from systems.parts.maneuvers import Spun
from systems.parts.shelter import shelter
from systems.seats import current_ship
from systems.world import emit, find, find_or_add, the

NAME = "gyroscope"
SPINS = 3
LASTS = (4, 7, 10)
RECHARGE = (30, 24, 18)
"""After it has taken a hit."""
ESCAPE = ticks(1.0)
JOINTS = 12


@dataclass(slots=True)
class Guard:
    """In ticks of the run."""

    up_until: int = 0
    ready_at: int = 0


def spin_up(spun: Spun) -> None:
    guard, now = find_or_add(spun.ship, Guard()), the(Progress).ticks
    if spun.count >= SPINS and now >= guard.ready_at:
        if not _is_up():
            emit(Pulsed(*ship_place(), 18, LILAC, NAME))
        guard.up_until = now + ticks(by_level(NAME, LASTS))


def take_hit(crashing: Crashing) -> None:
    if crashing.other is not None and _is_up():
        ready_at = the(Progress).ticks + ticks(by_level(NAME, RECHARGE))
        esper.add_component(crashing.ship, Guard(ready_at=ready_at))
        crashing.cancel()
        shelter(ESCAPE)
        emit(Deflected(crashing.x, crashing.y))


class Gimbals(esper.Processor):
    def process(self, dt: float) -> None:
        if _is_up():
            centre = ship_centre()
            circle = [rect(1, tau * joint / JOINTS) for joint in range(JOINTS + 1)]
            for tilt in (0, pi / 2):
                turned = rect(1, the(Frame).motion_time * 2 + tilt)
                draw_path(
                    [centre + complex(14 * at.real, 7 * at.imag) * turned for at in circle],
                    LILAC,
                    0.8,
                )


def _is_up() -> bool:
    guard = find(current_ship(), Guard)
    return guard is not None and the(Progress).ticks < guard.up_until


def setup(app: Registry) -> None:
    cards = [
        f"Lasts {lasts} s. Takes 1 hit in {wait} s."
        for lasts, wait in zip(LASTS, RECHARGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            f"{SPINS} spins in a row raise a guard against bugs and spit.",
            "up_gyroscope",
            {Spun: spin_up, Crashing: take_hit},
            LEVELS,
            looks=[Gimbals],
            family="spin",
            price=50,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("sine", (300, 1200), 0.4, 0.15, attack=0.1, tremolo=(18, 0.5)))
