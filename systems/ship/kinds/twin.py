"""A drone flies as its mirror image, above or below it, and fires as it turns the other way."""

import esper

from components import Gained, Gun, Handling, MirrorDrone, Ship, ShipKind, Turn, Upgrade, Velocity
from resources.palette import BLUE
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.seats import in_seat_color
from systems.physics.queries import is_rock
from systems.seats import current_ship, ship_position
from systems.world import find, the

LEASH = 28.0
TURN = Turn(guns=(Gun(), Gun(range=0.7, drone=True)), cost=1.5)
SHIP_HALF, DRONE_HALF = 9, 5


def launch(gained: Gained) -> None:
    esper.add_component(current_ship(), MirrorDrone(-LEASH, LEASH))


class Mirroring(esper.Processor):
    def process(self, dt: float) -> None:
        if velocity := find(current_ship(), Velocity):
            drone = the(MirrorDrone)
            drone.offset = min(max(drone.offset - 2 * velocity.y * dt, -drone.leash), drone.leash)


class TwinLook(esper.Processor):
    """The drone fades over rock, where it cannot fire, and as it passes the ship."""

    def process(self, dt: float) -> None:
        frame, offset = the(Frame), the(MirrorDrone).offset
        x, y = frame.place(ship_position())
        alpha = 0.4 if is_rock(x, y + offset) or abs(offset) < SHIP_HALF else 1.0
        towards = 1 if offset > 0 else -1
        for out in range(SHIP_HALF, int(abs(offset)) - DRONE_HALF, 3):
            frame.world.rect(x, y + towards * out, 1, 1, BLUE)
        frames = frame.art["ship_drone"]
        drone = in_seat_color(frames[-the(Ship).heading % len(frames)], current_ship())
        frame.world.picture(drone, x, y + offset, alpha=alpha)
        frame.lights.glow(x, y + offset, 22, BLUE, 0.5)


def setup(app: Registry) -> None:
    line = "A drone mirrors it, and fires the other way."
    rule = Upgrade(
        "twin ship", line, "ship_twin", {Gained: launch}, systems=[Mirroring], looks=[TwinLook]
    )
    app.add_ship(ShipKind("twin", "ship_twin", Handling(TURN, TURN), line, rule))
