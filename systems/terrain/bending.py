"""Bullets meet mirrors, portals and gates, as `trace_shot` foretells.

Collision sweeps straight moves. So a bullet is stopped at the piece before it, and sent on after.
"""

from dataclasses import dataclass, field

import esper

from components import Bullet, Lifetime, Position, Shot, Velocity, ticks
from components.terrain import MIRROR_DAMAGE, Gate, MeetsShots, Mirror, TerrainMet
from systems.content import Registry
from systems.geometry import Vector
from systems.physics.despawning import despawn
from systems.physics.tracking import teleport
from systems.seats import shooter, stats
from systems.terrain.shots import MOST_BENDS, bent, first_met
from systems.world import emit, find, find_or_add


@dataclass(slots=True)
class Bends:
    """How often a bullet has been bent, and the piece at which it has been stopped in this tick."""

    count: int = 0
    piece: int | None = field(default=None, compare=False)
    place: Vector = (0.0, 0.0)


class StoppingShots(esper.Processor):
    needs = MeetsShots

    def process(self, dt: float) -> None:
        pieces = esper.get_components(Position, MeetsShots)
        for bullet, (_, at, _) in esper.get_components(Bullet, Position, Velocity):
            dx, dy = at.x - at.last_x, at.y - at.last_y
            if met := first_met(pieces, at.last_x, at.last_y, dx, dy):
                bends = find_or_add(bullet, Bends())
                share, bends.piece = met
                at.x, at.y = bends.place = at.last_x + dx * share, at.last_y + dy * share


class BendingShots(esper.Processor):
    needs = Bends

    def process(self, dt: float) -> None:
        for bullet, (bends, at) in sorted(esper.get_components(Bends, Position)):
            piece, bends.piece = bends.piece, None
            # A target or rock may have come first.
            arrived = esper.entity_exists(bullet) and (at.x, at.y) == bends.place
            if piece is not None and arrived and esper.entity_exists(piece):
                _send_on(bullet, bends, piece)


def _send_on(bullet: int, bends: Bends, piece: int) -> None:
    ship = shooter(bullet)
    terrain = "gates" if find(piece, Gate) else "mirrors" if find(piece, Mirror) else "portals"
    emit(TerrainMet(terrain, piece, bullet, *bends.place, ship=ship))
    bends.count += 1
    if terrain == "gates" or bends.count > MOST_BENDS:
        despawn(bullet)
        return
    velocity = esper.component_for_entity(bullet, Velocity)
    place, (velocity.x, velocity.y) = bent(piece, bends.place, (velocity.x, velocity.y))
    teleport(bullet, *place)
    if life := find(bullet, Lifetime):
        # Expiry has yet to count this tick.
        life.ticks = max(life.ticks, ticks(stats(ship).bullet_life) + 1)
    if terrain == "mirrors":
        shot = find_or_add(bullet, Shot(0, 0.0, aimed=False))
        if not shot.mirrored:
            shot.mirrored = True
            esper.component_for_entity(bullet, Bullet).damage += MIRROR_DAMAGE


def setup(app: Registry) -> None:
    app.add_system(StoppingShots, before="Collision")
    app.add_system(BendingShots, after="Collision")
