"""At speed, a turn's shot is followed by more along the same heading, as the ship flies on."""

from dataclasses import dataclass

import esper

from components import HEADINGS, Turned, Upgrade
from resources.sound.tone import Tone
from systems.builds.levels import LEVELS, by_level
from systems.builds.redline import FAST, FIRE, is_fast
from systems.builds.shots import Tracer, fire_painted
from systems.content import Registry
from systems.seats import current_ship
from systems.world import find

NAME = "repeater"
ROUNDS = (1, 2, 4)
SPACING = 5
"""The ticks between two shots."""
ROUND = Tracer(FIRE, "repeater", tail=0.7, width=0.7)


@dataclass(slots=True)
class Volley:
    heading: int
    ticks: int
    """How many are left of the burst. The next turn cuts it short."""


def begin(turn: Turned) -> None:
    if is_fast():
        esper.add_component(turn.ship, Volley(turn.aim, by_level(NAME, ROUNDS) * SPACING))


class Repeating(esper.Processor):
    def process(self, dt: float) -> None:
        volley = find(current_ship(), Volley)
        if volley and volley.ticks:
            volley.ticks -= 1
            if volley.ticks % SPACING == 0:
                fire_painted(HEADINGS[volley.heading], ROUND)


def setup(app: Registry) -> None:
    line = "At speed, each turn fires a burst."
    cards = [f"From speed {FAST}, a turn fires {1 + more} in a row." for more in ROUNDS]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_repeater",
            {Turned: begin},
            LEVELS,
            systems=[Repeating],
            family="redline",
            price=45,
            cards=cards,
        )
    )
    crack = Tone("noise", (6000, 1500), 0.04, 0.14, fade=2)
    app.add_sound("repeater", Tone("square", (700, 180), 0.05, 0.1, cutoff=3000), crack)
