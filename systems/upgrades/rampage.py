"""Several kills in quick succession shelter the ship. It then takes time to be ready again."""

from dataclasses import dataclass

import esper

from components import Destroyed, Progress, Upgrade, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.cooldowns import is_ready, use_if_ready
from systems.builds.drawing import draw_pip, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.wounding import burst
from systems.content import Registry
from systems.parts.shelter import shelter
from systems.seats import current_ship
from systems.world import find, find_or_add, the

NAME = "rampage"
KILLS = 6
GAP = ticks(1.0)
"""The longest from one kill to the next."""
SHELTER_TIME = (2, 3, 4)
RECHARGE_TIME = 10
RADIUS = 36


@dataclass(slots=True)
class Streak:
    """It ends at a tick of the run, unless there is another kill."""

    kills: int = 0
    ends_at: int = 0


def count(kill: Destroyed) -> None:
    streak, now = find_or_add(current_ship(), Streak()), the(Progress).ticks
    if not is_ready():
        return
    streak.kills = streak.kills + 1 if now <= streak.ends_at else 1
    streak.ends_at = now + GAP
    if streak.kills >= KILLS and use_if_ready(ticks(RECHARGE_TIME)):
        streak.kills = 0
        shelter(ticks(by_level(NAME, SHELTER_TIME)))
        burst(*ship_place(), RADIUS, sound="rampage")


class StreakPips(esper.Processor):
    """One over the ship for each kill so far."""

    def process(self, dt: float) -> None:
        streak = find(current_ship(), Streak) or Streak()
        for number in range(streak.kills if the(Progress).ticks <= streak.ends_at else 0):
            draw_pip(ship_centre() + complex(number * 4 - (KILLS - 2) * 2, 21), ICE)


def setup(app: Registry) -> None:
    line = "Quick kills shield you from bugs and spit, but not rock."
    cards = [
        f"{KILLS} quick kills: a {time} s shield, once in {RECHARGE_TIME} s"
        for time in SHELTER_TIME
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_rampage",
            {Destroyed: count},
            LEVELS,
            looks=[StreakPips],
            family="blast",
            price=40,
            cards=cards,
        )
    )
    app.add_sound(
        "rampage", Tone("saw", (110, 220, 440), 0.4, 0.16, cutoff=(600, 5000), detune=0.2, drive=1)
    )
