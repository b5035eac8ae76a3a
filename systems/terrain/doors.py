"""A designed level's generators, and its doors, which may have any shape."""

import esper

from components import Cave, Door, Generator, Health, Position
from components.level import Circuit
from resources.doors import door_picture
from resources.palette import AMBER, INK
from systems.content import Registry
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.physics.rock import cell_at, set_cells
from systems.spawn import spawn_generator
from systems.terrain.looks import between, block_figure
from systems.world import the

PULSE_SPACING = 7
PULSE_SPEED = 20


def spawn_circuit(number: int, circuit: Circuit) -> None:
    """Its generators take one shot each, since a Trial is scored in turns."""
    cave = the(Cave)
    for place in circuit.generators:
        esper.component_for_entity(spawn_generator(*place, number), Health).points = 1
    for door in circuit.doors:
        cells = [cell_at(cave, *place) for place in door]
        set_cells(cave, cells, rock=True)
        esper.create_entity(Door(number, tuple(cells)))


class DoorLook(esper.Processor):
    """Pulses run from each generator to its nearest door."""

    def __init__(self) -> None:
        self.particles = Particles()
        self.painted: dict[int, Figure] = {}
        self.version = -1
        """The cave's, when they were painted."""

    def process(self, dt: float) -> None:
        frame, cave = the(Frame), the(Cave)
        doors = {
            entity: door
            for entity, door in esper.get_component(Door)
            if not esper.has_component(entity, Position)
        }
        for entity in self.painted.keys() - doors.keys():
            figure = self.painted.pop(entity)
            frame.play("door", figure.x)
            self.particles.shatter(frame, figure, 2 + figure.picture.longest_side // 10, 20)
        if self.version != cave.version:
            self.version = cave.version
            for entity, door in doors.items():
                self.painted[entity] = block_figure("door", cave, door.cells, door_picture)
        for _, (generator, at) in esper.get_components(Generator, Position):
            fed = [self.painted[one] for one in doors if doors[one].circuit == generator.circuit]
            if fed:
                _pulses(frame, at, min(fed, key=lambda door: _distance(at, door)))
        for figure in self.painted.values():
            if frame.shows(figure.x, figure.y, figure.picture.longest_side):
                frame.world.picture(figure.picture, figure.x, figure.y)


def _distance(at: Position, door: Figure) -> float:
    return abs(complex(door.x - at.x, door.y - at.y))


def _pulses(frame: Frame, at: Position, door: Figure) -> None:
    distance, first = _distance(at, door), frame.motion_time * PULSE_SPEED % PULSE_SPACING
    for along in range(int(first), int(distance), PULSE_SPACING):
        x, y = between((at.x, at.y), (door.x, door.y), along / distance)
        if frame.shows(x, y):
            frame.world.rect(x, y - 1, 2, 2, INK, 0.5)
            frame.world.rect(x, y, 1, 1, AMBER, 0.9)


def setup(app: Registry) -> None:
    app.add_system(DoorLook, before="Stalks", phase="frame")
