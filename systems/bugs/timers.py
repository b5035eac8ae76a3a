"""Arming and dashing each last a set time."""

import esper

from components import Arming, Attack, Crashing, Dash, Velocity
from systems.world import find


class Timers(esper.Processor):
    def process(self, dt: float) -> None:
        for entity, arming in esper.get_component(Arming):
            arming.ticks -= 1
            if arming.ticks <= 0:
                esper.remove_component(entity, Arming)
        for entity, dash in esper.get_component(Dash):
            dash.ticks -= 1
            if dash.ticks <= 0:
                end_dash(entity)


def end_dash(entity: int) -> None:
    if esper.try_remove_component(entity, Dash):
        velocity = esper.component_for_entity(entity, Velocity)
        velocity.x *= 0.25
        velocity.y *= 0.25


def is_busy(entity: int) -> bool:
    """Whether a bug is in a dash, or holding still before one."""
    attack = esper.try_component(entity, Attack)
    if attack and attack.warning_ticks and attack.move in ("leap", "charge"):
        velocity = esper.component_for_entity(entity, Velocity)
        velocity.x = velocity.y = 0.0
        return True
    return esper.has_component(entity, Dash)


def spare_while_arming(crashing: Crashing) -> None:
    if find(crashing.other, Arming):
        crashing.cancel()
