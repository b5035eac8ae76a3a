"""Turns heat the hull at any speed. A moment of straight flight blows that heat off in a ring."""

import esper
import numpy as np

from components import Upgrade, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.cooling import cool
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.redline import RUNS_WARM, heat_level
from systems.builds.wounding import burst
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.parts.flashes import Pulsed
from systems.parts.maneuvers import ticks_since_turn
from systems.parts.spit_stopping import clear_spit
from systems.seats import ship_position
from systems.world import the

NAME = "vent"
LEAST_HEAT = 1 / 3
STRAIGHT_TIME = 0.5
RADIUS = (44, 56, 68)
DAMAGE = (1, 2, 3)
JETS = np.exp(2j * np.pi * np.arange(20) / 20).astype(np.complex128)


class Venting(esper.Processor):
    def process(self, dt: float) -> None:
        if heat_level() >= LEAST_HEAT and ticks_since_turn() >= ticks(STRAIGHT_TIME):
            radius = by_level(NAME, RADIUS)
            cool(1.0)
            clear_spit(*ship_place(), radius)
            burst(*ship_place(), radius, by_level(NAME, DAMAGE), "vent")


class Steam(esper.Processor):
    """It leaks while there is enough heat, and jets out all round when that is vented."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        x, y = frame.place(ship_position())
        for number in range(3 if heat_level() >= LEAST_HEAT else 0):
            age = (frame.motion_time * 1.5 + number / 3) % 1
            frame.effects.draw(
                Shape.CLOUD, x + (number - 1) * 9 * age, y + 6 + 12 * age, 3, ICE, age=age
            )
        for ring in frame.happened(Pulsed):
            if ring.sound == "vent" and abs(complex(ring.x - x, ring.y - y)) < 8:
                frame.effects.emit(
                    Shape.SPARK, complex(x, y), JETS * ring.radius, 0.8, ICE, frame.time, 0.4, 0
                )


def setup(app: Registry) -> None:
    line = "Turns heat you. Fly straight to blow it off in a ring."
    cards = [f"Vent heat: {DAMAGE[n]} damage, no spit within {RADIUS[n]}." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_vent",
            {},
            LEVELS,
            [RUNS_WARM],
            [Venting],
            [Steam],
            family="redline",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        "vent", Tone("noise", (9000, 5000, 1500), 0.45, 0.24, attack=0.02, fade=1.5, floor=700)
    )
