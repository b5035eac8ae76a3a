"""The camera leads the ship, looks away from solid rock, keeps threats in view, and shakes."""

from math import cos, exp, sin

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, BossFight, Position, Progress, Ship, Velocity
from components.terrain import TerrainMet
from systems.draw.framing import best_centre
from systems.frame.frame import Frame
from systems.world import find, the

EASING = 6.0
"""How fast the camera goes to where it should be, per second."""
JUMP = 32
"""When terrain moves the ship further than this at once, the camera glides after it."""
BOSS_FIGHT_EASING = 9.0
BOSS_FIGHT_SLIP = 0.6
"""In a BossFight it skips this share of the ship's motion, which would drag the boss from view."""
SHAKE_DECAY = 9.0


class Camera(esper.Processor):
    """It moves with one ship, and only its offset from that is eased: so it scrolls evenly."""

    def __init__(self) -> None:
        self.followed: int | None = None
        self.centre = 0j
        self.offset = 0j
        self.aim = 0j
        """The offset that it is making for. Easing twice starts each move gently."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        if self.followed is None or the(Progress).outcome != "won":
            self._follow(frame, dt)
        look_at(frame, self.centre)
        frame.shake = frame.shake * exp(-SHAKE_DECAY * dt) if frame.shake > 0.2 else 0.0

    def _follow(self, frame: Frame, dt: float) -> None:
        ships = {
            entity: (complex(*frame.place(at)), _velocity(entity))
            for entity, (_, at) in sorted(esper.get_components(Ship, Position))
        }
        flying = {entity: ship for entity, ship in ships.items() if find(entity, Velocity)}
        if not flying and self.followed in ships:
            flying = {self.followed: ships[self.followed]}
        if not (ships := flying or ships):
            return

        first, boss_fight = min(ships), bool(esper.get_component(BossFight))
        place = ships[first][0]
        wanted = best_centre(list(ships.values())) - place
        if first != self.followed:
            self.offset = self.aim = wanted if self.followed is None else self.centre - place
            self.followed = first
        elif abs(self.centre - self.offset - place) > JUMP and frame.happened(TerrainMet):
            self.offset = self.centre - place
        elif boss_fight:
            slip = (self.centre - self.offset - place) * BOSS_FIGHT_SLIP
            self.aim, self.offset = self.aim + slip, self.offset + slip
        easing = 1 - exp(-(BOSS_FIGHT_EASING if boss_fight else EASING) * dt)
        self.aim += (wanted - self.aim) * easing
        self.offset += (self.aim - self.offset) * easing
        self.centre = place + self.offset


def look_at(frame: Frame, centre: complex) -> None:
    frame.left = centre.real - CANVAS_WIDTH / 2 + frame.shake * sin(frame.time * 71)
    frame.bottom = centre.imag - CANVAS_HEIGHT / 2 + frame.shake * cos(frame.time * 89)


def _velocity(ship: int) -> complex:
    velocity = find(ship, Velocity)
    return complex(velocity.x, velocity.y) if velocity else 0j
