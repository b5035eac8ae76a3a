"""Only a shot from a faster ship hurts it: its price is some more turns."""

from dataclasses import dataclass

import esper

from components import Opening, Seats, Ship, Trait
from resources.sound.tone import Tone
from systems.content import Registry
from systems.parts.elites import HORN
from systems.seats import stats
from systems.world import find_or_add, the

TURNS = 10
"""It never asks for more speed than so many turns would add."""
SPARE_TURNS = 6
"""Nor for any within so many turns of top speed, where the hull heats."""
CALL = Tone("saw", (220, 440, 1760), 0.5, 0.13, 0.2, 0.2, 0.3, cutoff=4000, tremolo=(24, 0.6))


@dataclass(slots=True)
class AsksSpeed:
    """Its Opening's `least_speed` comes down with the ships', so that a brake strands nobody."""


def give(bug: int) -> None:
    esper.add_component(bug, AsksSpeed())
    find_or_add(bug, Opening()).least_speed = min(map(_within_reach, the(Seats).flying))


def _within_reach(ship: int) -> float:
    numbers, speed = stats(ship), esper.component_for_entity(ship, Ship).speed
    step = numbers.speed_per_turn
    return min(speed + TURNS * step, numbers.top_speed - SPARE_TURNS * step)


class AskingSpeed(esper.Processor):
    needs = AsksSpeed

    def process(self, dt: float) -> None:
        most = min(map(_within_reach, the(Seats).flying))
        for _, (_, opening) in esper.get_components(AsksSpeed, Opening):
            opening.least_speed = min(opening.least_speed, most)


def setup(app: Registry) -> None:
    line, counter = "Only a shot at speed hurts it.", "Turn until its gauge is full."
    app.add_trait(Trait("speed", line, counter, give, "at speed only"))
    app.add_system(AskingSpeed, before="Upkeep")
    app.add_sound("elite_speed", HORN, CALL)
