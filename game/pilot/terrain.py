"""What the terrain near the ship would do to many plans, and to their shots."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import esper
import numpy as np

from components import HEADINGS, Position
from components.terrain import PORTAL_RADIUS, Current, Gate, Line, Mirror, Portal, Rail
from game.pilot.chart import UNIT_X, UNIT_Y, Flags, Floats, Ints
from systems.terrain.geometry import ON_LINE, push

T = TypeVar("T")

RANGE = 130.0
GATE_MARGIN = 3.0
"""A pilot keeps this far from a shut gate, since its turn may come early or late."""


class Lines(NamedTuple):
    """A row for each line, so that all are tried at once."""

    x: Floats
    y: Floats
    along_x: Floats
    along_y: Floats
    half_length: Floats


class Terrain:
    def __init__(self, ship: Position) -> None:
        self.mirrors, self.portals = _near(Mirror, ship), _near(Portal, ship)
        self.gates, self.rails = _near(Gate, ship), _near(Rail, ship)
        self.mirror_lines, self.gate_lines = lines_of(self.mirrors), lines_of(self.gates)
        self.rail_lines = lines_of(self.rails)
        self.shut = np.array([gate.shut for gate, _ in self.gates])[:, None]
        self.mouths = _columns([(at.x, at.y) for _, at in self.portals], 2)
        self.currents = [
            (current, at, np.array([push(current, at, at.x, at.y, way) for way in range(8)]).T)
            for current, at in _near(Current, ship)
        ]

    def velocity(self, x: Floats, y: Floats, heading: Ints, speed: float) -> tuple[Floats, Floats]:
        vx, vy = UNIT_X[heading] * speed, UNIT_Y[heading] * speed
        for current, at, (push_x, push_y) in self.currents:
            inside = (abs(x - at.x) <= current.half_width) & (abs(y - at.y) <= current.half_height)
            vx += push_x[heading] * inside
            vy += push_y[heading] * inside
        return vx, vy

    def flown(
        self, x: Floats, y: Floats, dx: Floats, dy: Floats, heading: Ints
    ) -> tuple[Floats, Floats, Ints]:
        """The place and the heading in which each move ends, given the rails and the portals."""
        end_x, end_y = x + dx, y + dy
        shares = crossings(self.rail_lines, x, y, dx, dy) if self.rails else ()
        for (rail, _), share in zip(self.rails, shares, strict=True):
            if np.count_nonzero(caught := share <= 1):
                share, (way_x, way_y) = np.minimum(share, 1), HEADINGS[rail.heading]
                rest = (1 - share) * np.sqrt(dx * dx + dy * dy)
                np.copyto(end_x, x + dx * share + way_x * rest, where=caught)
                np.copyto(end_y, y + dy * share + way_y * rest, where=caught)
                heading = np.where(caught, rail.heading, heading)
        if self.portals and np.count_nonzero(entries := entries_into(self.mouths, x, y, dx, dy)):
            for (portal, _), entered in zip(self.portals, entries, strict=True):
                np.copyto(end_x, portal.x + dx / 2, where=entered)
                np.copyto(end_y, portal.y + dy / 2, where=entered)
        return end_x, end_y, heading

    def meets_gate(self, x: Floats, y: Floats, dx: Floats, dy: Floats, turns: Ints) -> Flags:
        """Whether each move, after so many turns, comes to a gate that is then shut."""
        extra = GATE_MARGIN / np.sqrt(dx * dx + dy * dy + 1e-9)
        x, y, dx, dy = x - dx * extra, y - dy * extra, dx * (1 + 2 * extra), dy * (1 + 2 * extra)
        return self._meets_shut(x, y, dx, dy, turns)

    def stops_shot(self, x: Floats, y: Floats, dx: Floats, dy: Floats, turns: Ints) -> Flags:
        """Whether each shot is stopped or sent elsewhere before the end of its move."""
        met = np.zeros(x.size, np.bool_)
        if self.gates:
            met |= self._meets_shut(x, y, dx, dy, turns)
        if self.mirrors:
            met |= (crossings(self.mirror_lines, x, y, dx, dy) <= 1).any(axis=0)
        if self.portals:
            met |= entries_into(self.mouths, x, y, dx, dy).any(axis=0)
        return met

    def _meets_shut(self, x: Floats, y: Floats, dx: Floats, dy: Floats, turns: Ints) -> Flags:
        crosses = crossings(self.gate_lines, x, y, dx, dy, GATE_MARGIN) <= 1
        return np.asarray((crosses & (turns % 2 != self.shut)).any(axis=0))


def _near(kind: type[T], ship: Position) -> list[tuple[T, Position]]:
    pieces = [piece for _, piece in sorted(esper.get_components(kind, Position))]
    return [
        (piece, at)
        for piece, at in pieces
        if max(abs(at.x - ship.x), abs(at.y - ship.y)) < RANGE + _extent(piece)
    ]


def _extent(piece: object) -> float:
    if isinstance(piece, Current):
        return max(piece.half_width, piece.half_height)
    return piece.half_length if isinstance(piece, Line) else PORTAL_RADIUS


def _columns(rows: Sequence[tuple[float, ...]], count: int) -> Floats:
    return np.array(rows, np.float64).reshape(-1, count).T[:, :, None]


def lines_of(pieces: Sequence[tuple[Line, Position]]) -> Lines:
    rows = [(at.x, at.y, *HEADINGS[line.heading], line.half_length) for line, at in pieces]
    return Lines(*_columns(rows, len(Lines._fields)))


def crossings(
    line: Lines, x: Floats, y: Floats, dx: Floats, dy: Floats, margin: float = 0.0
) -> Floats:
    """The share of each move at which it would cross each line: over 1 if it does not."""
    x, y, along_x, along_y = x - line.x, y - line.y, line.along_x, line.along_y
    gap = y * along_x - x * along_y
    share = gap / (dx * along_y - dy * along_x + 1e-12)
    along = (x + dx * share) * along_x + (y + dy * share) * along_y
    crosses = (share > 0) & (abs(gap) > ON_LINE) & (abs(along) <= line.half_length + margin)
    return np.where(crosses, share, 2.0)


def entries_into(mouths: Floats, x: Floats, y: Floats, dx: Floats, dy: Floats) -> Flags:
    """A row for each portal, and a column for each move."""
    x, y = mouths[0] - x, mouths[1] - y
    share = np.minimum(np.maximum((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0), 1)
    off_x, off_y, squared = x - dx * share, y - dy * share, PORTAL_RADIUS * PORTAL_RADIUS
    return np.asarray((off_x * off_x + off_y * off_y < squared) & (x * x + y * y > squared))
