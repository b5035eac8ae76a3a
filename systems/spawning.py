"""Each turn spawns one bullet, along the new heading."""

import esper

from components import HEADINGS, Fired, Firing, Input, Position, Ship, Tuning
from systems.spawn import spawn_bullet
from systems.world import emit, the


class Spawning(esper.Processor):
    def process(self, dt: float) -> None:
        if not the(Input).turn:
            return
        speed = the(Tuning).bullet_speed
        for entity, (ship, position) in esper.get_components(Ship, Position):
            x, y = HEADINGS[ship.heading]
            shot = Firing(entity, position.x, position.y, x * speed, y * speed)
            if emit(shot):
                emit(Fired(entity, spawn_bullet(shot.x, shot.y, shot.vx, shot.vy)))
