"""Long flights between turns. Two make such a turn's shots stun, and four make it a railgun's."""

from dataclasses import dataclass

import esper

from components import HEADINGS, Family, Fired, Turned, Upgrade, Wounded, ticks
from resources.palette import BLUE, ICE, STEEL, YOURS
from resources.sound.tone import Tone
from systems.builds.drawing import draw_beam, draw_path, on_ship
from systems.builds.drones import ship_place
from systems.builds.shots import add_damage, paint
from systems.builds.targets import vulnerable_along
from systems.builds.turn_shots import STRAIGHT_SHOT
from systems.builds.wounding import clear_spit_along
from systems.combat.impacts import wound
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import along
from systems.parts.flashes import Beamed, Pulsed
from systems.parts.maneuvers import ends_straight, ticks_since_turn
from systems.parts.spit_stopping import StopsSpit
from systems.parts.stunning import stun
from systems.physics.queries import short_of_rock
from systems.world import emit, find, the

COLOR = (140, 165, 205)
STEADY_AFTER = 0.45
STUN = ticks(2.0)

RAIL_AFTER = 0.6
RAIL_LENGTH = 260.0
RAIL_WIDTH = 18.0
"""To each side."""
RAIL_DAMAGE = 6
RING_SPACING = 26
RAILS = -4, 22
"""Where they begin and end, ahead of the ship's centre."""


@dataclass(slots=True)
class Stunning:
    """Marks a bullet that stuns."""


def steady(fired: Fired) -> None:
    if ends_straight(STEADY_AFTER) and esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Stunning())
        esper.add_component(fired.bullet, StopsSpit())
        paint(fired.bullet, STRAIGHT_SHOT)


def stun_target(wounded: Wounded) -> None:
    if find(wounded.bullet, Stunning):
        stun(wounded.target, STUN)


def fire_rail(turn: Turned) -> None:
    if not ends_straight(RAIL_AFTER):
        return
    start = ship_place()
    end = short_of_rock(start, along(start, turn.aim, RAIL_LENGTH))
    emit(Beamed(*start, *end, YOURS, 4.0, "railgun"))
    dx, dy = HEADINGS[turn.aim]
    reached = (end[0] - start[0]) * dx + (end[1] - start[1]) * dy
    for distance in range(RING_SPACING, int(reached), RING_SPACING):
        emit(Pulsed(*along(start, turn.aim, distance), RAIL_WIDTH, YOURS))
    clear_spit_along(start, end, RAIL_WIDTH)
    for target in vulnerable_along(start, end, RAIL_WIDTH):
        wound(target, RAIL_DAMAGE)


def weight_slug(fired: Fired) -> None:
    """The beam cannot wound a boss, so the shot that flies inside it is heavy."""
    if fired.aimed and ends_straight(RAIL_AFTER):
        add_damage(fired.bullet, 1)


class Rails(esper.Processor):
    """Two rails reach out beside the nose. They light up along their length as they charge."""

    def process(self, dt: float) -> None:
        charge, (back, front) = min(1.0, ticks_since_turn() / ticks(RAIL_AFTER)), RAILS
        lit = back + (front - back) * charge
        for left in (5, -5):
            draw_beam(on_ship(back, left), on_ship(front, left), 0.6, STEEL)
            draw_beam(on_ship(back, left), on_ship(lit, left), 1.0, YOURS if charge == 1 else BLUE)
        if charge == 1:
            crawl = the(Frame).motion_time * 14 % 4
            draw_path([on_ship(8 + crawl + 3 * n, 4 * (-1) ** n) for n in range(4)], ICE)


def setup(app: Registry) -> None:
    two = Upgrade(
        "steady aim",
        f"After {STEADY_AFTER:g} s straight, shots stun and stop spit.",
        "up_steady_aim",
        {Fired: steady, Wounded: stun_target},
    )
    four = Upgrade(
        "railgun",
        f"After {RAIL_AFTER:g} s straight, fire a beam of {RAIL_DAMAGE} damage.",
        "up_railgun",
        {Turned: fire_rail, Fired: weight_slug},
        looks=[Rails],
    )
    app.add_family(
        Family("straight", "Fly straight between turns.", "family_straight", COLOR, (two, four))
    )
    thump = Tone("sine", (240, 55), 0.2, 0.3, drive=1)
    app.add_sound(
        "shot_straight", thump, Tone("saw", (2400, 300), 0.18, 0.13, fade=2, cutoff=(8000, 900))
    )
    zap = Tone(
        "saw", (3200, 180, 70), 0.55, 0.22, fade=2, detune=0.3, cutoff=(9000, 500), echo=0.35
    )
    app.add_sound("railgun", zap, Tone("sine", (110, 38), 0.4, 0.35, drive=2))
