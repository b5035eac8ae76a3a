"""Each level puts one more drone in orbit round the ship."""

from dataclasses import dataclass

import esper

from components import (
    Deflected,
    Gained,
    Glob,
    Hit,
    Hitbox,
    Owner,
    Position,
    Sprite,
    Upgrade,
    ticks,
)
from systems.builds.drones import beside_ship, owned
from systems.builds.levels import LEVELS
from systems.combat.impacts import wound
from systems.content import Registry
from systems.geometry import NOTCHES, rotated, swung
from systems.physics.despawning import despawn_later
from systems.seats import current_ship, ship_position
from systems.world import emit, find

ORBIT = 17.0
RATE = 4.0
"""Radians a second."""
COOLDOWN = ticks(0.5)


@dataclass(slots=True)
class Satellite:
    """Circles the ship at this offset. After a wound it rests for some ticks."""

    x: float
    y: float
    rest_ticks: int = 0


def launch(gained: Gained) -> None:
    at = ship_position()
    esper.create_entity(
        Satellite(ORBIT, 0),
        Owner(current_ship()),
        Position(at.x, at.y),
        Hitbox(4.0, "satellite", hits=("target", "glob")),
        Sprite("satellite", fps=6),
    )
    for number, (_, drone, _) in enumerate(owned(Satellite)):
        drone.x, drone.y = rotated(ORBIT, 0, number * NOTCHES // gained.level)


class Orbiting(esper.Processor):
    def process(self, dt: float) -> None:
        spin = RATE * dt
        for _, drone, at in owned(Satellite):
            drone.x, drone.y = swung((drone.x, drone.y), spin, ORBIT)
            drone.rest_ticks = max(0, drone.rest_ticks - 1)
            at.x, at.y = beside_ship(drone.x, drone.y)


def intercept(hit: Hit) -> None:
    drone = find(hit.entity, Satellite)
    if not (drone and hit.other):
        return
    if find(hit.other, Glob):
        despawn_later(hit.other)
        emit(Deflected(hit.x, hit.y))
    elif not drone.rest_ticks:
        drone.rest_ticks = COOLDOWN
        wound(hit.other)


def setup(app: Registry) -> None:
    line = "Drones circle you, wounding bugs and stopping spit."
    cards = ["1 drone circles you, and stops spit.", "2 drones circle you.", "3 drones circle you."]
    app.add_upgrade(
        Upgrade(
            "satellite",
            line,
            "up_satellite",
            {Gained: launch, Hit: intercept},
            LEVELS,
            systems=[Orbiting],
            family="escort",
            price=45,
            cards=cards,
        )
    )
