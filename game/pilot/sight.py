"""The things near the ship that a pilot must dodge or may shoot."""

from dataclasses import dataclass

import esper
import numpy as np
from numpy.typing import NDArray

from components import DT, Bullet, EggPod, Health, Hitbox, Lifetime, Position, Velocity
from game.pilot.chart import Floats
from systems import cast_ray

RANGE = 200
MOST = 10


@dataclass
class Sight:
    """One entry for each thing, nearest first."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    radius: Floats
    shootable: NDArray[np.bool_]


def goals() -> list[tuple[float, float]]:
    return [(at.x, at.y) for _, (_, at) in esper.get_components(EggPod, Position)]


def look(ship: Position) -> Sight:
    doomed = _doomed()
    rows = []
    for entity, (at, hitbox) in esper.get_components(Position, Hitbox):
        distance = max(abs(at.x - ship.x), abs(at.y - ship.y))
        if hitbox.group == "target" and distance < RANGE:
            velocity = esper.try_component(entity, Velocity) or Velocity()
            shootable = esper.has_component(entity, Health) and entity not in doomed
            rows.append((distance, at.x, at.y, velocity.x, velocity.y, hitbox.radius, shootable))
    _, x, y, vx, vy, radius, can_shoot = np.array(sorted(rows)[:MOST]).reshape(-1, 7).T
    return Sight(x, y, vx, vy, radius, can_shoot > 0)


def _doomed() -> set[int]:
    """What the shots in the air will destroy."""
    doomed = set()
    for _, (shot, at, velocity, life) in esper.get_components(Bullet, Position, Velocity, Lifetime)[
        :8
    ]:
        hit = cast_ray(at.x, at.y, velocity.x * life.ticks * DT, velocity.y * life.ticks * DT)
        health = esper.try_component(hit.entity, Health) if hit and hit.entity else None
        if hit and hit.entity and health and health.points <= shot.damage:
            doomed.add(hit.entity)
    return doomed
