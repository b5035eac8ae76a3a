"""Grazing rock sticks guns to it. Each fires at the nearest target when the ship turns."""

from dataclasses import dataclass

import esper

from components import Glow, Lifetime, Owner, Position, Sprite, Turned, Upgrade, ticks
from resources.palette import ORANGE
from resources.sound.tone import Tone
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import fire_painted, is_own
from systems.builds.targets import is_due, place_of, ship_place, targets_in_sight, way_to_hit
from systems.builds.turn_shots import GRAZE_SHOT
from systems.combat.marking import short_of_rock
from systems.content import Registry
from systems.parts.flashes import Pulsed
from systems.parts.grazing import GAP, Grazed
from systems.physics.despawning import despawn
from systems.physics.queries import nearby
from systems.world import emit

NAME = "limpet"
MOST = (2, 3, 4)
LIFE = (6, 9, 12)
SPACING = 36.0
RANGE = 120.0
REST = ticks(0.4)
SIZE = 3.0


@dataclass(slots=True)
class Limpet:
    """Marks one."""


def plant(graze: Grazed) -> None:
    (x, y), (away_x, away_y) = ship_place(), graze.away
    if not graze.rock or any(map(is_own, nearby(x, y, SPACING, Limpet))):
        return
    for old in _own_limpets()[: 1 - by_level(NAME, MOST)]:
        despawn(old)
    place = short_of_rock((x, y), (x - away_x * (GAP + SIZE), y - away_y * (GAP + SIZE)), SIZE)
    life = Lifetime(ticks(by_level(NAME, LIFE)))
    looks = Sprite(NAME, fps=2), Glow(ORANGE, 20)
    esper.create_entity(Limpet(), Owner(graze.ship), Position(*place), life, *looks)
    emit(Pulsed(*place, 9, ORANGE, NAME))


def fire_all(turn: Turned) -> None:
    for limpet in _own_limpets():
        start = place_of(limpet)
        targets = targets_in_sight(start, RANGE, 1)
        if targets and is_due(REST, limpet):
            fire_painted(way_to_hit(targets[0], start), GRAZE_SHOT, start)


def _own_limpets() -> list[int]:
    """The oldest first."""
    return sorted(limpet for limpet, _ in esper.get_component(Limpet) if is_own(limpet))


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
