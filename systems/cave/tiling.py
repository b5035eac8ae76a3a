"""Makes a level's rock into the Cave and its tile entities."""

import esper

from components import TILE, Level
from resources.caves.rows import grid_of
from resources.caves.tiles import cave_of
from systems.cave.layout import BULKHEAD_HALF
from systems.physics.rock import retile


def spawn_rock(level: Level) -> None:
    cave = cave_of(grid_of(level.rows))
    walls = [int(bay.doorway[0]) // TILE for bay in level.bays]
    cave.bulkheads = frozenset(x + dx for x in walls for dx in range(-BULKHEAD_HALF, BULKHEAD_HALF))
    esper.create_entity(cave)
    retile(cave, 0, 0, cave.width, cave.height)
