"""Arming and dashing each last a set time."""

import esper

from components import Arming, Attack, Crashing, Dash, Velocity
from systems.bugs.attacking import next_move
from systems.world import find

SPEED_AFTER_DASH = 0.25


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
    # A mine that was lit in its dash has no Velocity.
    if esper.try_remove_component(entity, Dash) and (velocity := find(entity, Velocity)):
        velocity.x *= SPEED_AFTER_DASH
        velocity.y *= SPEED_AFTER_DASH


def is_busy(entity: int) -> bool:
    """Whether a bug is in a dash, or about to be. One that is about to be is held still."""
    attack = esper.try_component(entity, Attack)
    if attack and attack.warning_ticks and next_move(attack).dash_time:
        velocity = esper.component_for_entity(entity, Velocity)
        velocity.x = velocity.y = 0.0
        return True
    return esper.has_component(entity, Dash)


def spare_while_arming(crashing: Crashing) -> None:
    if find(crashing.other, Arming):
        crashing.cancel()
