"""A shot that meets rock sprays short shots back out of it."""

from components import Upgrade
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer
from systems.builds.sprays import spray
from systems.content import Registry
from systems.geometry import rotated
from systems.parts.banking import Banked, come_off_rock

NAME = "shrapnel"
FANS = ((-3, 0, 3), (-5, -2, 2, 5, 0), (-5, -3, -1, 1, 3, 5))
"""In steps of 15 degrees from straight out."""
REACH = (0.35, 0.4, 0.5)
SHARD = Tracer(ICE, "shrapnel", tail=0.4, width=0.5)


def shatter(bank: Banked) -> None:
    ways = [rotated(*bank.out, notches) for notches in by_level(NAME, FANS)]
    come_off_rock(*spray(bank.place, ways, SHARD, by_level(NAME, REACH)))


def setup(app: Registry) -> None:
    line = "A shot that hits rock sprays shards."
    cards = [f"A shot into rock sprays {len(fan)} shards." for fan in FANS]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_shrapnel",
            {Banked: shatter},
            LEVELS,
            family="bank",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        "shrapnel", Tone("noise", (9000, 3000), 0.09, 0.14, fade=2, floor=2000, tremolo=(60, 0.7))
    )
