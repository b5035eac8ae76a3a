"""Spit hurts a ship and dies, a bug bounces off rock, and a web falls with any of its knots."""

import esper

from components import Creature, Destroyed, Glob, Hit, Knot, Velocity
from systems.bugs.timers import end_dash
from systems.physics.bounce import bounce
from systems.physics.despawning import despawn, despawn_later
from systems.ship.wreck import hurt_ship
from systems.world import find


def touch(hit: Hit) -> None:
    if find(hit.entity, Glob):
        if hit.other is not None:
            hurt_ship(hit.entity, ship=hit.ship)
        despawn_later(hit.entity)
    elif hit.other is None and all(find(hit.entity, kind) for kind in (Creature, Velocity)):
        end_dash(hit.entity)
        bounce(hit.entity)


def cut_web(event: Destroyed) -> None:
    if cut := esper.try_component(event.entity, Knot):
        for entity, knot in esper.get_component(Knot):
            if knot.web == cut.web and entity != event.entity:
                despawn(entity)
