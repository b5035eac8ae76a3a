"""Fills a fresh world with the sky, the cave, the pods and the ship."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE, Level, Star, StarField
from resources.caves.rows import grid_of
from resources.caves.tiles import cave_of
from resources.chance import below, seeded
from systems.cave.layout import BULKHEAD_HALF
from systems.physics.rock import retile
from systems.spawn import spawn_pod, spawn_ship

STAR_COUNT = 100
STAR_SPEEDS = {
    (0x1D, 0x2B, 0x53): 30.0,
    (0x5F, 0x57, 0x4F): 150.0,
    (0xC2, 0xC3, 0xC7): 180.0,
    (0xFF, 0xF1, 0xE8): 210.0,
}


def populate_sky(seed: str, direction: tuple[float, float]) -> None:
    rng = seeded(seed, "stars")
    esper.create_entity(StarField(*direction, rng))
    kinds = list(STAR_SPEEDS.items())
    for _ in range(STAR_COUNT):
        x, y = rng.random() * CANVAS_WIDTH, rng.random() * CANVAS_HEIGHT
        esper.create_entity(Star(x, y, *kinds[below(rng, len(kinds))]))


def populate_cave(level: Level) -> None:
    cave = cave_of(grid_of(level.rows))
    walls = [int(bay.doorway[0]) // TILE for bay in level.bays]
    cave.bulkheads = frozenset(x + dx for x in walls for dx in range(-BULKHEAD_HALF, BULKHEAD_HALF))
    esper.create_entity(cave)
    retile(cave, 0, 0, cave.width, cave.height)
    spawn_ship(*level.spawn)
    for pod in level.pods:
        spawn_pod(*pod.place, pod.root)
