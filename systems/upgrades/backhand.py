"""A turn also fires where the other turn would have led. Later, a spin fires more that way."""

from components import Handling, Turned, Upgrade
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import fire_painted
from systems.builds.turn_shots import SPIN_SHOT, way_along
from systems.content import Registry
from systems.parts.maneuvers import Spun
from systems.world import the

NAME = "backhand"
MORE = ((), (-1, 1), (-1, 1, 2, 3))
"""What a spin adds, in steps of 45 degrees further away from the turn."""


def fire_back(turn: Turned) -> None:
    fire_painted(way_along(_other_heading(turn)), SPIN_SHOT)


def fire_more(spun: Spun) -> None:
    for steps in by_level(NAME, MORE):
        fire_painted(way_along(_other_heading(spun.turn) - spun.turn.side * steps), SPIN_SHOT)


def _other_heading(turn: Turned) -> int:
    return turn.heading - turn.side * (turn.angle + the(Handling).towards(-turn.side).angle)


def setup(app: Registry) -> None:
    cards = [
        "A turn fires 1 shot the other way.",
        *(f"A spin fires {1 + len(more)} the other way." for more in MORE[1:]),
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Also shoot to the side you turn away from.",
            "up_backhand",
            {Turned: fire_back, Spun: fire_more},
            LEVELS,
            family="spin",
            price=45,
            cards=cards,
        )
    )
