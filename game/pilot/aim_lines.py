"""What the aim lines show that a turn now would hit, by way of the terrain."""

import esper

from components import HEADINGS, Cave, Health, Position, WeakSpot
from components.terrain import Brittle, MeetsShots
from game.pilot.openings import shot_bit, wounding_shots
from game.pilot.sight import KILL_REWARD, WEAK_SPOT_REWARD
from systems import find, nearby, the
from systems.physics.rock import cell_at
from systems.terrain.shots import trace_shot

BREAKING_REWARD = 14.0
"""Of opening brittle rock, which makes room. It is enough to choose between two turns."""


def worth_by_terrain(
    x: float, y: float, side: int, heading: int, gun_range: float, spared: list[int]
) -> float:
    """The worth of a shot that terrain bends, or that ends in brittle rock. Any other's is 0."""
    blocks = esper.get_components(Brittle, Position)
    if not blocks and not esper.get_component(MeetsShots):
        return 0.0
    path = trace_shot(x, y, heading, gun_range=gun_range)
    if path.target is None:
        (end_x, end_y), (dx, dy) = path.legs[-1][1], HEADINGS[path.heading]
        cell = cell_at(the(Cave), end_x + 2 * dx, end_y + 2 * dy)
        for _, (block, at) in blocks:
            if cell in block.cells:
                caught = set(nearby(at.x, at.y, block.reach, Health)).difference(spared)
                return BREAKING_REWARD + KILL_REWARD * any(map(wounding_shots, caught))
        return 0.0
    wounds = wounding_shots(path.target, path.mirrored) & shot_bit(side, path.heading)
    if len(path.legs) == 1 or not wounds or path.target in spared:
        return 0.0
    return WEAK_SPOT_REWARD if find(path.target, WeakSpot) else KILL_REWARD
