"""The scene for each entry of the codex. The expert pilot shows most counters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import exp
from typing import NamedTuple

import esper
from msgspec import structs

from components import (
    LEFT,
    RIGHT,
    SET_SIZES,
    TILE,
    Beacon,
    Boss,
    BossFight,
    Catalogue,
    Creature,
    Generator,
    Input,
    Position,
    Sector,
    Stage,
    ticks,
)
from components.level import Feature
from game.interface.demos.scene import SEED, Scene, centre_of, room, start_in
from game.interface.demos.ship import ShipScene
from game.modes import RAID
from game.pilot import SKILLS, Pilot
from game.simulation.run import Run
from game.start import ShipStart, Start
from systems import Frame, despawn, ship_position, spawn_bug, spawn_pod, the
from systems.bugs.fodder import spawn_formation
from systems.cave.short_bays import lay_out_sector
from systems.parts.elites import make_elite
from systems.raid.power import fail_circuit
from systems.raid.stock import stock_stage

ROOM = 25, 12, 2
SPOTS = (56 + 20j, -56 - 20j, 56 - 20j, -56 + 20j)
"""Where bugs come into the room."""
WATCH_FOR, REFILL_EVERY = ticks(3), ticks(1)
"""The pilot makes for a bug only once that has had time to show what it does."""
FODDER, ELITE = "mite", "spitter"
CAMERA_EASING = 4.0
INTO_BAY = 40


class Piloted(Scene):
    def begin(self, run: Run) -> None:
        super().begin(run)
        self.pilot = Pilot(SKILLS["expert"], SEED)

    def take(self, tick: int) -> Input:
        return self.pilot.take()


class Fight(Piloted):
    """A room that fills again with each of these kinds of bug whenever it is gone."""

    def __init__(self, start: Start, bugs: Sequence[str], trait: str = "", wait: int = 0) -> None:
        super().__init__(start)
        self.bugs, self.trait, self.wait = bugs, trait, wait
        self.filled_at = 0

    def take(self, tick: int) -> Input:
        bugs = sorted(entity for entity, _ in esper.get_component(Creature))
        if tick % REFILL_EVERY == 0:
            alive = {creature.kind for _, creature in esper.get_component(Creature)}
            if gone := [name for name in self.bugs if name not in alive]:
                self.filled_at = tick
                self._fill(gone)
        if tick >= self.filled_at + self.wait:
            for bug in bugs[:1]:
                if not esper.has_component(bug, Beacon):
                    esper.add_component(bug, Beacon())
        return super().take(tick)

    def _fill(self, names: Sequence[str]) -> None:
        ship = _ship() - self.centre
        spots = sorted(SPOTS, key=lambda spot: -abs(spot - ship))
        for name, spot in zip(names, spots, strict=False):
            row, at = the(Catalogue).bugs[name], self.centre + spot
            if row.fodder:
                at -= spot.real / 2
                spawn_formation(name, at.real, at.imag, 4 * (spot.real > 0), worth=0)
                continue
            if row.home == "wall":
                floor = self.centre.imag - ROOM[1] * TILE / 2
                at = complex(at.real + spot.imag, floor + row.radius + 1)
            for member in range(row.pack):
                bug = spawn_bug(name, at.real - member * spot.real / 4, at.imag, worth=0)
                if self.trait:
                    make_elite(bug, self.trait)


class Followed(Piloted):
    """A whole stage. The window shows the boss, or with none the ship."""

    seconds = 40.0
    still_at = 3.5
    looking: complex | None = None

    def focus(self, frame: Frame, dt: float) -> complex:
        bosses = [
            complex(*frame.place(at))
            for kind in (BossFight, Boss)
            for _, (_, at) in esper.get_components(kind, Position)
        ]
        wanted = ship = complex(*frame.place(ship_position()))
        if bosses:
            way = (ship - bosses[0]) / 2
            wanted = bosses[0] + complex(max(-56, min(56, way.real)), max(-14, min(14, way.imag)))
        if self.looking is None or not dt:
            self.looking = wanted
        self.looking += (wanted - self.looking) * (1 - exp(-CAMERA_EASING * dt))
        return self.looking


class AtJob(Followed):
    """The ship starts just inside the bay that has the job."""

    seconds = 25.0
    still_at = 1.0
    leaves_out = ("Passage", "Shelling")

    def __init__(self, catalogue: Catalogue, job: str) -> None:
        self.place = replace(catalogue.sectors[RAID.latest.first_stage], job=job)
        self.job = catalogue.jobs[job]
        self.level = lay_out_sector(self.place.cave, SEED, self.job, self.place.pods).level
        x, y = self.level.bays[0].doorway
        super().__init__(start_in(structs.replace(self.level, spawn=(x + INTO_BAY, y), bays=())))

    def begin(self, run: Run) -> None:
        super().begin(run)
        the(Stage).job = self.job.name
        stock_stage(self.level, self.place)
        for entity, generator in esper.get_component(Generator):
            if generator.circuit == 0:
                despawn(entity)
        fail_circuit(0)


class Course(NamedTuple):
    """Places are from the room's middle. The ship sets off east from its left."""

    place: complex = -24 - 16j
    other: complex = 24 + 16j
    heading: int = 0
    ship_y: float = -16
    turns: Mapping[int, int] = {}
    """By tick."""
    pods: tuple[complex, ...] = ()


COURSES = {
    "brittle rock": Course(20 + 12j, 44 + 36j, 0, -28, {88: LEFT, 110: RIGHT}, (60 + 24j, 4 + 32j)),
    "mirrors": Course(-24 + 32j, 24 + 32j, 0, -16, {52: LEFT, 90: RIGHT}, (48 - 16j,)),
    "portals": Course(-20 - 16j, 20 + 24j, 0, -18, {20: LEFT, 25: RIGHT}, (72 + 24j,)),
    "currents": Course(-36 - 44j, 28 + 44j, 2, -28),
    "rails": Course(-44 - 36j, 20 + 28j, 1, -16, {150: RIGHT}, (80 + 20j,)),
    "gates": Course(20 - 44j, 20 + 44j, 2, -32, {45: LEFT, 75: RIGHT, 110: LEFT}),
}


class OverTerrain(Scene):
    seconds = 3.6
    still_at = 1.0

    def __init__(self, terrain: str, place: str) -> None:
        course = self.course = COURSES.get(terrain, Course())
        level = room(*ROOM, complex(-90, course.ship_y))
        first, last = centre_of(level) + course.place, centre_of(level) + course.other
        feature = Feature(terrain, (first.real, first.imag), course.heading, (last.real, last.imag))
        super().__init__(start_in(level, place, features=[feature]))

    def begin(self, run: Run) -> None:
        super().begin(run)
        for pod in self.course.pods:
            spawn_pod((self.centre + pod).real, (self.centre + pod).imag, worth=0)

    def take(self, tick: int) -> Input:
        return Input(self.course.turns.get(tick, 0))


def scene_of(catalogue: Catalogue, kind: str, name: str) -> Scene:
    def place(has_it: Callable[[Sector], bool]) -> str:
        places = [one.name for one in catalogue.sectors.values() if not one.boss and has_it(one)]
        return places[0] if places else ""

    level = room(*ROOM, -80 - 24j)
    match kind:
        case "bug":
            start = start_in(level, place(lambda sector: name in sector.natives))
            return Fight(start, [name] * 2, wait=WATCH_FOR)
        case "trait":
            return Fight(start_in(level), [ELITE], name, WATCH_FOR // 2)
        case "boss":
            return Followed(Start(SEED, RAID.name, stage_name=name, alone=True))
        case "terrain":
            return OverTerrain(name, place(lambda sector: sector.terrain == name))
        case "job":
            return AtJob(catalogue, name)
        case "upgrade":
            upgrades = [name] * catalogue.upgrades[name].levels
        case "family":
            members = [one.name for one in catalogue.upgrades.values() if one.family == name]
            upgrades = members[: SET_SIZES[-1]]
        case _:
            return ShipScene(catalogue.ships[name])
    armed = start_in(level, ship=ShipStart(upgrades=tuple(upgrades)))
    return Fight(armed, [FODDER, FODDER, ELITE])


def _ship() -> complex:
    at = ship_position()
    return complex(at.x, at.y)
