"""It leaps from an aim line that rests on it, into your path. Only a snap shot gets it."""

from dataclasses import dataclass
from math import pi, sin

import esper

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    TICK_RATE,
    Attacked,
    Bug,
    Hitbox,
    Position,
    Ship,
    Sprite,
    Tuning,
    Turned,
    Velocity,
    Warned,
    ticks,
)
from resources.palette import PINK
from resources.sound.tone import Tone
from systems.combat.marking import mark_lane, place_after
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector, length
from systems.physics.queries import is_clear, short_of_rock
from systems.seats import nearest_ship
from systems.ship.turns import aim_lines
from systems.world import emit, find, the

REST_TIME = 1.3
"""After it arrives or lands, it cannot leap for this long."""
BORED_TIME = 2.8
"""After this long it leaps, aimed at or not."""
NERVE_TICKS = ticks(0.3)
"""It leaps once an aim line has been near it for this long, with no turn."""
NEAR_LINE = 22.0
REACH = 125.0
BLAST_TIME = 0.24
"""Its blast's radius is this much of the ship's flight, so it is as easy to dodge at any speed."""
BLAST_TICKS = ticks(0.5)
ARC_DOTS = 12
RESTING, LEAPING = "flea", "flea_leaping"
"""Its sprites. A mod's bug that hops keeps its own."""


@dataclass(slots=True)
class Hop:
    rested: float = 0.0
    aimed_ticks: int = 0
    air_ticks: int = 0
    start: Vector = (0.0, 0.0)
    end: Vector = (0.0, 0.0)


def distract(turn: Turned) -> None:
    for _, (hop, at) in esper.get_components(Hop, Position):
        if nearest_ship(at) == turn.ship:
            hop.aimed_ticks = 0


class Hopping(esper.Processor):
    needs = Hop

    def process(self, dt: float) -> None:
        for flea, (hop, at) in sorted(esper.get_components(Hop, Position)):
            if hop.air_ticks:
                hop.air_ticks -= 1
                if not hop.air_ticks:
                    _set_flight(flea, "target", RESTING, (0.0, 0.0))
                    emit(Attacked(flea, "flea_land", at.x, at.y))
                continue
            hop.rested += dt * the(Tuning).bug_tempo
            if hop.rested >= REST_TIME:
                ship = nearest_ship(at)
                hop.aimed_ticks = hop.aimed_ticks + 1 if _is_aimed_at(at, ship) else 0
                if hop.aimed_ticks >= NERVE_TICKS or hop.rested >= BORED_TIME:
                    _leap(flea, hop, at, ship)


def _is_aimed_at(at: Position, ship: int) -> bool:
    for line in (*aim_lines(ship, LEFT), *aim_lines(ship, RIGHT)):
        (x, y), dx, dy = HEADINGS[line.heading], at.x - line.x, at.y - line.y
        if dx * x + dy * y > 0 and abs(dx * y - dy * x) < NEAR_LINE:
            return True
    return False


def _leap(flea: int, hop: Hop, at: Position, ship: int) -> None:
    """To where the ship will be in a second, if it can get there."""
    start, now = (at.x, at.y), place_after(ship, 0)
    if length(now[0] - at.x, now[1] - at.y) > REACH:
        return
    end = short_of_rock(now, place_after(ship, 1), BUG.radius + 1)
    if is_clear(start, end, BUG.radius):
        hop.rested, hop.aimed_ticks, hop.air_ticks = 0.0, 0, TICK_RATE
        hop.start, hop.end = start, end
        _set_flight(flea, "airborne", LEAPING, (end[0] - at.x, end[1] - at.y))
        radius = BLAST_TIME * esper.component_for_entity(ship, Ship).speed
        mark_lane(flea, end, end, radius, BLAST_TICKS, "flea")
        emit(Warned(flea, *start))


def _set_flight(flea: int, group: str, sprite: str, velocity: Vector) -> None:
    """Neither shots nor ships meet the group "airborne"."""
    if hitbox := find(flea, Hitbox):
        hitbox.group = group
    if (own := find(flea, Sprite)) and own.name in (RESTING, LEAPING):
        own.name = sprite
    esper.add_component(flea, Velocity(*velocity))


class FleaArcs(esper.Processor):
    """Dots lead to where it will land. On the ground, a ring closes as it takes fright."""

    needs = Hop

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (hop, at) in esper.get_components(Hop, Position):
            if hop.aimed_ticks:
                nerve = max(0.0, 1 - hop.aimed_ticks / NERVE_TICKS)
                frame.world.ring(*frame.place(at), 8 + 8 * nerve, PINK, 1 - nerve)
            start, end = complex(*hop.start), complex(*hop.end)
            for dot in range(hop.air_ticks * ARC_DOTS // TICK_RATE):
                place = end + (start - end) * dot / ARC_DOTS
                frame.world.disc(place.real, place.imag, 0.8 + sin(pi * dot / ARC_DOTS), PINK, 0.7)


BUG = Bug(
    "flea",
    "flea",
    [Hop()],
    worth=250,
    radius=4.5,
    line="Leaps from your aim lines, and lands in your path.",
    counter="Don't take aim: hit it with two quick turns, or while it rests.",
)
TELL = Tone("sine", (180, 900, 1300, 700), 0.9, 0.2, fade=0.6, vibrato=(18, 1.5))
LAND = (Tone("sine", (190, 45), 0.18, 0.4), Tone("noise", (2500, 400), 0.14, 0.24))
DEATH = (
    Tone("noise", 9000, 0.02, 0.4),
    Tone("triangle", (1200, 300, 800, 250, 500), 0.3, 0.22, 0.02, fade=2),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_system(Hopping, after="Chasing")
    app.add_system(FleaArcs, after="Tells", phase="frame")
    app.on(Turned, distract)
    app.add_sound("tell_flea", TELL)
    app.add_sound("attack_flea_land", *LAND)
    app.add_sound("kill_flea", *DEATH)
