"""A turn made while grazing rock shakes the walls, and wounds and stuns whatever is near them."""

from components import Turned, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.cooldowns import use_if_ready
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import place_of
from systems.builds.turn_shots import EMBER
from systems.combat.impacts import wound
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.parts.flashes import Pulsed
from systems.parts.grazing import recent_graze
from systems.parts.stunning import stun
from systems.physics.queries import is_rock
from systems.world import emit

NAME = "tremor"
RADIUS = (60, 80, 100)
DAMAGE = (1, 2, 3)
NEAR_ROCK = 22.0
STUN = ticks(1.0)
COOLDOWN = ticks(1.5)


def quake(turn: Turned) -> None:
    graze = recent_graze()
    if not (graze and graze.rock and use_if_ready(COOLDOWN)):
        return
    circle = *ship_place(), by_level(NAME, RADIUS)
    emit(Pulsed(*circle, EMBER, NAME))
    for target, place in [(one, place_of(one)) for one in vulnerable_near(*circle)]:
        if is_rock(*place, NEAR_ROCK):
            emit(Pulsed(*place, 10, EMBER))
            wound(target, by_level(NAME, DAMAGE))
            stun(target, STUN)


def setup(app: Registry) -> None:
    cards = [
        f"{damage} damage to all by rock, out to {radius} px."
        for radius, damage in zip(RADIUS, DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Turn while grazing rock to shake bugs off the walls.",
            "up_tremor",
            {Turned: quake},
            LEVELS,
            family="graze",
            price=50,
            cards=cards,
        )
    )
    app.add_sound(
        NAME,
        Tone("noise", (500, 150), 0.55, 0.4, tremolo=(14, 0.7), drive=2),
        Tone("sine", (75, 45), 0.45, 0.3),
    )
