"""Brittle rock: one shot breaks a whole block, and its shards wound whatever is near it."""

from collections.abc import Iterator
from random import Random

import esper
import numpy as np
from msgspec.structs import replace

from components import TILE, Cave, Health, Hit, Level, Position, Terrain
from components.level import Feature
from components.terrain import Brittle, TerrainMet
from resources.brittle import brittle_picture
from resources.caves.fields import distances, room
from resources.looks import Burst
from resources.sound.tone import Tone
from systems.cave.digging import DOOR_HALF, Cell
from systems.combat.impacts import wound
from systems.content import Registry
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.physics.queries import nearby
from systems.physics.rock import cell_at, set_cells
from systems.terrain.geometry import box
from systems.terrain.looks import block_figure, meetings
from systems.terrain.sites import Sites, cell_of, length_of, step
from systems.world import emit, needs, the

NAME = "brittle rock"
SHARD_REACH = 20
"""Pixels past the block's longer side."""
TOUCH = 2
"""A shot stops this near to the rock that it hits."""

# In cells.
WIDEST_WALL = 13
WALLS_A_BAY = 2
COLUMNS_A_BOULDER = 14
SPACING = 9
PAST_DOOR = 10
"""Kept clear, since a ship comes through a door with no room to turn."""
TRIES = 40


def spawn(feature: Feature) -> None:
    """It fills the open cells of the box from `place` to `other`, or else its own `cells`."""
    cave, (at, half_width, half_height) = the(Cave), box(feature)
    left, bottom = cell_of((at.x - half_width + TILE / 2, at.y - half_height + TILE / 2))
    right, top = cell_of((at.x + half_width - TILE / 2, at.y + half_height - TILE / 2))
    cells = [cell_at(cave, *place) for place in feature.cells] or [
        row * cave.width + column
        for row in range(max(bottom, 0), min(top + 1, cave.height))
        for column in range(max(left, 0), min(right + 1, cave.width))
        if not cave.solid[row * cave.width + column]
    ]
    set_cells(cave, cells, rock=True)
    esper.create_entity(Brittle(tuple(cells), max(half_width, half_height) + SHARD_REACH), at)


@needs(Brittle)
def shatter(hit: Hit) -> None:
    is_shot_on_rock = hit.other is None and hit.ship not in (None, hit.entity)
    if not (is_shot_on_rock and (blocks := esper.get_components(Brittle, Position))):
        return
    cave, sides = the(Cave), (-TOUCH, TOUCH)
    touched = {cell_at(cave, hit.x + x, hit.y + y) for x in sides for y in sides}
    for entity, (block, at) in sorted(blocks):
        if not touched.isdisjoint(block.cells):
            set_cells(cave, list(block.cells), rock=False)
            block.cells = ()
            emit(TerrainMet(NAME, entity, hit.entity, hit.x, hit.y, ship=hit.ship))
            for target in nearby(at.x, at.y, block.reach, Health):
                wound(target, ship=hit.ship)


def scatter(rng: Random, level: Level) -> Iterator[Level]:
    """Walls across the short way, where a longer one stays open, and boulders in the open."""
    sites = Sites(rng, level)
    for door in (cell_of(bay.doorway) for bay in level.bays):
        sites.claim(door, step(door, 0, PAST_DOOR), DOOR_HALF + 1)
    for _, way in list(sites.ways()):
        wanted = WALLS_A_BAY
        for cell in sites.picks(way, TRIES):
            if wanted:
                wanted -= _wall(sites, cell)
                yield sites.finished()
        for cell in sites.picks(way & (sites.room >= 5), length_of(way) // COLUMNS_A_BOULDER):
            _add(sites, step(cell, 5), step(cell, 1))
            yield sites.finished()
    # Bugs are placed on the spots, which must stay clear.
    bays = tuple(
        replace(bay, spots=tuple(at for at in bay.spots if sites.room[cell_of(at)[::-1]] >= 3))
        for bay in level.bays
    )
    yield replace(sites.finished(), bays=bays)


def _wall(sites: Sites, cell: Cell) -> bool:
    """Two cells thick, from floor to roof."""
    lanes = cell, step(cell, 0)
    down, up = (max(sites.run(at, way, WIDEST_WALL) for at in lanes) for way in (6, 2))
    first, last = step(lanes[0], 6, down), step(lanes[1], 2, up)
    cells = np.s_[first[1] : last[1] + 1, first[0] : last[0] + 1]
    return down + up < WIDEST_WALL and bool(sites.free[cells].all()) and _add(sites, first, last)


def _add(sites: Sites, first: Cell, last: Cell) -> bool:
    """Unless it would cut off any open space, for a ship that keeps well clear of rock."""
    rock = sites.rock.copy()
    rock[first[1] : last[1] + 1, first[0] : last[0] + 1] = True
    space, (column, row) = room(rock, 5), cell_of(sites.level.spawn)
    start = np.array([row * rock.shape[1] + column])
    before, after = (np.isfinite(distances(one >= 3, start)) for one in (sites.room, space))
    if (before & ~after & (space >= 3)).any():
        return False
    sites.rock, sites.room = rock, space
    sites.add(NAME, first, 0, last)
    sites.claim(first, last, SPACING)
    return True


class BrittleLook(esper.Processor):
    needs = Brittle

    def __init__(self) -> None:
        self.particles = Particles()
        self.painted: dict[int, tuple[int, Figure]] = {}
        """Each block as it was last seen, with the cave's version then."""

    def process(self, dt: float) -> None:
        frame, cave = the(Frame), the(Cave)
        for entity, (at, block) in esper.get_components(Position, Brittle):
            if block.cells and frame.shows(at.x, at.y, block.reach):
                if self.painted.get(entity, (None,))[0] != cave.version:
                    fresh = block_figure(NAME, cave, block.cells, brittle_picture)
                    self.painted[entity] = cave.version, fresh
                figure = self.painted[entity][1]
                frame.world.picture(figure.picture, figure.x, figure.y)
        for met in meetings(frame, NAME):
            frame.play("shatter", met.x)
            frame.jolt(2)
            if seen := self.painted.pop(met.piece, None):
                figure, reach = seen[1], esper.component_for_entity(met.piece, Brittle).reach
                self.particles.shatter(frame, figure, 2 + figure.picture.longest_side // 10, 26)
                shards = Burst("spark", "s", count=22, reach=reach, life=0.45)
                for burst in (shards, Burst("ring", "S", size=reach, life=0.3)):
                    self.particles.burst(frame, complex(figure.x, figure.y), burst)


def setup(app: Registry) -> None:
    app.add_terrain(
        Terrain(
            NAME,
            "Shoot cracked rock: its shards kill.",
            spawn,
            scatter,
            counter="Break it when bugs are beside it, or to make a short cut.",
        )
    )
    app.on(Hit, shatter)
    app.add_system(BrittleLook, before="Stalks", phase="frame")
    app.add_sound(
        "shatter",
        Tone("noise", (9000, 2500, 700), 0.4, 0.34, fade=2.2, tremolo=(31, 0.6), floor=300),
        Tone("triangle", (190, 70), 0.14, 0.26),
        Tone("sine", (2600, 1900, 3100, 1500), 0.24, 0.07, 0.03, steps=True, fm=(2.76, 3)),
    )
