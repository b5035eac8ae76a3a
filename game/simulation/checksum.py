"""A digest of what has happened in a run, the same on every machine and Python.

Replays hold it, so what it covers and how it is computed can never change within their format.
"""

from hashlib import blake2b
from struct import Struct

from components import Cave, Health, Hitbox, Hull, Position, Score, Ship, Velocity
from systems import rng, ships, the
from systems.esper_internals import entities_by_kind, every_entity

FOUR_NUMBERS = Struct("<4d")
GENERATOR_STATE = Struct("<625I")
NOWHERE, STILL = Position(0, 0), Velocity()


def checksum() -> str:
    """Covers the ships, all else that can touch or be touched, the score, the rock and `rng()`.

    It reads no class's name, no entity's id and nothing that is only drawn.
    """
    entities, kinds = every_entity(), entities_by_kind()
    seats, bodies, score = [], [], the(Score)
    for parts in map(entities.__getitem__, ships()):
        ship, at, hull = parts[Ship], parts.get(Position, NOWHERE), parts.get(Hull)
        seats.append(_row(at.x, at.y, ship.heading, ship.speed, hull.points if hull else 0))
    for entity in kinds.get(Hitbox, set()) & kinds.get(Position, set()):
        parts = entities[entity]
        at, velocity, health = parts[Position], parts.get(Velocity, STILL), parts.get(Health)
        bodies.append(_row(at.x, at.y, velocity.x, velocity.y, health.points if health else 0))

    digest = blake2b(the(Cave).solid, digest_size=8)
    digest.update(GENERATOR_STATE.pack(*rng().getstate()[1]))
    digest.update(f"{score.points} {score.multiplier};".encode())
    digest.update(b"".join([*seats, *sorted(bodies)]))
    return digest.hexdigest()


def _row(a: float, b: float, c: float, d: float, points: int) -> bytes:
    """Adding 0.0 makes -0.0 into 0.0. Points go as text, since a mod's may have any size."""
    return FOUR_NUMBERS.pack(a + 0.0, b + 0.0, c + 0.0, d + 0.0) + f"{points};".encode()
