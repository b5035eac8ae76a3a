"""A zigzag turns the spit that is near into shots, and stuns the bugs there."""

from components import Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.aiming import way_to_hit
from systems.builds.cooldowns import use_if_ready
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, fire_painted
from systems.builds.targets import nearest_auto_target
from systems.builds.turn_shots import TEAL
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.geometry import scaled
from systems.parts.flashes import Pulsed
from systems.parts.maneuvers import Zigzagged
from systems.parts.spit_stopping import clear_spit
from systems.parts.stunning import stun
from systems.world import emit

NAME = "parry"
RADIUS = (32, 42, 52)
DAMAGE = (2, 3, 4)
STUN = ticks(0.7)
COOLDOWN = ticks(0.5)
RANGE = 130.0
RETURNED = Tracer(TEAL, NAME, tail=1.5)


def parry(zigzag: Zigzagged) -> None:
    if not use_if_ready(COOLDOWN):
        return
    (x, y), radius = ship_place(), by_level(NAME, RADIUS)
    emit(Pulsed(x, y, radius, TEAL))
    for target in vulnerable_near(x, y, radius):
        stun(target, STUN)
    for start in clear_spit(x, y, radius):
        nearest = nearest_auto_target(start, RANGE)
        way = way_to_hit(nearest, start) if nearest else scaled(start[0] - x, start[1] - y)
        add_damage(fire_painted(way, RETURNED, start), by_level(NAME, DAMAGE) - 1)


def setup(app: Registry) -> None:
    cards = [
        f"Spit in {radius} px goes back for {damage} damage."
        for radius, damage in zip(RADIUS, DAMAGE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "A zigzag throws spit back, and stuns bugs near you.",
            "up_parry",
            {Zigzagged: parry},
            LEVELS,
            family="zigzag",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("sine", 1900, 0.3, 0.2, fade=3, fm=(2.76, 3), echo=0.2))
