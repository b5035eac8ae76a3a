"""Makes a level's rock into the Cave and its tile entities."""

import esper
import numpy as np

from components import TILE, Level, Position, Tile
from resources.caves.rows import grid_of
from resources.caves.tiles import cave_of, shapes_of
from systems.cave.digging import BULKHEAD_HALF
from systems.esper_internals import create_entities


def spawn_rock(level: Level) -> None:
    rock = grid_of(level.rows)
    cave = cave_of(rock)
    walls = [int(bay.doorway[0]) // TILE for bay in level.bays]
    cave.bulkheads = frozenset(x + dx for x in walls for dx in range(-BULKHEAD_HALF, BULKHEAD_HALF))
    esper.create_entity(cave)
    rows, columns = np.nonzero(rock)
    # Tiles share these numbers, since there are thousands.
    centres = ((np.arange(max(rock.shape)) + 0.5) * TILE).tolist()
    tiles = zip(shapes_of(rock)[rock].tolist(), columns.tolist(), rows.tolist(), strict=True)
    entities = create_entities(
        [{Tile: Tile(shape), Position: Position(centres[x], centres[y])} for shape, x, y in tiles]
    )
    cave.tiles = dict(zip(np.flatnonzero(rock).tolist(), entities, strict=True))
    cave.version += 1
