"""A turn also fires 15 degrees to each side, at first half as far."""

from components import HEADINGS, Turned, Upgrade
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import fire_painted, scale_range
from systems.builds.turn_shots import ZIGZAG_SHOT
from systems.content import Registry
from systems.geometry import rotated
from systems.parts.maneuvers import Zigzagged

NAME = "trident"
RANGE = (0.5, 1.0, 1.0)
OUTER = ((), (), (2, -2))
"""What a zigzag adds, in steps of 15 degrees."""


def fire_sides(turn: Turned) -> None:
    _fire(turn, (1, -1))


def fire_outer(zigzag: Zigzagged) -> None:
    _fire(zigzag.turn, by_level(NAME, OUTER))


def _fire(turn: Turned, directions: tuple[int, ...]) -> None:
    for notches in directions:
        bullet = fire_painted(rotated(*HEADINGS[turn.aim], notches), ZIGZAG_SHOT)
        scale_range(bullet, by_level(NAME, RANGE))


def setup(app: Registry) -> None:
    cards = [
        f"Adds 2 shots, of {RANGE[0]:.0%} range.",
        f"They have {RANGE[1]:.0%} range.",
        f"A zigzag adds {len(OUTER[2])} more.",
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Each turn adds two short shots.",
            "up_trident",
            {Turned: fire_sides, Zigzagged: fire_outer},
            LEVELS,
            family="zigzag",
            price=55,
            cards=cards,
        )
    )
