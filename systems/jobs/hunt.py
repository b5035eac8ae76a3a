"""An elite carries the generator, on a cable, and flees. The generator dies with it."""

from dataclasses import dataclass, field

import esper

from components import (
    Beacon,
    Chase,
    Health,
    Hitbox,
    Hive,
    Job,
    JobBay,
    Position,
    Stage,
    Tuning,
    Velocity,
)
from components.level import Bay
from resources.palette import AMBER, INK
from systems.bugs.spawn import spawn_bug
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length, scaled
from systems.parts.elites import any_trait, make_elite
from systems.seats import nearest_ship, ship_position
from systems.world import find, the

CARRIER = "nurse"
SPEED = 40.0
"""Slower than any ship."""
WARY_WITHIN = 100.0
CABLE = 120.0
"""It cannot get further than this from the generator's place, which is near the door."""
AGILITY = 2.0
TOWED_AT = 13.0


@dataclass(slots=True)
class Hunt:
    carrier: int | None = field(default=None, compare=False)
    """It appears when the job begins."""


@dataclass(slots=True)
class Fleeing:
    """Marks the carrier."""


def stock(bay: Bay, generator: int) -> None:
    esper.remove_component(generator, Hitbox)
    esper.add_component(generator, Hunt())


def _spawn_carrier(x: float, y: float) -> int:
    carrier = spawn_bug(CARRIER, x, y)
    esper.try_remove_component(carrier, Chase)
    make_elite(carrier, the(Hive).chamber.elite or any_trait())
    esper.add_component(carrier, Fleeing())
    esper.add_component(carrier, Beacon())
    return carrier


class Hunting(esper.Processor):
    needs = Hunt

    def process(self, dt: float) -> None:
        job, hunt = the(JobBay), the(Hunt)
        if not job.begun:
            return
        if hunt.carrier is None:
            hunt.carrier = _spawn_carrier(*job.bay.generator)
        the(Stage).goal = "kill the carrier"
        at, velocity = find(hunt.carrier, Position), find(hunt.carrier, Velocity)
        if not at:
            esper.component_for_entity(job.generator, Health).points = 0
            return
        if velocity:
            _flee(at, velocity, job.bay.generator, dt)
        towed = esper.component_for_entity(job.generator, Position)
        dx, dy = scaled(towed.x - at.x, towed.y - at.y, TOWED_AT)
        towed.x, towed.y = at.x + dx, at.y + dy


def _flee(at: Position, velocity: Velocity, home: tuple[float, float], dt: float) -> None:
    """Away from the ship. At the cable's end, that becomes a swing round its place."""
    ship = ship_position(nearest_ship(at))
    away_x, away_y = at.x - ship.x, at.y - ship.y
    x, y = scaled(away_x, away_y, 1.0 if length(away_x, away_y) < WARY_WITHIN else 0.0)
    x, y = x + (home[0] - at.x) / CABLE, y + (home[1] - at.y) / CABLE
    speed = min(1.0, 2 * length(x, y)) * SPEED * min(1.0, the(Tuning).bug_tempo)
    x, y = scaled(x, y, speed)
    velocity.x += (x - velocity.x) * AGILITY * dt
    velocity.y += (y - velocity.y) * AGILITY * dt


class TowCable(esper.Processor):
    needs = Hunt

    def process(self, dt: float) -> None:
        frame, job = the(Frame), the(JobBay)
        generator = frame.place(esper.component_for_entity(job.generator, Position))
        ends = [job.bay.generator]
        if carrier := find(the(Hunt).carrier, Position):
            ends.append(frame.place(carrier))
        frame.world.disc(*job.bay.generator, 3, INK)
        frame.world.disc(*job.bay.generator, 2, AMBER)
        for end in ends:
            frame.world.line(*generator, *end, AMBER, 0.7)


def setup(app: Registry) -> None:
    app.add_job(
        Job(
            "hunt",
            "An elite is towing the generator. Cut it off.",
            stock,
            width=64,
            brief="catch the carrier",
            counter="Do not chase its tail: turn across its path.",
        )
    )
    app.add_system(Hunting, after="Goals")
    app.add_system(TowCable, after="Cables", phase="frame")
