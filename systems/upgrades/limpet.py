"""Grazing rock sticks guns to it. Each fires at the nearest target when the ship turns."""

from dataclasses import dataclass

from components import Glow, Lifetime, Sprite, Turned, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.aiming import way_to_hit
from systems.builds.cooldowns import use_if_ready
from systems.builds.drones import owned, ship_place, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import fire_painted, is_own
from systems.builds.targets import nearest_auto_target
from systems.builds.turn_shots import EMBER, GRAZE_SHOT
from systems.content import Registry
from systems.parts.flashes import Pulsed
from systems.parts.grazing import GAP, Grazed
from systems.physics.despawning import despawn
from systems.physics.queries import nearby, short_of_rock
from systems.world import emit

NAME = "limpet"
MOST = (2, 3, 4)
LIFE = (6, 9, 12)
SPACING = 36.0
RANGE = 120.0
COOLDOWN = ticks(0.4)
SIZE = 3.0


@dataclass(slots=True)
class Limpet:
    """Marks a gun that was planted on rock."""


def plant(graze: Grazed) -> None:
    (x, y), (away_x, away_y) = ship_place(), graze.away
    if not graze.rock or any(map(is_own, nearby(x, y, SPACING, Limpet))):
        return
    for old, _, _ in owned(Limpet)[: 1 - by_level(NAME, MOST)]:
        despawn(old)
    place = short_of_rock((x, y), (x - away_x * (GAP + SIZE), y - away_y * (GAP + SIZE)), SIZE)
    life = Lifetime(ticks(by_level(NAME, LIFE)))
    looks = Sprite(NAME, fps=2), Glow(EMBER, 20)
    spawn_owned(place, Limpet(), life, *looks)
    emit(Pulsed(*place, 9, EMBER, NAME))


def fire_all(turn: Turned) -> None:
    for limpet, _, at in owned(Limpet):
        start = at.x, at.y
        target = nearest_auto_target(start, RANGE)
        if target and use_if_ready(COOLDOWN, limpet):
            fire_painted(way_to_hit(target, start), GRAZE_SHOT, start)


def setup(app: Registry) -> None:
    cards = [
        f"Up to {most} guns, for {life} s each." for most, life in zip(MOST, LIFE, strict=True)
    ]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Graze rock to plant guns. They fire when you turn.",
            "up_limpet",
            {Grazed: plant, Turned: fire_all},
            LEVELS,
            family="graze",
            price=50,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("sine", (330, 660), 0.09, 0.16, steps=True, fm=(2.76, 2)))
