"""It costs speed and not hull, and sends you to fly where you least want to: along the rock."""

from cmath import rect
from dataclasses import dataclass, field
from math import pi, sin

import esper

from components import (
    HEADINGS,
    Attack,
    Attacked,
    Bug,
    Chase,
    Crashing,
    Health,
    Move,
    Position,
    Progress,
    Seats,
    Ship,
    Tuning,
    ticks,
)
from resources.palette import HURTS, PINK
from resources.sound.tone import Tone
from systems.bugs.spawn import spawn_bug
from systems.content import Registry
from systems.frame.frame import Frame
from systems.physics.despawning import despawn_later
from systems.physics.queries import is_rock
from systems.seats import nearest_ship, stats
from systems.world import emit, find, find_or_add, the

DRIFT = 30.0
SWIM_TICKS = ticks(2.5)
GAINS = 45.0
"""It swims this much faster than the ship that it is after."""
SPEED_A_SECOND = 2.0
"""The speed that each leech adds to the ship that carries it."""
SCRAPE_WITHIN = 11.0
"""From the ship's centre to rock."""
GRIP_TICKS = ticks(0.3)
"""Not even rock gets it off sooner, so that the player sees what happened."""
HINT_TICKS = ticks(3)
PERCHES = (0.0, 0.8, -0.8)
"""Radians from dead astern."""


@dataclass(slots=True)
class Sucker:
    """Its touch does no harm: it latches on."""

    swim_ticks: int = 0


@dataclass(slots=True)
class Leeched:
    """On a ship: what each leech that it carries is worth, and the ticks since the last bit."""

    worths: list[int] = field(default_factory=list)
    ticks: int = 0


def begin_swim(event: Attacked, *_: object) -> None:
    if sucker := find(event.entity, Sucker):
        sucker.swim_ticks = SWIM_TICKS


class Swimming(esper.Processor):
    needs = Sucker

    def process(self, dt: float) -> None:
        leeches = esper.get_components(Sucker, Attack, Chase, Position)
        for _, (sucker, attack, chase, at) in leeches:
            chase.speed = DRIFT
            if sucker.swim_ticks:
                sucker.swim_ticks -= 1
                attack.waited = 0.0
                chase.speed = esper.component_for_entity(nearest_ship(at), Ship).speed + GAINS


def latch(crashing: Crashing) -> None:
    if crashing.other and find(crashing.other, Sucker):
        crashing.cancel()
        leeched = find_or_add(crashing.ship, Leeched())
        leeched.worths.append(esper.component_for_entity(crashing.other, Health).worth)
        leeched.ticks = 0
        emit(Attacked(crashing.other, "leech_bite", crashing.x, crashing.y))
        despawn_later(crashing.other)


class Leeching(esper.Processor):
    needs = Leeched

    def process(self, dt: float) -> None:
        for entity, (leeched, ship, at) in sorted(esper.get_components(Leeched, Ship, Position)):
            leeched.ticks += 1
            added = SPEED_A_SECOND * len(leeched.worths) * the(Tuning).bug_tempo * dt
            ship.speed = max(ship.speed, min(ship.speed + added, stats(entity).top_speed))
            the(Progress).top_speed = max(the(Progress).top_speed, ship.speed)
            if entity not in the(Seats).flying:
                esper.remove_component(entity, Leeched)
            elif leeched.ticks > GRIP_TICKS and is_rock(at.x, at.y, SCRAPE_WITHIN):
                _scrape_off(entity, leeched, at)


def _scrape_off(ship: int, leeched: Leeched, at: Position) -> None:
    """Each becomes a bug again, and dies in this tick as any other would."""
    for worth in leeched.worths:
        health = esper.component_for_entity(spawn_bug(BUG.name, at.x, at.y, worth), Health)
        health.points, health.wounded_by = 0, ship
    esper.remove_component(ship, Leeched)


class LeechesAboard(esper.Processor):
    """They hang off the stern, inside a ring that shows how near the rock must come."""

    needs = Leeched

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (leeched, ship, at) in esper.get_components(Leeched, Ship, Position):
            x, y = frame.place(at)
            frame.world.ring(x, y, SCRAPE_WITHIN + 1, HURTS, 0.8)
            for number, perch in enumerate(PERCHES[: len(leeched.worths)]):
                wag = 0.15 * sin(frame.motion_time * 10 + number)
                out = rect(10, pi + ship.heading * 2 * pi / len(HEADINGS) + perch + wag)
                step = int(frame.time * 8 + number) % 4
                picture = frame.art["leech_turning"][ship.heading * 4 + step]
                frame.world.picture(picture, x + out.real, y + out.imag)
            if leeched.ticks < HINT_TICKS:
                frame.hud.text("SKIM ROCK", x - frame.left, y - frame.bottom - 26, PINK, "center")


BUG = Bug(
    "leech",
    "leech",
    [Chase(DRIFT), Attack(("leech_swim",), every=1.6, reach=110, waited=1.0), Sucker()],
    worth=150,
    radius=5,
    line="Swims you down, latches on, and adds speed while it stays.",
    counter="Shoot it first, or skim rock to scrape it off.",
)
TELL = Tone("sine", (500, 260, 700), 0.6, 0.16, attack=0.2, fm=(0.25, 4), tremolo=(7, 0.9))
SWIM = Tone("sine", (200, 1000), 0.16, 0.22, fm=(0.5, 2))
BITE = (
    Tone("sine", (900, 140, 500, 120, 420), 0.45, 0.3, fm=(0.5, 3)),
    Tone("saw", (110, 330), 0.7, 0.12, 0.2, attack=0.3, cutoff=1500),
)
DEATH = (
    Tone("sine", (250, 1300), 0.07, 0.36),
    Tone("noise", (2200, 600), 0.3, 0.26, 0.05, tremolo=(40, 0.8)),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_move(Move("leech_swim", begin_swim, needs_sight=True))
    app.add_system(Swimming, before="Chasing")
    app.add_system(Leeching, before="Destruction")
    app.add_system(LeechesAboard, before="Render", phase="frame")
    app.on(Crashing, latch)
    app.add_sound("tell_leech", TELL)
    app.add_sound("attack_leech_swim", SWIM)
    app.add_sound("attack_leech_bite", *BITE)
    app.add_sound("kill_leech", *DEATH)
