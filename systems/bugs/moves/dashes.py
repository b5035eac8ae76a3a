"""Moves in which the bug throws itself at the ship."""

import esper

from components import Attacked, Dash, Move, Velocity, ticks
from systems.geometry import Vector, scaled


def dash(event: Attacked, move: Move, aim: Vector) -> None:
    esper.add_component(event.entity, Velocity(*scaled(*aim, move.speed)))
    esper.add_component(event.entity, Dash(ticks(move.dash_time)))


MOVES = (
    Move("leap", dash, speed=115, dash_time=1.3, needs_sight=True),
    Move("charge", dash, speed=125, dash_time=1.0),
)
