"""A turn made while grazing rock sprays shots away from the wall."""

from components import Turned, Upgrade, ticks
from resources.palette import ORANGE
from resources.sound.tone import Tone
from systems.builds.cooldowns import use_if_ready
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, scale_range
from systems.builds.turn_shots import fire_fan
from systems.content import Registry
from systems.parts.grazing import recent_graze

NAME = "gravel"
SHOTS = (3, 6, 9)
RANGE = 0.75
REST = ticks(0.3)
CHIP = Tracer(ORANGE, NAME, tail=0.5)


def kick_up(turn: Turned) -> None:
    graze = recent_graze()
    if graze and graze.rock and use_if_ready(REST):
        for bullet in fire_fan(graze.away, by_level(NAME, SHOTS), CHIP):
            scale_range(bullet, RANGE)


def setup(app: Registry) -> None:
    cards = [f"A turn by rock sprays {shots} shots." for shots in SHOTS]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Turn while grazing rock to spray shots off the wall.",
            "up_gravel",
            {Turned: kick_up},
            LEVELS,
            family="graze",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("noise", (5000, 1500), 0.18, 0.17, tremolo=(55, 1), floor=600))
