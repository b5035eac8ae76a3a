"""Shots are slow missiles that curve towards the nearest target in sight."""

from math import sqrt

import esper

from components import Bullet, Firing, Health, Position, Velocity
from game import App
from systems import Movement, cast_ray, nearby

SLOWDOWN = 0.4
RANGE = 80


class Homing(esper.Processor):
    def __init__(self, agility: float) -> None:
        self.agility = agility

    def process(self, dt: float) -> None:
        for _, (_, at, velocity) in esper.get_components(Bullet, Position, Velocity):
            if way := way_to_target(at, velocity):
                speed = sqrt(velocity.x * velocity.x + velocity.y * velocity.y)
                x = velocity.x + way[0] * speed * self.agility * dt
                y = velocity.y + way[1] * speed * self.agility * dt
                scale = speed / sqrt(x * x + y * y)
                velocity.x, velocity.y = x * scale, y * scale


def way_to_target(at: Position, velocity: Velocity) -> tuple[float, float] | None:
    """The unit vector to the nearest target that lies ahead, with nothing in between."""
    for target in nearby(at.x, at.y, RANGE, Health):
        place = esper.component_for_entity(target, Position)
        dx, dy = place.x - at.x, place.y - at.y
        if dx * velocity.x + dy * velocity.y > 0:
            hit = cast_ray(at.x, at.y, dx, dy)
            if hit and hit.entity == target:
                distance = sqrt(dx * dx + dy * dy)
                return dx / distance, dy / distance
    return None


def slow_down(shot: Firing) -> None:
    shot.vx *= SLOWDOWN
    shot.vy *= SLOWDOWN


def setup(app: App) -> None:
    agility = app.setting("agility", 6.0, "How sharply a shot turns.")
    app.tune(bullet_life=0.9)
    app.on(Firing, slow_down)
    app.add_system(Homing(abs(agility)), before=Movement)
