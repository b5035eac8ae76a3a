"""Mirrors: panes of light that turn a shot, and let all else through. See also ../bending.py."""

from random import Random

import esper

from components import Level, Position, Terrain
from components.level import Feature
from components.terrain import MeetsShots, Mirror
from resources.looks import Burst
from resources.palette import INK, SILVER, STEEL, VIOLET, WHITE
from resources.sound.tone import Tone
from systems.cave.digging import Cell
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.terrain import bending
from systems.terrain.geometry import span
from systems.terrain.looks import between, lines_in_view, meetings, stripe
from systems.terrain.sites import Sites, cell_of, step
from systems.world import the

# In cells.
HALF_LENGTH = 2
SPACING = 7
APPROACH = 9
"""The open line along which a shot can reach a mirror."""
PODS_SERVED = 3
ACROSS_THE_WAY = 3

LILAC = (196, 170, 255)
PANE = ((-2, INK, 0.5), (2, INK, 0.5), (-1, STEEL, 0.9), (1, LILAC, 0.9), (0, SILVER, 1.0))
"""The offset, the colour and the opacity of each stripe."""
GLINT_TIME = 1.7
SPARKS = Burst("star", "w", size=7, life=0.16), Burst("spark", "p", count=6, reach=16, life=0.3)


def spawn_mirror(x: float, y: float, heading: int, half_length: float, *more: object) -> int:
    """By its centre, and the heading that it lies along. With any more components."""
    parts = Mirror(heading, half_length), MeetsShots(half_length), Position(x, y)
    return esper.create_entity(*parts, *more)


def spawn(feature: Feature) -> None:
    at, half_length = span(feature)
    spawn_mirror(at.x, at.y, feature.heading, half_length)


def scatter(rng: Random, level: Level) -> Level:
    """Bank shots at each generator and at some pods, and a few more mirrors beside the way."""
    sites = Sites(rng, level)
    for bay in level.bays:
        for _ in range(2):
            _bank_onto(sites, cell_of(bay.generator))
    for pod in level.pods[::PODS_SERVED]:
        _bank_onto(sites, cell_of(pod.place))
    for _, way in sites.ways():
        for cell in sites.picks(way & (sites.room >= 4), ACROSS_THE_WAY):
            _place(sites, cell, sites.shuffled(1, 3)[0])
    return sites.finished()


def _bank_onto(sites: Sites, target: Cell) -> None:
    """A mirror on one of the target's eight lines, which turns a shot onto it by a right angle."""
    for outwards in sites.shuffled(*range(8)):
        for distance in range(sites.run(target, outwards, 10), 6, -1):
            cell = step(target, outwards, distance)
            for side in sites.shuffled(1, -1):
                open_line = sites.run(cell, outwards + 4 + 2 * side, APPROACH, room=2) == APPROACH
                if open_line and _place(sites, cell, (outwards - side) % 4):
                    return


def _place(sites: Sites, cell: Cell, heading: int) -> bool:
    fits = all(
        sites.run(cell, way, HALF_LENGTH, free=True) == HALF_LENGTH
        for way in (heading, heading + 4)
    )
    if fits:
        first, last = step(cell, heading, -HALF_LENGTH), step(cell, heading, HALF_LENGTH)
        sites.add("mirrors", first, heading, last)
        sites.claim(cell, cell, SPACING)
    return fits


class MirrorLook(esper.Processor):
    needs = Mirror

    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, mirror, first, last in lines_in_view(frame, Mirror):
            for offset, color, alpha in PANE:
                stripe(frame, first, last, mirror.heading, offset, color, alpha)
            glint = between(first, last, (frame.motion_time / GLINT_TIME + entity * 0.37) % 1)
            frame.world.glow(*glint, 7, WHITE, 0.7)
            frame.lights.glow(*between(first, last, 0.5), mirror.half_length + 24, VIOLET, 0.6)
            frame.world.sprite("mirror_stud", *first)
            frame.world.sprite("mirror_stud", *last)
        for met in meetings(frame, "mirrors"):
            frame.play("mirror", met.x)
            for burst in SPARKS:
                self.particles.burst(frame, complex(met.x, met.y), burst)


def setup(app: Registry) -> None:
    app.add_terrain(
        Terrain(
            "mirrors",
            "A shot off a mirror hits harder.",
            spawn,
            scatter,
            counter="The aim lines bend with it: turn when one lights up.",
        )
    )
    bending.setup(app)  # Portals and gates rely on it too.
    app.add_system(MirrorLook, before="Tells", phase="frame")
    app.add_sound(
        "mirror",
        Tone("sine", 2093, 0.3, 0.16, fade=3, fm=(3.5, 1.2), echo=0.3),
        Tone("triangle", (1400, 3100), 0.06, 0.12),
    )
