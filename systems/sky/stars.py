"""Scatters the stars."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Star, StarField
from resources.chance import pick, seeded

STAR_COUNT = 100
STAR_SPEEDS = {
    (0x1D, 0x2B, 0x53): 30.0,
    (0x5F, 0x57, 0x4F): 150.0,
    (0xC2, 0xC3, 0xC7): 180.0,
    (0xFF, 0xF1, 0xE8): 210.0,
}


def spawn_stars(seed: str, direction: tuple[float, float]) -> None:
    rng = seeded(seed, "stars")
    esper.create_entity(StarField(*direction, rng))
    kinds = list(STAR_SPEEDS.items())
    for _ in range(STAR_COUNT):
        x, y = rng.random() * CANVAS_WIDTH, rng.random() * CANVAS_HEIGHT
        esper.create_entity(Star(x, y, *pick(rng, kinds)))
