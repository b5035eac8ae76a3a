"""A record of a flight to draw over the map: its path, its shots and its presses."""

from dataclasses import dataclass, field
from itertools import pairwise

from components import Destroyed, Fired, Hit, Input, Outcome, Position, Turned
from components.terrain import Portal, TerrainMet
from game.input.script import Turn
from game.simulation.run import Run
from systems import find

Track = list[complex]
"""Places in the cave, joined by straight lines."""


@dataclass
class Trace:
    paths: list[Track] = field(default_factory=list)
    """The ship's. A portal ends one and begins the next."""
    shots: list[Track] = field(default_factory=list)
    turns: list[complex] = field(default_factory=list)
    kills: list[complex] = field(default_factory=list)
    line: list[Turn] = field(default_factory=list)
    ticks: int = 0
    outcome: Outcome = "running"

    @property
    def legs(self) -> list[tuple[complex, complex]]:
        """The start and the end of each straight stretch that the ship flew."""
        return [leg for path in self.paths for leg in pairwise(path)]


class TraceRecorder:
    """Let it `step` the run, or else call `follow` after each tick. Only `step` notes presses."""

    def __init__(self, run: Run) -> None:
        self.run, self.ship, self.trace = run, run.seats.ships[0], Trace()
        self.tracks: dict[int, Track] = {}
        """The track that is still growing, for the ship and for each shot in flight."""
        self._begin(self.ship, complex(*run.level.spawn))

    def step(self, *inputs: Input, speed: float = 1.0) -> None:
        if self.run.outcome == "running":
            now = self.run.progress.ticks
            self.trace.line += [(now, pressed.turn) for pressed in inputs if pressed.turn]
        self.run.step(*inputs)
        self.follow()

    def follow(self) -> None:
        run, trace = self.run, self.trace
        if trace.outcome != "running":
            return
        here = self.tracks[self.ship][-1]
        for event in run.events:
            self._hear(event, here)
        for entity, track in list(self.tracks.items()):
            if at := find(entity, Position):
                _extend(track, complex(at.x, at.y))
            elif entity != self.ship:
                del self.tracks[entity]
        trace.ticks, trace.outcome = run.progress.ticks, run.outcome

    def _hear(self, event: object, ship_was: complex) -> None:
        match event:
            case Turned():
                self.trace.turns.append(ship_was)
            case Fired():
                self._begin(event.bullet, ship_was)
            case Destroyed():
                self.trace.kills.append(complex(event.x, event.y))
            case Hit() | TerrainMet() if event.entity in self.tracks:
                _extend(self.tracks[event.entity], complex(event.x, event.y))
                if isinstance(event, TerrainMet) and (exit_ := find(event.piece, Portal)):
                    self._begin(event.entity, complex(exit_.x, exit_.y))

    def _begin(self, entity: int, place: complex) -> None:
        track = self.tracks[entity] = [place]
        (self.trace.paths if entity == self.ship else self.trace.shots).append(track)


def _extend(track: Track, place: complex) -> None:
    """A straight stretch stays two places, however long it is."""
    if len(track) > 1:
        bend = (place - track[-1]) * (track[-1] - track[-2]).conjugate()
        if abs(bend.imag) <= bend.real * 1e-4:
            track.pop()
    track.append(place)
