"""Each kind of thing has its own death: bursts, pieces and stains, none of them an entity."""

from math import exp

import esper
import numpy as np

from components import (
    Catalogue,
    Crashed,
    Deflected,
    Destroyed,
    Fired,
    HittingRock,
    Position,
    Scored,
    Ship,
    Velocity,
    Wounding,
)
from resources.looks import Burst, death_of
from resources.palette import INK, LETTERS
from systems.draw.particles import Particles
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.world import find, the

MUZZLE = (Burst("star", "c", size=6, life=0.1),)
MUZZLE_AHEAD = 10
GLANCE = (Burst("star", "s", size=5, life=0.12), Burst("spark", "s", count=6, reach=22, life=0.3))
WOUND = (Burst("star", "c", size=6, life=0.12), Burst("spark", "c", count=4, reach=14, life=0.25))
ON_ROCK = (Burst("spark", "c", count=5, reach=13, life=0.25),)
HURT = (Burst("ring", "h", size=22, life=0.35), Burst("spark", "c", count=14, reach=36, life=0.5))
PAY = (Burst("gem", "y", size=2.4, count=3, reach=24, life=0.7),)
SCORCH_RADIUS = 3.5

NEAR_SCREEN = 32
MOST_A_FRAME = 6
"""Of each kind of small burst."""
CROWD = 4.0
"""With this many recent deaths a new one is half its size, so that many never make a flash."""
CROWD_DECAY = 2.5


class Debris(esper.Processor):
    def __init__(self) -> None:
        self.particles = Particles()
        self.recent_deaths = 0.0
        self.ships: dict[int, Figure] = {}
        """As they were in the last frame."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        self.recent_deaths *= exp(-CROWD_DECAY * dt)
        if frame.events:
            self._deaths(frame)
            self._small_bursts(frame)

        for entity, (_, at) in esper.get_components(Ship, Position):
            if figure := frame.figures.get(entity):
                self.ships[entity] = figure
            elif (last := self.ships.pop(entity, None)) and not find(entity, Velocity):
                last.x, last.y = at.x, at.y
                self._die(frame, last, 1.0)

    def _deaths(self, frame: Frame) -> None:
        kills = [k for k in frame.happened(Destroyed) if frame.shows(k.x, k.y, NEAR_SCREEN)]
        others = self.recent_deaths + len(kills) - 1
        self.recent_deaths += len(kills)
        for kill in kills:
            figure = frame.figures.get(kill.entity) or _stand_in(frame, kill)
            self._die(frame, figure, (1 + 3 * others / CROWD) ** -0.5)

    def _die(self, frame: Frame, figure: Figure, scale: float) -> None:
        death, place = death_of(frame.art, figure.sprite), complex(figure.x, figure.y)
        if death.pieces:
            self.particles.shatter(frame, figure, death.pieces, death.scatter)
        for burst in death.bursts:
            self.particles.burst(frame, place, burst, scale)
        if death.stain:
            self.particles.splash(frame, place, LETTERS[death.stain], death.splash)

    def _small_bursts(self, frame: Frame) -> None:
        killed = {kill.entity for kill in frame.happened(Destroyed)}
        wounds = [w for w in frame.happened(Wounding) if not (w.cancelled or w.target in killed)]
        on_rock = _shown(frame, [complex(e.x, e.y) for e in frame.happened(HittingRock)])
        for bursts, places in (
            (MUZZLE, _muzzles(frame)),
            (WOUND, [complex(e.x, e.y) for e in wounds]),
            (GLANCE, [complex(e.x, e.y) for e in frame.happened(Deflected)]),
            (HURT, [complex(e.x, e.y) for e in frame.happened(Crashed)]),
            (PAY, [complex(*e.at) for e in frame.happened(Scored) if e.at and e.points > 0]),
            (ON_ROCK, on_rock),
        ):
            for place in _shown(frame, places):
                for burst in bursts:
                    self.particles.burst(frame, place, burst)
        if on_rock:
            self.particles.stain(frame, np.array(on_rock), SCORCH_RADIUS, INK)


def _shown(frame: Frame, places: list[complex]) -> list[complex]:
    return [at for at in places if frame.shows(at.real, at.imag, NEAR_SCREEN)][:MOST_A_FRAME]


def _muzzles(frame: Frame) -> list[complex]:
    places = []
    for shot in frame.happened(Fired):
        ship, velocity = find(shot.ship, Position), find(shot.bullet, Velocity)
        if ship and velocity and (way := complex(velocity.x, velocity.y)):
            places.append(complex(ship.x, ship.y) + way / abs(way) * MUZZLE_AHEAD)
    return places


def _stand_in(frame: Frame, kill: Destroyed) -> Figure:
    """For a thing that died before it was ever drawn."""
    bug = the(Catalogue).bugs.get(kill.kind)
    sprite = bug.sprite if bug else kill.kind.replace(" ", "_")
    return Figure(sprite, frame.art[sprite][0], kill.x, kill.y, (255, 255, 255))
