"""Spit cannot be shot, except by what an upgrade has made for it."""

from dataclasses import dataclass

import esper

from components import Deflected, Glob, Position
from systems.content import Registry
from systems.geometry import Vector
from systems.physics.contact import meet
from systems.physics.despawning import despawn
from systems.physics.queries import nearby
from systems.world import emit


@dataclass(slots=True)
class StopsSpit:
    """A shot, or anything else with a Position, that destroys the spit within `radius`."""

    radius: float = 8.0


def stop_spit(glob: int) -> Vector:
    """Destroy one glob, and give the place where it was."""
    at = esper.component_for_entity(glob, Position)
    despawn(glob)
    emit(Deflected(at.x, at.y))
    return at.x, at.y


def clear_spit(x: float, y: float, radius: float) -> list[Vector]:
    """Destroy the spit that is near a place, and give the places where it was."""
    globs = nearby(x, y, radius, Glob)
    return [stop_spit(glob) for glob in globs if esper.entity_exists(glob)]


class StoppingSpit(esper.Processor):
    needs = Glob

    def process(self, dt: float) -> None:
        if stoppers := esper.get_components(StopsSpit, Position):
            for glob, (_, there) in sorted(esper.get_components(Glob, Position)):
                if any(_passes(at, there, stops.radius) for _, (stops, at) in stoppers):
                    stop_spit(glob)


def _passes(at: Position, there: Position, radius: float) -> bool:
    x, y = at.last_x - there.x, at.last_y - there.y
    return meet(x, y, at.x - at.last_x, at.y - at.last_y, radius) is not None


def setup(app: Registry) -> None:
    app.add_system(StoppingSpit, before="Collision")
