"""Shows a design as it will be flown: in a world that never ticks, drawn by the game's own systems.

Only what an edit has changed is spawned again, and the rock gets no tile entities.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from math import inf

import esper
import numpy as np

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE, Cave, Position, Ship
from components.level import AIR, ROCK, Circuit, Design, Feature, Place
from game.editor.grid import Rows, find
from game.editor.pieces import FAMILIES
from game.interface.editor.marks import Marks, put, sketch
from game.interface.editor.viewport import Viewport
from game.interface.sky import fly_stars
from game.levels import limits
from game.levels.building import circuits_of, pod_root
from game.levels.legend import BUGS, LEGEND, POD, SHIP
from game.levels.pieces import cells_by_letter, centre, pieces_of
from game.modes.trial import trial_start
from game.simulation.run import Run
from game.start import Start
from resources import FOLDER
from resources.caves.rows import grid_of
from resources.caves.tiles import cave_of, cells_of
from resources.scenery import last_scenery
from systems import Frame, Lighting, Render, Stalks, StarLines, spawn_bug, spawn_pod, the
from systems.esper_internals import every_entity
from systems.terrain.doors import DoorLook, spawn_circuit

THINGS = "".join(letter for letter in LEGEND if letter not in (ROCK, AIR))
BLOCKS = FAMILIES["brittle rock"] + FAMILIES["door"]
SYSTEMS = StarLines, Lighting, DoorLook, Stalks, Render
"""With these go the looks of terrain and bugs, each of which has a `needs`."""
SKETCH_ZOOM = 2
"""At this many pixels a cell, or fewer, things are only patches of colour."""
BLOCK_IN_HAND = 9
"""A block that spans more cells is too slow to paint afresh at each move of a stroke."""
CELLS_IN_HAND = 1500
"""The same, for the cells of one letter."""
FAR_AWAY = -1e4

Spawners = dict[Hashable, Callable[[], object]]
"""How to spawn each thing, by a key that changes when the thing does."""


def preview_start() -> Start:
    """A level with one of everything, so that its run has every terrain and bug set up."""
    letters = THINGS + FAMILIES["portal"]
    return trial_start(Design((letters, *[AIR * len(letters)] * 2)))


class Preview:
    def __init__(self, run: Run) -> None:
        """It takes over a run of `preview_start()`."""
        self.run, self.ship = run, run.seats.ships[0]
        schedule = run.loaded.schedule
        schedule["frame"] = [one for one in schedule["frame"] if one.system in SYSTEMS or one.needs]
        last = max(every_entity())
        self.spawned: dict[Hashable, range] = {None: range(self.ship + 1, last + 1)}
        """The entities of each thing."""
        self.built: object = None
        self.sketched = ""
        """The letters of which some are not spawned, and are drawn as patches of colour."""

    def draw(self, design: Design, view: Viewport, in_hand: bool, dt: float) -> Frame:
        """What is drawn on the frame's world after this is in the viewport's pixels."""
        frame, factor = self.run.frame, view.tile / TILE
        self._build(design, view.tile <= SKETCH_ZOOM, in_hand)
        frame.scenery = last_scenery(FOLDER / "sky" / f"{design.sky}.toml")
        fly_stars(dt)
        left, bottom = view.origin
        world, lights = self._look(left / factor, bottom / factor, factor, dt)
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
        self._build(Design(rows), sketch_all=False, in_hand=False)
        world, _ = self._look(0, 0, 1, 0.0)
        frame.clear()
        put(frame.world, world, x=-len(rows[0]) * TILE / 2, y=-len(rows) * TILE / 2)
        return frame.world.take()

    def _look(self, left: float, bottom: float, factor: float, dt: float) -> tuple[Marks, Marks]:
        """Run the frame systems unpainted, on all that is in view. Gives the world and lights."""
        frame = self.run.frame
        frame.left, frame.bottom = left, bottom
        frame.width, frame.height = CANVAS_WIDTH / factor, CANVAS_HEIGHT / factor
        painter, frame.painter = frame.painter, None
        self.run.draw(0.0 if frame.comfort.reduced_motion else dt)
        frame.painter = painter
        frame.hud.take()
        frame.sounds.clear()
        # A door that is erased would shatter.
        frame.effects.clear(inf)
        return frame.world.take(), frame.lights.take()

    def _build(self, design: Design, sketch_all: bool, in_hand: bool) -> None:
        if (wanted := (design.rows, design.facing, sketch_all, in_hand)) == self.built:
            return
        self.built, rows = wanted, design.rows
        self.sketched = THINGS if sketch_all else _too_many(rows, in_hand)
        rows = _replaced(rows, self.sketched, AIR)
        spawners = self._spawners(rows, BLOCK_IN_HAND if in_hand else limits.MAX_BLOCK)
        for key in self.spawned.keys() - spawners.keys():
            for entity in filter(esper.entity_exists, self.spawned.pop(key)):
                esper.delete_entity(entity, immediate=True)
        if new := [key for key in spawners if key not in self.spawned]:
            # A block takes the cells that are open when it is spawned.
            _set_rock(grid_of(rows))
        for key in new:
            first = esper.create_entity()
            spawners[key]()
            self.spawned[key] = range(first, esper.create_entity() + 1)
        _set_rock(grid_of(_replaced(rows, BLOCKS, ROCK)))
        cell = find(rows, SHIP)
        esper.add_component(
            self.ship, Position(*centre(cell, len(rows)) if cell else [FAR_AWAY] * 2)
        )
        the(Ship).heading = design.facing

    def _spawners(self, rows: Rows, widest: int) -> Spawners:
        cells, height = cells_by_letter(rows), len(rows)
        spawners: Spawners = {}

        def add(spawn: Callable[..., object], *arguments: Hashable) -> None:
            # Blocks know their cells by number, which changes with the map's width.
            spawners[spawn, len(rows[0]), *arguments] = partial(spawn, *arguments)

        def is_small(block: tuple[Place, ...]) -> bool:
            small = not block or bool(np.ptp(block, axis=0).max() < widest * TILE)
            self.sketched += "" if small else BLOCKS
            return small

        for cell in cells[POD]:
            add(spawn_pod, *centre(cell, height), pod_root(cell, rows))
        for letter, name in BUGS.items():
            for cell in cells[letter]:
                add(spawn_bug, name, *centre(cell, height), None, True)
        features = [one for one in pieces_of(rows) if one.terrain != "portals"]
        # A pair of portals takes its colour from how many were spawned before it.
        pairs = [[centre(cell, height) for cell in cells[one][:2]] for one in FAMILIES["portal"]]
        add(self._spawn_terrain, *(Feature("portals", at[0], 0, at[-1]) for at in pairs if at))
        self.sketched += "".join(letter for letter in FAMILIES["portal"] if cells[letter][2:])
        for feature in features[: 2 * limits.MAX_PIECES]:
            if is_small(feature.cells):
                add(self._spawn_terrain, feature)
        for number, circuit in enumerate(circuits_of(rows)):
            doors = tuple(filter(is_small, circuit.doors[: limits.MAX_PIECES]))
            add(spawn_circuit, number, Circuit(circuit.generators, doors))
        self.sketched += THINGS if features[2 * limits.MAX_PIECES :] else ""
        return spawners

    def _spawn_terrain(self, *features: Feature) -> None:
        for feature in features:
            self.run.catalogue.terrains[feature.terrain].spawn(feature)


def _too_many(rows: Rows, in_hand: bool) -> str:
    """The letters that a fill has made too many of."""
    counts = np.bincount(np.frombuffer("".join(rows).encode(), np.uint8), minlength=128)
    single = POD + FAMILIES["bug"] + FAMILIES["generator"]
    most = CELLS_IN_HAND if in_hand else limits.MAX_SIDE**2
    return "".join(
        letter
        for letter in THINGS
        if counts[ord(letter)] > (2 * limits.MAX_PODS if letter in single else most)
    )


def _replaced(rows: Rows, letters: str, new: str) -> Rows:
    table = dict.fromkeys(letters.encode(), new)
    return tuple("\n".join(rows).translate(table).split("\n"))


def _set_rock(rock: np.ndarray) -> None:
    entity, old = esper.get_component(Cave)[0]
    if not np.array_equal(cells_of(old), rock):
        esper.add_component(entity, replace(cave_of(rock), version=old.version + 1))
