"""Turns to one side, on the move. Two make a spin's shots stop spit, and four raise a cyclone."""

from dataclasses import dataclass

import esper

from components import Family, Fired, Progress, Upgrade, ticks
from resources.palette import VIOLET
from resources.sound.tone import Tone
from systems.builds.cooling import cool
from systems.builds.drawing import draw_whirl, ship_centre
from systems.builds.drones import ship_place
from systems.builds.shots import Tracer, paint
from systems.builds.turn_shots import LILAC, SPIN_SHOT
from systems.builds.wounding import wound_on_contact
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.maneuvers import Spun, is_turning, maneuvers
from systems.parts.spit_stopping import StopsSpit
from systems.seats import current_ship
from systems.world import find, find_or_add, the

COLOR = (145, 95, 240)
COOLING = 0.08

CALM, GROWTH, WIDEST = 22.0, 28.0, 70.0
"""The cyclone's radius at rest, what a spin adds to it, and its limit."""
FADING = 8.0
"""Pixels a second."""
DAMAGE = 2
COOLDOWN = ticks(0.35)
EVERY = 4


@dataclass(slots=True)
class Cyclone:
    radius: float = CALM
    """It wounds only while it is wider than CALM."""


def shed_heat(spun: Spun) -> None:
    cool(COOLING)


def stop_spit_with(fired: Fired) -> None:
    if is_turning("spin") and esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, StopsSpit())
        paint(fired.bullet, find(fired.bullet, Tracer) or SPIN_SHOT)


def whip_up(spun: Spun) -> None:
    cyclone = find_or_add(spun.ship, Cyclone())
    cyclone.radius = min(WIDEST, cyclone.radius + GROWTH)


class Whirling(esper.Processor):
    needs = Cyclone

    def process(self, dt: float) -> None:
        cyclone = find(current_ship(), Cyclone)
        if cyclone and cyclone.radius > CALM:
            if the(Progress).ticks % EVERY == 0:
                wound_on_contact(vulnerable_near(*ship_place(), cyclone.radius), DAMAGE, COOLDOWN)
            cyclone.radius = max(CALM, cyclone.radius - FADING * dt)


class CycloneArms(esper.Processor):
    def __init__(self) -> None:
        self.shown: dict[int, float] = {}
        """By ship: a radius that follows the real one smoothly."""

    def process(self, dt: float) -> None:
        ship, centre, side = current_ship(), ship_centre(), maneuvers().side or 1
        radius, before = (find(ship, Cyclone) or Cyclone()).radius, self.shown.get(ship, CALM)
        shown = self.shown[ship] = before + (radius - before) * min(1.0, dt * 12)
        if radius > CALM:
            draw_whirl(centre, shown, side, LILAC, 1.5, arms=4)
        else:
            draw_whirl(centre, shown, side, VIOLET, 0.8, arms=4)
        if any(spun.ship == ship for spun in the(Frame).happened(Spun)):
            the(Frame).play("cyclone", centre.real, pitch=0.6 + radius / WIDEST)


def setup(app: Registry) -> None:
    two = Upgrade(
        "centrifuge",
        f"A spin sheds {COOLING:.0%} heat. Its shots stop spit.",
        "up_centrifuge",
        {Spun: shed_heat, Fired: stop_spit_with},
    )
    four = Upgrade(
        "cyclone",
        f"Spins raise a storm that grinds all within {WIDEST:g} px.",
        "up_cyclone",
        {Spun: whip_up},
        systems=[Whirling],
        looks=[CycloneArms],
    )
    app.add_family(
        Family(
            "spin",
            "Turn the same way again, after a short flight.",
            "family_spin",
            COLOR,
            (two, four),
        )
    )
    app.add_sound("shot_spin", Tone("triangle", (500, 1500, 700), 0.14, 0.32, vibrato=(30, 2)))
    app.add_sound(
        "cyclone", Tone("noise", (600, 2200, 900), 0.6, 0.16, attack=0.12, tremolo=(9, 0.5))
    )
