"""Shows a design as it will be flown: in a world that never ticks, drawn by the game's own systems.

Only what an edit has changed is spawned again, and the rock gets no tile entities.
"""

from dataclasses import replace
from math import inf

import esper
import numpy as np

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE, Cave, Position, Ship
from components.level import AIR, ROCK, Design
from game.editor import grid
from game.editor.grid import Rows
from game.editor.pieces import FAMILIES
from game.interface.editor.marks import Marks, put, sketch
from game.interface.editor.things import BLOCKS, THINGS, Thing, things_in, too_many
from game.interface.editor.viewport import Viewport
from game.interface.sky import fly_stars
from game.levels.legend import CRATE, SHIP, START
from game.levels.pieces import centre
from game.modes.trial import trial_start
from game.simulation.run import Run
from game.start import Start
from resources import FOLDER
from resources.caves.fields import Grid
from resources.caves.rows import grid_of
from resources.caves.tiles import cave_of, cells_of
from resources.scenery import last_scenery
from systems import Frame, Lighting, Render, Stalks, StarLines, the
from systems.esper_internals import every_entity
from systems.terrain.doors import DoorLook

SYSTEMS = StarLines, Lighting, DoorLook, Stalks, Render
"""With these go the looks of terrain and bugs, each of which has a `needs`."""
SKETCH_ZOOM = 2
"""At this many pixels a cell, or fewer, things are only patches of colour."""
FAR_AWAY = -1e4, -1e4


def preview_start() -> Start:
    """A level with one of everything, so that its run has every terrain and bug set up."""
    letters = THINGS.replace(START, "").replace(CRATE, "") + FAMILIES["portal"]
    return trial_start(Design((letters, *[AIR * len(letters)] * 2)))


class Preview:
    def __init__(self, run: Run) -> None:
        """It takes over a run of `preview_start()`."""
        self.run, self.ship = run, run.seats.ships[0]
        schedule = run.loaded.schedule
        schedule["frame"] = [one for one in schedule["frame"] if one.system in SYSTEMS or one.needs]
        last = max(every_entity())
        self.spawned: dict[Thing | None, range] = {None: range(self.ship + 1, last + 1)}
        """The entities of each thing, and at first those that the run began with."""
        self.built: object = None
        self.sketched = ""
        """The letters of which some are not spawned, and are drawn as patches of colour."""

    def draw(self, design: Design, view: Viewport, mid_stroke: bool, dt: float) -> Frame:
        """What is drawn on the frame's world after this is in the viewport's pixels."""
        frame, factor = self.run.frame, view.tile / TILE
        self._build(design, view.tile <= SKETCH_ZOOM, mid_stroke)
        frame.scenery = last_scenery(FOLDER / "sky" / f"{design.sky}.toml")
        fly_stars(dt)
        left, bottom = view.origin
        world, lights = self._run_frame_systems(left / factor, bottom / factor, factor, dt)
        frame.left, frame.bottom = left, bottom
        sketch(frame.world, design.rows, self.sketched, view)
        put(frame.world, world, factor)
        put(frame.lights, lights, factor)
        if frame.painter:
            size = 1.0 if factor > 0.5 else 2 / 3
            figures = [
                replace(one, x=one.x * factor, y=one.y * factor, scale_x=size, scale_y=size)
                for one in frame.figures.values()
            ]
            frame.painter.backdrop(frame, cells_of(the(Cave)), view.tile)
            frame.painter.sprites(frame, [], figures, [])
        return frame

    def marks_of(self, rows: Rows) -> Marks:
        """What the terrain of a small map draws, about the map's centre."""
        frame = self.run.frame
        self._build(Design(rows), sketch_all=False, mid_stroke=False)
        world, _ = self._run_frame_systems(0, 0, 1, 0.0)
        frame.clear()
        put(frame.world, world, x=-len(rows[0]) * TILE / 2, y=-len(rows) * TILE / 2)
        return frame.world.take()

    def _run_frame_systems(
        self, left: float, bottom: float, factor: float, dt: float
    ) -> tuple[Marks, Marks]:
        """Run the frame systems unpainted, on all that is in view. Gives the world and lights."""
        frame = self.run.frame
        frame.left, frame.bottom = left, bottom
        frame.width, frame.height = CANVAS_WIDTH / factor, CANVAS_HEIGHT / factor
        painter, frame.painter = frame.painter, None
        self.run.draw(0.0 if frame.comfort.reduced_motion else dt)
        frame.painter = painter
        frame.hud.clear()
        frame.sounds.clear()
        # A door that is erased would shatter.
        frame.effects.clear(inf)
        return frame.world.take(), frame.lights.take()

    def _build(self, design: Design, sketch_all: bool, mid_stroke: bool) -> None:
        if (wanted := (design.rows, design.facing, sketch_all, mid_stroke)) == self.built:
            return
        self.built = wanted
        crowded = THINGS if sketch_all else too_many(design.rows, mid_stroke)
        rows = grid.swapped(design.rows, crowded, AIR)
        things, left_out = things_in(rows, mid_stroke, design.facing)
        self.sketched = crowded + left_out
        for thing in self.spawned.keys() - things:
            for entity in filter(esper.entity_exists, self.spawned.pop(thing)):
                esper.delete_entity(entity, immediate=True)
        if new := [thing for thing in things if thing not in self.spawned]:
            # A block takes the cells that are open when it is spawned.
            _set_rock(grid_of(rows))
        for thing in new:
            first = esper.create_entity()
            thing.spawn(*thing.arguments)
            self.spawned[thing] = range(first, esper.create_entity() + 1)
        _set_rock(grid_of(grid.swapped(rows, BLOCKS, ROCK)))
        cell = grid.find(rows, SHIP)
        esper.add_component(self.ship, Position(*centre(cell, len(rows)) if cell else FAR_AWAY))
        the(Ship).heading = design.facing


def _set_rock(rock: Grid) -> None:
    entity, old = esper.get_component(Cave)[0]
    if not np.array_equal(cells_of(old), rock):
        esper.add_component(entity, replace(cave_of(rock), version=old.version + 1))
