"""A drone flies as its mirror image, above or below it, and fires as it turns the other way."""

import esper

from components import Gained, Gun, Handling, MirrorDrone, ShipKind, Turn, Upgrade, Velocity
from systems.content import Registry
from systems.seats import current_ship
from systems.world import find, the

LEASH = 28.0
TURN = Turn(guns=(Gun(), Gun(range=0.7, drone=True)), cost=1.25)


def launch(gained: Gained) -> None:
    esper.add_component(current_ship(), MirrorDrone(-LEASH, LEASH))


class Mirroring(esper.Processor):
    def process(self, dt: float) -> None:
        if velocity := find(current_ship(), Velocity):
            drone = the(MirrorDrone)
            drone.offset = min(max(drone.offset - 2 * velocity.y * dt, -drone.leash), drone.leash)


def setup(app: Registry) -> None:
    line = "A drone mirrors it, and fires the other way."
    rule = Upgrade("twin", line, "ship_twin", {Gained: launch}, systems=[Mirroring])
    app.add_ship(ShipKind("twin", "ship_twin", Handling(TURN, TURN), line, rule))
