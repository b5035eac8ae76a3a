"""For upgrades that aim their own shots."""

from itertools import islice

from components import Velocity
from systems.builds.targets import is_auto_target, offset_to
from systems.combat.striking import vulnerable_near
from systems.geometry import Vector, length, scaled
from systems.seats import stats
from systems.world import find


def auto_targets(start: Vector, reach: float, most: int) -> list[int]:
    """The nearest first."""
    return list(
        islice((one for one in vulnerable_near(*start, reach) if is_auto_target(one, start)), most)
    )


def way_to_hit(target: int, start: Vector) -> Vector:
    """The unit vector for a shot that is to meet a moving target."""
    (dx, dy), velocity = offset_to(target, start), find(target, Velocity) or Velocity()
    time = length(dx, dy) / max(1.0, stats().bullet_speed)
    return scaled(dx + velocity.x * time, dy + velocity.y * time)
