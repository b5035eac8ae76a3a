"""A bullet lives on after it wounds. At later levels each wound makes it stronger."""

from dataclasses import replace

from components import Fired, Upgrade, Wounded, Wounding
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, paint
from systems.builds.turn_shots import STRAIGHT_SHOT
from systems.content import Registry
from systems.world import find

NAME = "lance"
GAIN = (0, 1, 2)


def pierce(wounding: Wounding) -> None:
    wounding.spent = False


def sharpen(wounded: Wounded) -> None:
    add_damage(wounded.bullet, by_level(NAME, GAIN))


def lengthen_tail(fired: Fired) -> None:
    tracer = find(fired.bullet, Tracer) or replace(STRAIGHT_SHOT, sound="shot")
    paint(fired.bullet, replace(tracer, tail=STRAIGHT_SHOT.tail))


def setup(app: Registry) -> None:
    cards = [
        "Shots pierce every bug in line.",
        *(f"+{n} damage for each bug pierced." for n in GAIN[1:]),
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Shots pass through what they hit.",
            "up_lance",
            {Wounding: pierce, Wounded: sharpen, Fired: lengthen_tail},
            LEVELS,
            family="straight",
            price=50,
            cards=cards,
        )
    )
