"""Bugs that came in a wave, and have been left far behind, are cleared away."""

from dataclasses import dataclass

import esper

from components import Position
from systems.physics.despawning import despawn, despawn_parts
from systems.seats import flying_positions

FAR_X, FAR_Y = 280.0, 160.0
"""So far from a ship is off the screen, wherever the camera is."""


@dataclass(slots=True)
class FromWave:
    """It is cleared away once every ship is far from it."""


def clear_stragglers() -> None:
    ships = flying_positions()
    for entity, (_, at) in sorted(esper.get_components(FromWave, Position)):
        if all(abs(at.x - ship.x) > FAR_X or abs(at.y - ship.y) > FAR_Y for ship in ships):
            despawn(entity)
            despawn_parts(entity)
