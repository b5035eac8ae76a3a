"""A bug sleeps, and costs nothing, until a ship is nearly in sight of it."""

import esper

from components import Asleep, Hitbox, Position
from systems.seats import flying_positions

WAKE_X, WAKE_Y = 180, 150


class Waking(esper.Processor):
    needs = Asleep

    def process(self, dt: float) -> None:
        for ship in flying_positions():
            for entity, (asleep, at, hitbox) in esper.get_components(Asleep, Position, Hitbox):
                if abs(at.x - ship.x) < WAKE_X and abs(at.y - ship.y) < WAKE_Y:
                    esper.remove_component(entity, Asleep)
                    hitbox.hits = ("rock",)
                    for part in asleep.parts:
                        esper.add_component(entity, part)
