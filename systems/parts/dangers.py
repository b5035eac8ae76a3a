"""A marked area warns, and then hurts each ship that is in it."""

import esper

from components import Danger, Position, Seats, Warned
from resources.palette import HURTS, WHITE
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import scaled
from systems.physics.contact import meet
from systems.physics.despawning import despawn
from systems.seats import ship_position, stats
from systems.ship.wreck import hurt_ship
from systems.world import emit, the


def spawn_danger(x: float, y: float, danger: Danger, *more: object) -> int:
    """With any more components, such as a Velocity or a PartOf."""
    entity = esper.create_entity(danger, Position(x, y), *more)
    if danger.warning_ticks:
        emit(Warned(entity, x, y))
    return entity


def covers(danger: Danger, at: Position, x: float, y: float, radius: float) -> bool:
    return meet(at.x - x, at.y - y, danger.dx, danger.dy, danger.radius + radius) is not None


class Dangers(esper.Processor):
    needs = Danger

    def process(self, dt: float) -> None:
        for entity, (danger, at) in sorted(esper.get_components(Danger, Position)):
            if danger.warning_ticks:
                danger.warning_ticks -= 1
                continue
            for ship in the(Seats).flying:
                there = ship_position(ship)
                if covers(danger, at, there.x, there.y, stats(ship).ship_radius):
                    hurt_ship(entity, cause=danger.cause, ship=ship)
            if danger.active_ticks is not None:
                danger.active_ticks -= 1
                if danger.active_ticks <= 0:
                    despawn(entity)


class DangerMarks(esper.Processor):
    needs = Danger

    def process(self, dt: float) -> None:
        world = the(Frame).world
        for _, (danger, at) in esper.get_components(Danger, Position):
            if danger.drawn:
                color = HURTS if danger.warning_ticks else WHITE
                x, y = scaled(-danger.dy, danger.dx, danger.radius)
                world.ring(at.x, at.y, danger.radius, color)
                for side in (1, -1) if danger.dx or danger.dy else ():
                    left, bottom = at.x + x * side, at.y + y * side
                    world.line(left, bottom, left + danger.dx, bottom + danger.dy, color)


def setup(app: Registry) -> None:
    app.add_system(Dangers, after="Fuses")
    app.add_system(DangerMarks, after="Tells", phase="frame")
