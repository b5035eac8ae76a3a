"""Touching rock or a target costs the ship hull, and with none left the run is lost."""

import esper

from components import (
    Bullet,
    Crashed,
    Crashing,
    Glow,
    Hit,
    Hitbox,
    Hull,
    Position,
    RunEnded,
    Sprite,
    Tuning,
    Velocity,
    ticks,
)
from systems.bounce import bounce
from systems.despawning import despawn
from systems.spawn import spawn_explosion
from systems.tracking import teleport
from systems.world import emit, end_run, the

WRECK_RADIUS = 17.0


class Wreck(esper.Processor):
    def process(self, dt: float) -> None:
        for _, hull in esper.get_component(Hull):
            hull.safe_ticks = max(0, hull.safe_ticks - 1)
            if hull.points <= 0:
                end_run("crashed")


def crash(hit: Hit) -> None:
    hull = esper.try_component(hit.entity, Hull)
    if hull is None or hull.points <= 0:
        return
    if not hull.safe_ticks:
        crashing = Crashing(hit.entity, hit.other, hit.x, hit.y)
        if not emit(crashing):
            return
        hull.points -= crashing.damage
        hull.safe_ticks = ticks(the(Tuning).safe_time)
        emit(Crashed(hit.entity, hit.other, hit.x, hit.y))
    if hull.points <= 0:
        teleport(hit.entity, hit.x, hit.y)
    elif hit.other is None:
        bounce(hit.entity)


def retire_ship(event: RunEnded) -> None:
    """A winner flies off over the rock, and a loser explodes. Nothing scores after that."""
    for entity, _ in esper.get_component(Bullet):
        despawn(entity)
    for entity, (_, position) in esper.get_components(Hull, Position):
        esper.try_remove_component(entity, Hitbox)
        if event.outcome == "crashed":
            for kind in (Velocity, Sprite, Glow):
                esper.try_remove_component(entity, kind)
            teleport(entity, position.x, position.y)
            spawn_explosion(position.x, position.y, WRECK_RADIUS)
