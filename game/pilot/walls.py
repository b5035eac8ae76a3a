"""The cells that a boss walls off for now: its parts, and where its arms are about to swing."""

import esper
import numpy as np

from components import TILE, BossFight, Cave, Danger, Hitbox, PartOf, Position
from resources.caves.fields import Grid
from systems.geometry import rotated

MARGIN = 9.0
TURNS_AHEAD = 3
DISCS_AN_ARM = 12


def walls_of(cave: Cave) -> Grid | None:
    """None, unless a boss is fighting."""
    if not any(fight.state == "fighting" for _, fight in esper.get_component(BossFight)):
        return None
    discs = [
        (at.x, at.y, hitbox.radius)
        for kind in (PartOf, BossFight)
        for _, (at, hitbox, _) in esper.get_components(Position, Hitbox, kind)
        if hitbox.group == "target"
    ]
    for _, (danger, at) in esper.get_components(Danger, Position):
        for turns in range(TURNS_AHEAD + 1 if danger.swing else 0):
            dx, dy = rotated(
                danger.dx / DISCS_AN_ARM, danger.dy / DISCS_AN_ARM, danger.swing * turns
            )
            # They widen outwards, to fill the wedge between one step of the arm and the next.
            discs += [(at.x + dx * out, at.y + dy * out, out) for out in range(DISCS_AN_ARM + 1)]
    x, y, radius = np.array(discs, np.float32).reshape(-1, 3).T[..., None, None]
    across = (np.arange(cave.width, dtype=np.float32) + 0.5) * TILE - x
    up = (np.arange(cave.height, dtype=np.float32)[:, None] + 0.5) * TILE - y
    return np.asarray((across * across < np.square(radius + MARGIN) - up * up).any(axis=0))
