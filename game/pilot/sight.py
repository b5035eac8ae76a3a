"""The things near the ship that a pilot must dodge or may shoot."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper
import numpy as np

from components import (
    DT,
    HEADINGS,
    Armour,
    Attack,
    Boss,
    Bullet,
    Health,
    Hitbox,
    Lifetime,
    Mine,
    Position,
    Velocity,
    WeakPoint,
)
from game.pilot.chart import Floats
from systems import cast_ray, find
from systems.bugs.attacking import next_move
from systems.geometry import scaled

RANGE = 200
MOST = 18
SOLID, FRAIL, HARDY = 1, 2, 3
"""What a shot does to a thing: it stops, it kills, or it wounds. 0: it passes through."""

Row = tuple[float, ...]


@dataclass
class Sight:
    """One entry for each thing, nearest first. `front` is the way that its armour faces."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    radius: Floats
    nature: Floats
    front_x: Floats
    front_y: Floats


def look(ship: Position, spared: list[int]) -> Sight:
    """What is `spared`, or is about to be destroyed, is not worth a shot."""
    doomed, rows = _doomed().union(spared), []
    for entity, (at, hitbox) in esper.get_components(Position, Hitbox):
        distance = max(abs(at.x - ship.x), abs(at.y - ship.y)) - hitbox.radius
        if hitbox.group in ("target", "glob") and distance < RANGE:
            rows += [(distance, *row) for row in _rows(entity, at, hitbox, entity in doomed)]
    return Sight(*np.array(sorted(rows)[:MOST]).reshape(-1, 9).T[1:])


def _rows(entity: int, at: Position, hitbox: Hitbox, doomed: bool) -> Iterator[Row]:
    """A thing, and the danger that its warning shows."""
    part, health = find(entity, WeakPoint), find(entity, Health)
    velocity = Velocity((at.x - at.last_x) / DT, (at.y - at.last_y) / DT)
    if not part:
        velocity = find(entity, Velocity) or velocity
    armour, mine, attack = find(entity, Armour), find(entity, Mine), find(entity, Attack)

    if mine and mine.fuse_ticks is not None:
        yield at.x, at.y, 0, 0, mine.radius - 3, 0, 0, 0
        return
    nature = SOLID if hitbox.group == "target" else 0
    if health and not doomed and not find(entity, Boss):
        nature = FRAIL if health.points == 1 and not mine else HARDY
    front = HEADINGS[armour.heading] if armour else (0, 0)
    yield at.x, at.y, velocity.x, velocity.y, hitbox.radius, nature, *front

    if attack and attack.warning_ticks and (move := next_move(attack)).dash_time:
        vx, vy = scaled(attack.aim_x - at.x, attack.aim_y - at.y, move.speed)
        wait = attack.warning_ticks * DT
        yield at.x - vx * wait, at.y - vy * wait, vx, vy, hitbox.radius + 2, 0, 0, 0


def _doomed() -> set[int]:
    """What the shots in the air will destroy."""
    doomed = set()
    shots = esper.get_components(Bullet, Position, Velocity, Lifetime)
    for _, (shot, at, velocity, life) in sorted(shots)[:4]:
        hit = cast_ray(at.x, at.y, velocity.x * life.ticks * DT, velocity.y * life.ticks * DT)
        health = find(hit.entity if hit else None, Health)
        if hit and hit.entity and health and health.points <= shot.damage:
            doomed.add(hit.entity)
    return doomed
