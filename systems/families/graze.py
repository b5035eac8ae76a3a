"""Skimming rock and threats. Two make that cool the hull, and four set the ship alight."""

from dataclasses import dataclass

import esper
import numpy as np

from components import TICK_RATE, Family, Fired, Progress, Upgrade, ticks
from resources.palette import YELLOW
from resources.sound.tone import Tone
from systems.builds.cooling import cool
from systems.builds.drawing import draw_bolt, on_ship, ship_centre, ship_way
from systems.builds.drones import ship_place
from systems.builds.shots import add_damage, paint
from systems.builds.turn_shots import EMBER, GRAZE_SHOT
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.parts import grazing
from systems.parts.flashes import Pulsed
from systems.parts.grazing import Grazed
from systems.parts.shelter import shelter
from systems.parts.spit_stopping import clear_spit
from systems.seats import current_ship
from systems.world import emit, find, find_or_add, the

COLOR = (235, 120, 40)
COOLING = 0.025
"""For each graze."""
SPARK_RADIUS = 22.0

KINDLING = 2.0
"""The seconds of grazing rock that set the ship alight."""
BURN_TIME = 2.5
GRAZES = ticks(KINDLING) // grazing.EVERY
THREAT_WORTH = 3
"""A graze of a target or of spit counts for so many of rock."""
RADIUS = 32.0
DAMAGE = 3
COOLDOWN = ticks(0.5)
EVERY = 2
PUFFS = 40
"""How many its trail makes in a second."""


@dataclass(slots=True)
class Meteor:
    grazes: int = 0
    burn_ticks: int = 0


def shave(graze: Grazed) -> None:
    cool(COOLING)
    if graze.rock:
        clear_spit(*ship_place(), SPARK_RADIUS)


def kindle(graze: Grazed) -> None:
    meteor = find_or_add(graze.ship, Meteor())
    if not meteor.burn_ticks:
        meteor.grazes += THREAT_WORTH if graze.others else 1
    if meteor.grazes >= GRAZES:
        meteor.grazes, meteor.burn_ticks = 0, ticks(BURN_TIME)
        shelter(meteor.burn_ticks)
        emit(Pulsed(*ship_place(), RADIUS * 1.5, EMBER, "meteor"))


class Burning(esper.Processor):
    needs = Meteor

    def process(self, dt: float) -> None:
        meteor = find(current_ship(), Meteor)
        if meteor and meteor.burn_ticks:
            meteor.burn_ticks -= 1
            if the(Progress).ticks % EVERY == 0:
                wound_on_contact(vulnerable_near(*ship_place(), RADIUS), DAMAGE, COOLDOWN)


def ignite_shot(fired: Fired) -> None:
    if (find(fired.ship, Meteor) or Meteor()).burn_ticks:
        add_damage(fired.bullet, 1)
        paint(fired.bullet, GRAZE_SHOT)


class Fireball(esper.Processor):
    """A trail of embers swells as the ship kindles. Alight, it has a bow of fire as well."""

    def process(self, dt: float) -> None:
        frame, meteor = the(Frame), find(current_ship(), Meteor) or Meteor()
        fire = min(1.0, meteor.burn_ticks / (TICK_RATE / 2))
        if int(frame.time * PUFFS) != int((frame.time - dt) * PUFFS):
            seed = frame.time * 7.3 % 1
            size = 2.5 + 3 * meteor.grazes / GRAZES + 9 * fire
            ways = np.array([ship_way() * complex(-14, (seed - 0.5) * 2 * size)])
            place, life = on_ship(-8 + 6 * fire), 0.4 + 0.25 * fire
            frame.effects.emit(Shape.CLOUD, [place], ways, size, EMBER, frame.time, life, seed)
        if fire:
            centre = ship_centre()
            frame.lights.glow(centre.real, centre.imag, 80, EMBER, 0.6 * fire)
            for side in (1, -1):
                draw_bolt(on_ship(-18, side * 26), on_ship(8, side * 22), 1.4, EMBER, fire)
                draw_bolt(on_ship(8, side * 22), on_ship(27, side), 1.6, YELLOW, fire)


def setup(app: Registry) -> None:
    two = Upgrade(
        "close shave",
        "Grazing cools you. Sparks off rock stop spit.",
        "up_close_shave",
        {Grazed: shave},
    )
    four = Upgrade(
        "meteor",
        f"Graze up to {KINDLING:g} s to ram, unharmed, for {BURN_TIME:g} s.",
        "up_meteor",
        {Grazed: kindle, Fired: ignite_shot},
        systems=[Burning],
        looks=[Fireball],
    )
    app.add_family(
        Family("graze", "Fly close to rock, bugs and spit.", "family_graze", COLOR, (two, four))
    )
    app.add_sound(
        "shot_graze",
        Tone("saw", (1400, 500), 0.1, 0.13, drive=3, cutoff=5000),
        Tone("noise", 8000, 0.07, 0.12, floor=3000),
    )
    roar = Tone("noise", (400, 2600, 700, 300), 1.6, 0.3, attack=0.08, drive=2, tremolo=(17, 0.3))
    app.add_sound("meteor", roar, Tone("saw", (70, 140, 60), 1.0, 0.16, cutoff=600))
