"""The Queen turns slowly to face the ship. The eggs on her back are her weak spot."""

from dataclasses import dataclass, field

import esper

from components import DT, BossFight, Opening, Position
from systems.bosses.body import (
    paced,
    place_part,
    spawn_weak_spot,
    start_move,
    to_ship,
    turned_towards,
)
from systems.geometry import Vector

PHASES = (2, 2, 3)
RADIUS = 16.0


@dataclass(slots=True)
class Queen:
    """What her rules keep, and her look shows."""

    facing: Vector = (-1.0, 0.0)
    eggs: int = field(default=0, compare=False)


class QueenMoves(esper.Processor):
    needs = Queen

    def process(self, dt: float) -> None:
        for boss, (queen, fight, at) in sorted(esper.get_components(Queen, BossFight, Position)):
            if not queen.eggs:
                queen.eggs = spawn_weak_spot(boss, 10, Opening())
            queen.facing = turned_towards(queen.facing, to_ship(at), 0.2 * DT)
            place_part(queen.eggs, at, queen.facing, -24)
            if fight.state == "fighting" and fight.ticks % paced(4) == 0:
                start_move(boss, "fan")
