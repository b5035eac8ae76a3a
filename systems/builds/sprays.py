"""The small shots that hits and kills set off."""

from collections.abc import Iterable

import esper

from components import Bullet
from systems.builds.shots import Tracer, fire_painted, scale_range
from systems.geometry import Vector

MOST_SHOTS = 36
"""While this many are in flight there are no more sprays, so that the screen stays readable."""


def spray(start: Vector, ways: Iterable[Vector], tracer: Tracer, reach: float) -> list[int]:
    """A shot along each unit vector, which flies the share `reach` of the usual way."""
    if len(esper.get_component(Bullet)) >= MOST_SHOTS:
        return []
    bullets = [bullet for way in ways if (bullet := fire_painted(way, tracer, start))]
    for bullet in bullets:
        scale_range(bullet, reach)
    return bullets
