"""It flies as your reflection: it turns and fires when you do, and meets you at the mirror."""

from dataclasses import dataclass, field

import esper

from components import (
    HEADINGS,
    Arming,
    Attack,
    Attacked,
    Bug,
    Chase,
    Move,
    Position,
    Seats,
    Ship,
    Turned,
    Velocity,
    Warned,
    ticks,
)
from resources.palette import HURTS, INK, PINK
from resources.sound.tone import Tone
from systems.bugs.attacking import WARNING_TICKS
from systems.bugs.moves.volleys import spawn_glob
from systems.combat.marking import place_after, side_of
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector, along, heading_of, length, scaled
from systems.seats import nearest_ship, ship_position
from systems.world import emit, find, the

STATION = 76.0
"""As it warns, it lines up this far from the ship, on one of the eight firing lines."""
LINING_UP = 5.0
"""Its speed towards its station, for each pixel that it is off."""
MOST_SPEED = 150.0
MIRROR_TICKS = ticks(4)
LOST_BEYOND = 135.0
POINT_BLANK = 44.0
"""Nearer than this it holds its fire, since there would be no time to dodge."""
SHOT_SPEED = 30.0
"""Its shot is this much faster than the ship."""
MIRROR_HALF = 36
HATCHING = 6


@dataclass(slots=True)
class Reflection:
    """The mirror is halfway to `ship`, and square to the heading `bearing`."""

    ship: int | None = field(default=None, compare=False)
    bearing: int = 0
    ticks: int = 0
    """Until it stops copying."""


def reflected(x: float, y: float, bearing: int) -> Vector:
    normal_x, normal_y = HEADINGS[bearing]
    into = x * normal_x + y * normal_y
    return x - 2 * into * normal_x, y - 2 * into * normal_y


def pick_station(warned: Warned) -> None:
    """45 or 90 degrees off the ship's heading: not dead ahead, nor where it would fly away."""
    if reflection := find(warned.entity, Reflection):
        at = Position(warned.x, warned.y)
        ship = reflection.ship = nearest_ship(at)
        heading, there = esper.component_for_entity(ship, Ship).heading, ship_position(ship)
        off = (heading_of(at.x - there.x, at.y - there.y) - heading) % len(HEADINGS)
        steps = 1 if off in (0, 1, len(HEADINGS) - 1) else 2
        reflection.bearing = (heading + steps * side_of(ship, at)) % len(HEADINGS)
        # It may have to pass the ship to get there, too fast to be dodged.
        esper.add_component(warned.entity, Arming())


def begin_copying(event: Attacked, *_: object) -> None:
    """If rock has kept it too near the ship for that to be fair, it stops and gives up."""
    reflection = find(event.entity, Reflection)
    if not (reflection and reflection.ship):
        return
    if _gap(Position(event.x, event.y), reflection.ship) > POINT_BLANK:
        reflection.ticks = MIRROR_TICKS
    else:
        esper.add_component(event.entity, Velocity())
        esper.add_component(event.entity, Arming())


def fire_too(turn: Turned) -> None:
    for mimic, (reflection, at) in sorted(esper.get_components(Reflection, Position)):
        if reflection.ticks and reflection.ship == turn.ship and _gap(at, turn.ship) > POINT_BLANK:
            speed = esper.component_for_entity(turn.ship, Ship).speed + SHOT_SPEED
            way = reflected(*HEADINGS[turn.aim], reflection.bearing)
            spawn_glob(at.x, at.y, *scaled(*way, speed))
            emit(Attacked(mimic, "mimic_shot", at.x, at.y))


def _gap(at: Position, ship: int) -> float:
    there = ship_position(ship)
    return length(there.x - at.x, there.y - at.y)


class Mimicking(esper.Processor):
    needs = Reflection

    def process(self, dt: float) -> None:
        mimics = esper.get_components(Reflection, Attack, Position, Velocity)
        for _, (reflection, attack, at, velocity) in mimics:
            ship, own = reflection.ship, find(reflection.ship, Velocity)
            if not (ship and own and ship in the(Seats).flying):
                reflection.ticks = 0
            elif attack.warning_ticks:
                x, y = along(place_after(ship, 0), reflection.bearing, STATION)
                x, y = own.x + (x - at.x) * LINING_UP, own.y + (y - at.y) * LINING_UP
                velocity.x, velocity.y = scaled(x, y, min(length(x, y), MOST_SPEED))
            elif reflection.ticks:
                reflection.ticks = reflection.ticks - 1 if _gap(at, ship) < LOST_BEYOND else 0
                attack.waited = 0.0
                velocity.x, velocity.y = reflected(own.x, own.y, reflection.bearing)


class MimicMirrors(esper.Processor):
    """The mirror unrolls as the mimic warns."""

    needs = Reflection

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (reflection, attack, at) in esper.get_components(Reflection, Attack, Position):
            if not (reflection.ship and (reflection.ticks or attack.warning_ticks)):
                continue
            ship = complex(*frame.place(ship_position(reflection.ship)))
            middle = (complex(*frame.place(at)) + ship) / 2
            way = complex(*HEADINGS[reflection.bearing]) * 1j
            half = round(MIRROR_HALF * (1 - attack.warning_ticks / WARNING_TICKS))
            for color, back in ((INK, -1), (INK, 2), (HURTS, 1), (PINK, 0)):
                start, end = (middle + way * (out - back * 1j) for out in (-half, half))
                frame.world.line(start.real, start.imag, end.real, end.imag, color)
            # Slanting strokes on the mimic's side, as a mirror has in a diagram.
            for out in range(HATCHING - half, half + 1, HATCHING):
                start, end = middle + way * (out - 2j), middle + way * (out - 3 - 5j)
                frame.world.line(start.real, start.imag, end.real, end.imag, HURTS, 0.8)


BUG = Bug(
    "mimic",
    "mimic",
    [
        Chase(30, distance=70),
        Attack(("mimic_mirror",), every=2.2, reach=120, waited=1.6),
        Reflection(),
    ],
    worth=300,
    radius=5,
    line="Flies as your reflection: it turns and fires when you do.",
    counter="Turn straight at it, and at once turn away from its shot.",
)
TELL = Tone("triangle", (440, 880, 440, 880), 0.6, 0.14, steps=True, detune=0.4, echo=0.4)
MIRROR = Tone("sine", 1760, 0.4, 0.12, fade=3, fm=(2.0, 2), echo=0.4)
SHOT = Tone("pulse", (240, 900), 0.1, 0.16, attack=0.07, cutoff=3000)
DEATH = (
    Tone("pulse", (110, 220, 1760), 0.22, 0.18, attack=0.18, fade=0, cutoff=4000, detune=0.5),
    Tone("noise", (9000, 2000), 0.18, 0.32, 0.2, floor=1200),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_move(Move("mimic_mirror", begin_copying, needs_sight=True))
    app.add_system(Mimicking, after="Chasing")
    app.add_system(MimicMirrors, after="Tells", phase="frame")
    app.on(Warned, pick_station)
    app.on(Turned, fire_too)
    app.add_sound("tell_mimic", TELL)
    app.add_sound("attack_mimic_mirror", MIRROR)
    app.add_sound("attack_mimic_shot", SHOT)
    app.add_sound("kill_mimic", *DEATH)
