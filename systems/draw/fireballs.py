"""An explosion lights the rock. Unless it is a death, which Debris draws, it is also a cloud."""

import esper

from components import Destroyed, Explosion, Hull, Lifetime, Position
from resources.palette import YOURS
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.spawn import EXPLOSION_TICKS
from systems.world import the

LIGHT = (130, 170, 230)
LIGHT_REACH = 4.5
"""In radii of the explosion."""
STAR_AGE = 0.25
MOST_CLOUDS = 5
"""At once. More would hide the fight, and a chain of them would flash."""


class Fireballs(esper.Processor):
    def __init__(self) -> None:
        self.is_death: dict[int, bool] = {}
        """For each explosion, decided in its first frame."""

    def process(self, dt: float) -> None:
        frame, known, self.is_death = the(Frame), self.is_death, {}
        explosions = esper.get_components(Explosion, Position, Lifetime)
        deaths = _deaths(frame) if explosions else set()
        clouds = 0
        for entity, (blast, at, life) in sorted(explosions):
            is_death = self.is_death[entity] = known.get(entity, (at.x, at.y) in deaths)
            if not frame.shows(at.x, at.y, blast.radius * LIGHT_REACH):
                continue
            clouds += not is_death
            if clouds > MOST_CLOUDS and not is_death:
                continue
            age = min(1.0, max(0.0, 1 - (life.ticks + 1 - frame.blend) / EXPLOSION_TICKS))
            frame.lights.glow(at.x, at.y, blast.radius * LIGHT_REACH, LIGHT, (1 - age) ** 1.5)
            if not is_death and blast.radius > 0:
                _cloud(frame, at, blast.radius, age, entity * 0.37 % 1)


def _deaths(frame: Frame) -> set[tuple[float, float]]:
    """Where things have just been destroyed, and where ships lie wrecked."""
    wrecks = [at for _, (hull, at) in esper.get_components(Hull, Position) if hull.points <= 0]
    return {(at.x, at.y) for at in wrecks} | {(e.x, e.y) for e in frame.happened(Destroyed)}


def _cloud(frame: Frame, at: Position, radius: float, age: float, seed: float) -> None:
    draw = frame.effects.draw
    draw(Shape.RING, at.x, at.y, radius * 2, YOURS, age=age)
    draw(Shape.CLOUD, at.x, at.y, radius, YOURS, age=age, seed=seed)
    if age < STAR_AGE:
        draw(Shape.STAR, at.x, at.y, radius * 1.3, YOURS, age=age / STAR_AGE)
