"""Each kind of thing has its own death: bursts, pieces and stains, none of them an entity."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from math import exp

import esper
import numpy as np

from components import (
    Catalogue,
    Color,
    Crashed,
    Deflected,
    Destroyed,
    Firing,
    HittingRock,
    Position,
    Scored,
    Ship,
    Velocity,
    Wounding,
)
from resources.looks import Burst, death_of
from resources.palette import INK, LETTERS
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.frame.seats import seat_letters
from systems.geometry import scaled
from systems.world import find, the

MUZZLE = (Burst("star", "c", size=6, life=0.1),)
MUZZLE_AHEAD = 10
GLANCE = (Burst("star", "s", size=5, life=0.12), Burst("spark", "s", count=6, reach=22, life=0.3))
WOUND = (Burst("star", "c", size=6, life=0.12), Burst("spark", "c", count=4, reach=14, life=0.25))
ON_ROCK = (Burst("spark", "c", count=5, reach=13, life=0.25),)
HURT = (Burst("ring", "h", size=22, life=0.35), Burst("spark", "c", count=14, reach=36, life=0.5))
PAY = (Burst("gem", "y", size=2.4, count=3, reach=24, life=0.7),)
SCORCH_RADIUS = 3.5
SHIPS_DEATH = "ship"
"""Every kind of ship dies as this sprite does."""

NEAR_SCREEN = 32
MOST_A_FRAME = 3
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
                self._die(frame, SHIPS_DEATH, complex(at.x, at.y), last, 1.0, seat_letters(entity))

    def _deaths(self, frame: Frame) -> None:
        kills = [k for k in frame.happened(Destroyed) if frame.shows(k.x, k.y, NEAR_SCREEN)]
        others = self.recent_deaths + len(kills) - 1
        self.recent_deaths += len(kills)
        scale = (1 + 3 * others / CROWD) ** -0.5 if kills else 1.0
        for kill in kills:
            figure = frame.figures.get(kill.entity)
            sprite = figure.sprite if figure else _sprite_of(kill)
            self._die(frame, sprite, complex(kill.x, kill.y), figure, scale)

    def _die(
        self,
        frame: Frame,
        sprite: str,
        place: complex,
        figure: Figure | None,
        scale: float,
        colors: Mapping[str, Color] = LETTERS,
    ) -> None:
        """A thing that was never drawn has no figure, and leaves no pieces."""
        death = death_of(frame.art, sprite)
        if figure and death.pieces:
            figure = replace(figure, x=place.real, y=place.imag)
            self.particles.shatter(frame, figure, death.pieces, death.scatter)
        for burst in death.bursts:
            self.particles.burst(frame, place, burst, scale, colors)
        if death.stain:
            self.particles.splash(frame, place, LETTERS[death.stain], death.splash)

    def _small_bursts(self, frame: Frame) -> None:
        places: defaultdict[tuple[Burst, ...], list[complex]] = defaultdict(list)
        killed = {kill.entity for kill in frame.happened(Destroyed)}
        for event in frame.events:
            if found := _small_burst(event, killed):
                bursts, x, y = found
                if frame.shows(x, y, NEAR_SCREEN):
                    places[bursts].append(complex(x, y))
        for bursts, where in places.items():
            for burst in bursts:
                self.particles.burst(frame, where[:MOST_A_FRAME], burst)
        if scorches := places.get(ON_ROCK):
            self.particles.stain(frame, np.array(scorches[:MOST_A_FRAME]), SCORCH_RADIUS, INK)


def _small_burst(event: object, killed: set[int]) -> tuple[tuple[Burst, ...], float, float] | None:
    match event:
        case Wounding(cancelled=False) if event.target not in killed:
            return WOUND, event.x, event.y
        case HittingRock():
            return ON_ROCK, event.x, event.y
        case Deflected():
            return GLANCE, event.x, event.y
        case Crashed():
            return HURT, event.x, event.y
        case Scored(at=(x, y)) if event.points > 0:
            return PAY, x, y
        case Firing(cancelled=False):
            x, y = scaled(event.vx, event.vy, MUZZLE_AHEAD)
            return MUZZLE, event.x + x, event.y + y
    return None


def _sprite_of(kill: Destroyed) -> str:
    bug = the(Catalogue).bugs.get(kill.kind)
    return bug.sprite if bug else kill.kind.replace(" ", "_")
