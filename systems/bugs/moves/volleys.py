"""Moves that spit."""

import esper

from components import Attacked, Glob, Hitbox, Lifetime, Move, Position, Sprite, Velocity, ticks
from systems.geometry import NOTCHES, Vector, rotated, scaled

GLOB_LIFE = ticks(3.5)


def spawn_glob(x: float, y: float, vx: float, vy: float) -> int:
    """Spit: it hurts the ship, dies on rock, and cannot be shot."""
    return esper.create_entity(
        Glob(),
        Position(x, y),
        Velocity(vx, vy),
        Hitbox(2.0, "glob", hits=("rock", "ship")),
        Lifetime(GLOB_LIFE),
        Sprite("spit", fps=8),
    )


def spit(event: Attacked, move: Move, aim: Vector) -> None:
    for notches in move.volley:
        spawn_glob(event.x, event.y, *scaled(*rotated(*aim, notches), move.speed))


MOVES = (
    Move("spit", spit, speed=80, volley=(0,), warning_length=110, leads=True, needs_sight=True),
    Move("fan", spit, speed=60, volley=(-4, -2, 0, 2, 4)),
    Move("ring", spit, speed=60, volley=tuple(range(0, NOTCHES, 2))),
)
