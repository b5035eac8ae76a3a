"""A turn made while grazing sprays shots: away from the wall, or else at what is grazed."""

from components import Turned, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.cooldowns import use_if_ready
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, scale_range
from systems.builds.turn_shots import EMBER, fire_fan
from systems.content import Registry
from systems.parts.grazing import recent_graze

NAME = "gravel"
SHOTS = (3, 6, 9)
RANGE = 0.75
COOLDOWN = ticks(0.3)
CHIP = Tracer(EMBER, NAME, tail=0.5, width=0.6)


def kick_up(turn: Turned) -> None:
    graze = recent_graze()
    if graze and use_if_ready(COOLDOWN):
        x, y = graze.away
        for bullet in fire_fan((x, y) if graze.rock else (-x, -y), by_level(NAME, SHOTS), CHIP):
            scale_range(bullet, RANGE)


def setup(app: Registry) -> None:
    cards = [f"A turn while grazing sprays {shots} shots." for shots in SHOTS]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Turn while grazing to spray shots off rock, or at bugs.",
            "up_gravel",
            {Turned: kick_up},
            LEVELS,
            family="graze",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("noise", (5000, 1500), 0.18, 0.17, tremolo=(55, 1), floor=600))
