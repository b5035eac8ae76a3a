"""Each tick, a bullet turns a little towards the nearest target ahead of it.

Every bullet is weighed against every target, so this one works on arrays.
"""

import esper
import numpy as np
from numpy.typing import NDArray

from components import Bullet, Health, Position, Upgrade, Velocity
from systems.builds.levels import LEVELS, by_level
from systems.combat.striking import is_vulnerable
from systems.content import Registry
from systems.seats import current_ship, shooter

NAME = "seeker"
RANGE = (60, 80, 100)
PULL = (0.14, 0.22, 0.32)
AHEAD = 0.5
"""The cosine of the widest angle at which a target counts as ahead."""

Floats = NDArray[np.float64]
Shot = tuple[Bullet, Position, Velocity]


class Seeking(esper.Processor):
    def process(self, dt: float) -> None:
        ship, bullets = current_ship(), esper.get_components(Bullet, Position, Velocity)
        if shots := [shot for entity, shot in bullets if shooter(entity) == ship]:
            living = sorted(esper.get_components(Position, Health))
            if targets := {entity: at for entity, (at, _) in living if is_vulnerable(entity)}:
                _steer(shots, targets)


def _steer(shots: list[Shot], targets: dict[int, Position]) -> None:
    reach, pull = by_level(NAME, RANGE), by_level(NAME, PULL)
    vx, vy = _columns([velocity for _, _, velocity in shots])
    x, y = _columns([at for _, at, _ in shots])
    target_x, target_y = _columns(list(targets.values()))
    squared, up = target_x - x[:, None], target_y - y[:, None]
    squared *= squared
    up *= up
    squared += up
    columns = {entity: column for column, entity in enumerate(targets)}
    for row, (bullet, _, _) in enumerate(shots):
        for struck in bullet.struck:
            if struck in columns:
                squared[row, columns[struck]] = np.inf

    # The pairs of a shot and a target that are in range.
    pairs = np.flatnonzero(squared <= reach * reach)
    shot, (way_x, way_y) = pairs // len(targets), _scaled(vx, vy)
    target = pairs - shot * len(targets)
    dx, dy = _scaled(target_x[target] - x[shot], target_y[target] - y[shot])
    squared.put(pairs[way_x[shot] * dx + way_y[shot] * dy <= AHEAD], np.inf)

    nearest = squared.argmin(axis=1)
    in_range = squared[np.arange(len(shots)), nearest] <= reach * reach
    dx, dy = _scaled(target_x[nearest] - x, target_y[nearest] - y)
    vx, vy = _scaled(way_x + dx * pull, way_y + dy * pull, np.sqrt(vx * vx + vy * vy))
    courses = in_range.tolist(), vx.tolist(), vy.tolist()
    for (_, _, velocity), found, new_x, new_y in zip(shots, *courses, strict=True):
        if found:
            velocity.x, velocity.y = new_x, new_y


def _columns(vectors: list[Position] | list[Velocity]) -> tuple[Floats, Floats]:
    xs, ys = [one.x for one in vectors], [one.y for one in vectors]
    return np.array(xs, np.float64), np.array(ys, np.float64)


def _scaled(x: Floats, y: Floats, size: Floats | float = 1.0) -> tuple[Floats, Floats]:
    """`geometry.scaled`, for many directions at once."""
    length = np.sqrt(x * x + y * y)
    none = length == 0
    length[none] = 1.0
    return np.where(none, size, x * size / length), y * size / length


def setup(app: Registry) -> None:
    line = "Shots curve towards targets."
    cards = [f"Shots curve to targets within {RANGE[0]}."]
    cards += [f"They curve harder, from {reach} away." for reach in RANGE[1:]]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_seeker",
            {},
            LEVELS,
            systems=[Seeking],
            family="bank",
            price=50,
            cards=cards,
        )
    )
