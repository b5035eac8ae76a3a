"""Mirrors: panes of light that turn a shot, and let all else through. See parts/bent_shots.py."""

from random import Random

import esper

from components import Level, Position, Terrain
from components.level import Feature
from components.terrain import MeetsShots, Mirror
from resources.palette import SILVER
from systems.content import Registry
from systems.frame.frame import Frame
from systems.terrain.geometry import ends, span
from systems.world import the


def spawn_mirror(x: float, y: float, heading: int, half_length: float, *more: object) -> int:
    """By its centre, and the heading that it lies along. With any more components."""
    parts = Mirror(heading, half_length), MeetsShots(half_length), Position(x, y)
    return esper.create_entity(*parts, *more)


def spawn(feature: Feature) -> None:
    at, half_length = span(feature)
    spawn_mirror(at.x, at.y, feature.heading, half_length)


def scatter(rng: Random, level: Level) -> Level:
    return level


class MirrorLook(esper.Processor):
    needs = Mirror

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (at, mirror) in esper.get_components(Position, Mirror):
            first, last = ends(mirror, at)
            frame.world.line(*first, *last, SILVER)


def setup(app: Registry) -> None:
    app.add_terrain(Terrain("mirrors", "A shot off a mirror hits harder.", spawn, scatter))
    app.add_system(MirrorLook, before="Tells", phase="frame")
