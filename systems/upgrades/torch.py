"""Turns heat the hull at any speed. While it is warm, each turn breathes a cone of fire."""

from dataclasses import dataclass

import esper
import numpy as np

from components import HEADINGS, Turned, Upgrade
from resources.sound.tone import Tone
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.redline import FIRE, RUNS_WARM, heat_level
from systems.builds.targets import in_sector
from systems.combat.impacts import wound
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.seats import current_ship
from systems.world import emit, the

NAME = "torch"
LEAST_HEAT = 1 / 6
LENGTH = (48, 60, 72)
DAMAGE = (1, 2, 3)
COSINE = 0.82
"""Of half the cone's angle: 35 degrees."""
SCATTER = np.arange(18) * 0.618 % 1
TONGUES = np.exp(1j * np.linspace(-0.55, 0.55, 18)) * (0.55 + 0.45 * SCATTER)
"""Where the flames end, in a cone of length 1 that points east."""


@dataclass(slots=True)
class Torched:
    ship: int
    place: Vector
    way: Vector


def breathe(turn: Turned) -> None:
    if heat_level() >= LEAST_HEAT:
        place, way = ship_place(), HEADINGS[turn.aim]
        emit(Torched(turn.ship, place, way))
        for target in in_sector(
            vulnerable_near(*place, by_level(NAME, LENGTH)), place, way, COSINE
        ):
            wound(target, by_level(NAME, DAMAGE))


class Flames(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for breath in frame.happened(Torched):
            if breath.ship == current_ship():
                start, way = complex(*breath.place), complex(*breath.way)
                ways, now = TONGUES * way * by_level(NAME, LENGTH), frame.time
                frame.effects.emit(Shape.SPARK, start, ways, 1.0, FIRE, now, 0.3, SCATTER)
                frame.effects.emit(
                    Shape.CLOUD, start + way * 8, ways[::2] * 0.8, 3.5, FIRE, now, 0.3, SCATTER[::2]
                )
                frame.play("torch", start.real)


def setup(app: Registry) -> None:
    line = "Turns heat you. While you are warm, they breathe fire."
    cards = [f"Warm turns burn a cone {LENGTH[n]} long for {DAMAGE[n]}." for n in range(LEVELS)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_torch",
            {Turned: breathe},
            LEVELS,
            [RUNS_WARM],
            looks=[Flames],
            family="redline",
            price=50,
            cards=cards,
        )
    )
    app.add_sound("torch", Tone("noise", (500, 2200, 600), 0.22, 0.2, attack=0.03, drive=1.5))
