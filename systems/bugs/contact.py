"""What comes of touching, for bugs, their spit and their webs."""

import esper

from components import Creature, Destroyed, Glob, Hit, Knot, Velocity
from systems.bounce import bounce
from systems.bugs.timers import end_dash
from systems.despawning import despawn, spend
from systems.world import find
from systems.wreck import hurt_ship


def touch(hit: Hit) -> None:
    if find(hit.entity, Glob):
        if hit.other is not None:
            hurt_ship(hit.entity)
        spend(hit.entity)
    elif hit.other is None and all(find(hit.entity, kind) for kind in (Creature, Velocity)):
        end_dash(hit.entity)
        bounce(hit.entity)


def cut_web(event: Destroyed) -> None:
    if cut := esper.try_component(event.entity, Knot):
        for entity, knot in esper.get_component(Knot):
            if knot.web == cut.web and entity != event.entity:
                despawn(entity)
