"""Rails: a ship that crosses one is turned along it, with no shot and no cost."""

from itertools import pairwise
from random import Random

import esper
import numpy as np

from components import HEADINGS, Level, Position, Seats, Ship, Terrain
from components.level import Feature
from components.terrain import Rail, TerrainMet
from resources.looks import Burst
from resources.palette import INK, ORANGE, RUST, SLATE, STEEL
from resources.sound.tone import Tone
from systems.cave.digging import Cell
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.geometry import Vector
from systems.seats import ship_position
from systems.terrain.geometry import crossing, half_cell, span
from systems.terrain.looks import between, chevron, lines_in_view, meetings, stripe
from systems.terrain.sites import Sites, cell_of, centre_of, length_of, step
from systems.world import emit, the

# In cells.
SHORTEST, LONGEST = 5, 10
RUN_OUT = 9
"""The open flight past a track's end."""
MOST_LEGS = 4
SPACING = 6
COLUMNS_A_TRACK = 22
TRIES = 40

CHEVRON_SPACING = 12
CHEVRON_SPEED = 24.0
SPARKS = Burst("spark", "o", count=8, reach=18, life=0.35)


def spawn(feature: Feature) -> None:
    at, half_length = span(feature)
    esper.create_entity(Rail(feature.heading, half_length), at)


class Rails(esper.Processor):
    needs = Rail

    def process(self, dt: float) -> None:
        rails = esper.get_components(Rail, Position)
        for ship in the(Seats).flying:
            at = ship_position(ship)
            move = at.last_x, at.last_y, at.x - at.last_x, at.y - at.last_y
            crossed = [
                (share, entity, rail.heading)
                for entity, (rail, centre) in rails
                if (share := crossing(rail, centre, *move)) is not None
            ]
            if crossed:
                share, entity, heading = min(crossed)
                esper.component_for_entity(ship, Ship).heading = heading
                at.x, at.y = move[0] + move[2] * share, move[1] + move[3] * share
                emit(TerrainMet("rails", entity, ship, at.x, at.y, ship=ship))


def scatter(rng: Random, level: Level) -> Level:
    """Tracks with bends, which lead towards each bay's generator, or else its door."""
    sites = Sites(rng, level)
    for bay, way in sites.ways():
        generator = cell_of(bay.generator)
        to_generator = sites.steps_from(generator)
        to_door = sites.steps_from(cell_of(bay.doorway))
        wanted = 1 + length_of(way) // COLUMNS_A_TRACK
        for fewest_legs in (2, 1):
            for cell in sites.picks(way & (sites.room >= 3), TRIES if wanted else 0):
                to_goal = to_door if cell[0] > generator[0] else to_generator
                if wanted and _lay_track(sites, cell, to_goal, generator, fewest_legs):
                    wanted -= 1
    return sites.finished()


def _lay_track(
    sites: Sites, start: Cell, to_goal: np.ndarray, generator: Cell, fewest_legs: int
) -> bool:
    corners, headings = [start], list[int]()
    while len(headings) < MOST_LEGS:
        turns = [(headings[-1] + turn) % 8 for turn in (1, -1, 2, -2)] if headings else range(8)
        here, legs = corners[-1], []
        for heading in turns:
            count = sites.run(here, heading, LONGEST, room=3, free=True)
            column, row = end = step(here, heading, count)
            if count >= SHORTEST and to_goal[row, column] < to_goal[here[1], here[0]]:
                legs.append((to_goal[row, column], heading, end))
        if not legs:
            break
        _, heading, end = min(legs)
        headings.append(heading)
        corners.append(end)
    while headings and not _runs_out(sites, corners[-1], headings[-1], generator):
        del headings[-1], corners[-1]
    if len(headings) < fewest_legs:
        return False
    for heading, (first, last) in zip(headings, pairwise(corners), strict=True):
        sites.add("rails", first, heading, last)
        sites.claim(first, last, SPACING)
    return True


def _runs_out(sites: Sites, end: Cell, heading: int, generator: Cell) -> bool:
    """Whether a ship that leaves a track here has open flight, clear of the generator too."""
    ahead = (step(end, heading, count) for count in range(RUN_OUT))
    misses = all(max(abs(x - generator[0]), abs(y - generator[1])) > 2 for x, y in ahead)
    return misses and sites.run(end, heading, RUN_OUT, room=2) == RUN_OUT


class RailLook(esper.Processor):
    needs = Rail

    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        rails = lines_in_view(frame, Rail)
        starts = {cell_of(_inset(*row[1:])) for row in rails}
        joints = [joint for row in rails for joint in _draw_bed(frame, *row[1:], starts)]
        for joint in joints:
            frame.world.sprite("rail_joint", *joint)
        for _, rail, first, last in rails:
            _draw_arrows(frame, rail, first, last)
            frame.lights.glow(*between(first, last, 0.5), rail.half_length + 20, RUST, 0.6)
        for met in meetings(frame, "rails"):
            frame.play("rail", met.x)
            self.particles.burst(frame, complex(met.x, met.y), SPARKS)


def _inset(rail: Rail, end: Vector, other_end: Vector) -> Vector:
    """The centre of the cell at one end."""
    return between(end, other_end, half_cell(rail.heading) / (2 * rail.half_length))


def _draw_bed(
    frame: Frame, rail: Rail, first: Vector, last: Vector, starts: set[Cell]
) -> tuple[Vector, ...]:
    """Returns the places of its joints: its first and last cells, unless it is very short.

    If another rail starts in the next cell, the two share that joint.
    """
    joints: tuple[Vector, ...] = ()
    if rail.half_length > CHEVRON_SPACING:
        first, last = _inset(rail, first, last), _inset(rail, last, first)
        if (corner := step(cell_of(last), rail.heading)) in starts:
            last = centre_of(corner)
        joints = first, last
    edge = 4 + rail.heading % 2
    for offset in range(-edge, edge + 1):
        color = {edge: INK, edge - 1: STEEL, 0: RUST}.get(abs(offset), SLATE)
        stripe(frame, first, last, rail.heading, offset, color, 0.55 if color is SLATE else 1.0)
    return joints


def _draw_arrows(frame: Frame, rail: Rail, first: Vector, last: Vector) -> None:
    length, (ahead_x, ahead_y) = 2 * rail.half_length, HEADINGS[rail.heading]
    along = 4 + frame.motion_time * CHEVRON_SPEED % min(CHEVRON_SPACING, length - 4)
    while along < length:
        x, y = between(first, last, along / length)
        chevron(frame, x, y, rail.heading, 2, ORANGE)
        chevron(frame, x - ahead_x, y - ahead_y, rail.heading, 2, ORANGE)
        along += CHEVRON_SPACING


def setup(app: Registry) -> None:
    app.add_terrain(
        Terrain(
            "rails",
            "A rail turns you for free.",
            spawn,
            scatter,
            counter="Ride it to spare your speed. Either turn leaves it.",
        )
    )
    app.add_system(Rails, after="Collision")
    app.add_system(RailLook, before="Stalks", phase="frame")
    app.add_sound(
        "rail",
        Tone("sine", 620, 0.09, 0.2, fade=4, fm=(2.76, 5)),
        Tone("sine", 830, 0.12, 0.2, 0.06, fade=4, fm=(2.76, 5)),
        Tone("noise", (3000, 9000), 0.25, 0.08, 0.04, floor=2000),
    )
