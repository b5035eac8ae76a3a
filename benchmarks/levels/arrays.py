"""A level as arrays: what a ship touches at each pixel, and what a shot from each place meets.

It is read from a real run. The things that can be broken are bits, and a set of them is a number.
Bugs are left out.
"""

from itertools import product

import esper
import numpy as np

from components import DT, TILE, Cave, Door, EggPod, Generator, Hitbox, Position, Ship, ticks
from components.terrain import PORTAL_RADIUS, Brittle, Current, Gate, Mirror, Portal, Rail
from game.pilot.chart import UNIT_X, UNIT_Y
from game.pilot.terrain import crossings, entries_into, lines_of
from game.simulation.lines import unseen_run
from resources.caves.tiles import bitmap, cells_of, pixels_of, shapes_of
from systems import ship_position, the
from systems.geometry import heading_of
from systems.physics.queries import nearby
from systems.seats import stats
from systems.spawn import POD_RADIUS
from systems.terrain.geometry import ON_LINE, ends, push, reflected
from systems.terrain.shots import MOST_BENDS

ROCK = 1
"""The bit of what nothing breaks."""
MOST_THINGS = 62
GRAIN = 2
"""Shots are traced from every second pixel, in steps of this length."""
DEPTH = 5
"""The most things, one behind another, that are noted for a shot."""
LONGEST_SHOT = 255
"""In ticks."""
GRAZE = 1.5
"""A ship that passes rock this closely, in pixels, may not survive a mistimed press."""


class LevelArrays:
    def __init__(self, design, flipping=True):
        """With `flipping` off, the gates stay as they start."""
        with unseen_run(design):
            self.numbers, at = stats(), ship_position()
            self.start = at.x, at.y, the(Ship).heading
            self.height, self.width = pixels_of(the(Cave)).shape
            self._read_things()
            self._read_terrain()
        self.phases = 2 if self.gates and flipping else 1
        tables = [self._trace_shots(phase) for phase in range(self.phases)]
        self.met, self.delays = map(np.concatenate, zip(*tables, strict=True))

    def pixel(self, x, y):
        return y.astype(np.intp) * self.width + x.astype(np.intp)

    def shot(self, x, y, heading, turns, left):
        """The first thing `left` that each shot meets, by number, and the ticks that it takes."""
        columns, rows = self.width // GRAIN, self.height // GRAIN
        place = (y / GRAIN + 0.5).astype(np.intp) * columns + (x / GRAIN + 0.5).astype(np.intp)
        place += (turns % self.phases * 8 + heading) * columns * rows
        met = self.met.take(place, axis=0, mode="clip")
        first = (left[:, None] >> met & 1).argmax(axis=1)
        thing = met[np.arange(len(met)), first]
        delay = self.delays.take(place * DEPTH + first, mode="clip")
        return thing * (left >> thing & 1), delay

    def _read_things(self):
        cave = the(Cave)
        pods = [entity for entity, _ in sorted(esper.get_component(EggPod))]
        generators = dict(sorted(esper.get_component(Generator)))
        doors, blocks = (dict(sorted(esper.get_component(kind))) for kind in (Door, Brittle))
        bit = {one: 2 << n for n, one in enumerate([*pods, *generators, *doors, *blocks])}
        if len(bit) > MOST_THINGS:
            raise ValueError(f"the search holds {MOST_THINGS} things that break, not {len(bit)}")
        self.everything = ROCK + sum(bit.values())
        self.pods, self.generators = (sum(map(bit.get, some)) for some in (pods, generators))

        breaks = {one: bit[one] * (one not in doors) for one in bit}
        for one, generator in generators.items():
            breaks[one] += sum(bit[d] for d in doors if doors[d].circuit == generator.circuit)
        for one, block in blocks.items():
            at = esper.component_for_entity(one, Position)
            for near in nearby(at.x, at.y, block.reach):
                breaks[one] |= breaks.get(near, 0)
        self.breaks = np.array([0, *breaks.values()])
        """For each thing by number, all that a shot at it removes."""

        owners = np.zeros(cave.width * cave.height, np.int64)
        for one, wall in (doors | blocks).items():
            owners[list(wall.cells)] = bit[one]
        owners = owners.reshape(cave.height, cave.width)
        lasting = bitmap(shapes_of(cells_of(cave) & (owners == 0)))
        # A wall also squares off the slopes of the rock beside it.
        owners = np.where(owners, owners, _spread(owners, 1)).repeat(TILE, 0).repeat(TILE, 1)
        solid = np.where(lasting, ROCK, owners * pixels_of(cave))
        solid[[0, -1], :] = solid[:, [0, -1]] = ROCK

        radius = self.numbers.ship_radius
        self.touched, self.grazed = _spread(solid, radius), _spread(solid, radius + GRAZE)
        self.solid, self.targets = solid.ravel(), []
        for one in (*pods, *generators):
            at, box = esper.try_components(one, Position, Hitbox)
            away = self._distances(at.x, at.y)
            self.touched[away < box.radius + radius] |= bit[one]
            self.grazed[away < box.radius + radius + GRAZE] |= bit[one]
            reach = self.numbers.bullet_reach + box.radius - POD_RADIUS
            self.targets.append((bit[one], away < reach))

    def _read_terrain(self):
        self.mirrors, self.rails, self.gates = (Pieces(_all(one)) for one in (Mirror, Rail, Gate))
        self.shut_gates = [
            Pieces([(gate, at) for gate, at in _all(Gate) if gate.shut != odd]) for odd in (0, 1)
        ]
        """After an even number of turns, and after an odd one."""
        self.portals = _all(Portal)
        self.near_ship, self.near_shot = self._near(Rail, Gate), self._near(Mirror, Gate)
        currents = _all(Current)
        pushes = [[push(one, at, at.x, at.y, way) for way in range(8)] for one, at in currents]
        self.pushes = np.array([*pushes, [(0.0, 0.0)] * 8]).reshape(-1, 2).T.copy()
        self.current = np.full((self.height, self.width), 8 * len(currents))
        """Add a heading to this for a pixel's column in `pushes`."""
        for number, (one, at) in enumerate(currents):
            rows = slice(int(at.y - one.half_height), int(at.y + one.half_height))
            self.current[rows, int(at.x - one.half_width) : int(at.x + one.half_width)] = 8 * number

    def _distances(self, x, y):
        rows, columns = np.ogrid[: self.height, : self.width]
        return np.hypot(columns + 0.5 - x, rows + 0.5 - y)

    def _near(self, *kinds):
        """The pixels from which one step may reach a portal, or a line of these kinds."""
        near = np.zeros((self.height, self.width), np.bool_)
        for kind in kinds:
            for line, at in _all(kind):
                x, y = np.linspace(*ends(line, at), int(4 * line.half_length)).astype(int).T
                near[y.clip(0, self.height - 1), x.clip(0, self.width - 1)] = True
        near = _spread(near, GRAIN + 1.5)
        for _, at in self.portals:
            near |= self._distances(at.x, at.y) < PORTAL_RADIUS + GRAIN + 1
        return near

    def _trace_shots(self, phase):
        """From every place on every heading, and on through whatever can be broken."""
        grid = np.mgrid[:8, : self.height : GRAIN, : self.width : GRAIN].reshape(3, -1)
        met, delays = np.zeros((2, grid.shape[1], DEPTH), np.uint8)
        things = self.solid.copy()
        for bit, disc in self.targets:
            things[disc.ravel()] |= bit
        shots = np.flatnonzero(self.solid[grid[1] * self.width + grid[2]] != ROCK)
        heading, y, x = grid[0, shots], grid[1, shots] + 0.01, grid[2, shots] + 0.02
        a_tick = self.numbers.bullet_speed * DT
        reach = round(a_tick * ticks(self.numbers.bullet_life) / GRAIN)
        seen, count, bends = np.zeros((3, len(shots)), np.int64)
        last, step = np.full(len(shots), reach), 0
        while len(shots):
            here = things.take(pixel := self.pixel(x, y), mode="clip")
            one = np.flatnonzero(here & ~seen & ~ROCK)
            one = one[count[one] < DEPTH]
            new = here[one] & ~seen[one] & ~ROCK
            new &= -new
            met[shots[one], count[one]] = np.log2(new)
            delays[shots[one], count[one]] = min(LONGEST_SHOT, step * GRAIN // a_tick + 1)
            seen[one] |= new
            count[one] += 1
            flies = (here & ROCK == 0) & (step < last) & (bends <= MOST_BENDS)
            dx, dy = UNIT_X[heading] * GRAIN, UNIT_Y[heading] * GRAIN
            x, y, step = x + dx, y + dy, step + 1
            if len(near := np.flatnonzero(self.near_shot.take(pixel, mode="clip") & flies)):
                move = x[near] - dx[near], y[near] - dy[near], dx[near], dy[near]
                flies[near] = self.shut_gates[phase].first_crossed(*move)[0] > 1
                share, slant = self.mirrors.first_crossed(*move)
                bent = near[(hit := share <= 1)]
                x[bent] -= dx[bent] * (1 - share[hit])
                y[bent] -= dy[bent] * (1 - share[hit])
                heading[bent] = REFLECTED[slant[hit], heading[bent]]
                bent = np.concatenate([bent, self.teleport(move, near, x, y)])
                last[bent] = step + reach
                bends[bent] += 1
            arrays = shots, x, y, heading, seen, count, bends, last
            shots, x, y, heading, seen, count, bends, last = (array[flies] for array in arrays)
        return met, delays

    def teleport(self, move, movers, x, y):
        """Changes `x` and `y` for the movers whose move enters a portal, and returns those."""
        moved = [movers[:0]]
        for portal, at in self.portals:
            moved.append(movers[entries_into((at.x, at.y), *move)])
            x[moved[-1]], y[moved[-1]] = portal.x, portal.y
        return np.concatenate(moved)


REFLECTED = np.array(
    [
        [
            heading_of(*reflected(Mirror(slant, 0), x, y))
            for x, y in zip(UNIT_X, UNIT_Y, strict=True)
        ]
        for slant in range(8)
    ]
)


class Pieces:
    """Mirrors, rails or gates, for many moves to cross at once."""

    def __init__(self, pieces):
        self.lines = lines_of(pieces)
        self.headings = np.array([line.heading for line, _ in pieces], np.intp)

    def __len__(self):
        return len(self.headings)

    def first_crossed(self, x, y, dx, dy):
        """The share of each move at which it crosses one (over 1 for none), and its heading."""
        if not self:
            return np.full(len(x), 2.0), np.zeros(len(x), np.intp)
        shares = crossings(self.lines, x, y, dx, dy, ON_LINE)
        # A move that ends on a line crosses it, whichever way it was rounded.
        return shares.min(axis=0) - ON_LINE / 10, self.headings[shares.argmin(axis=0)]


def _all(kind):
    return [piece for _, piece in sorted(esper.get_components(kind, Position))]


def _spread(grid, radius):
    """Each entry with the bits of all those that a circle round its centre touches."""
    (height, width), most = grid.shape, int(radius + 0.5)
    padded, spread = np.pad(grid, most), grid.copy()
    for x, y in product(range(-most, most + 1), repeat=2):
        if np.hypot(max(abs(x) - 0.5, 0), max(abs(y) - 0.5, 0)) < radius:
            spread |= padded[most + y : most + y + height, most + x : most + x + width]
    return spread
