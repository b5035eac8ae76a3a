"""The generator comes first. Then a wall of fire, the purge, chases the ship to the door."""

from dataclasses import dataclass
from math import sin

import esper

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    TILE,
    Cave,
    Crashed,
    Creature,
    Danger,
    EggPod,
    Job,
    JobBay,
    Position,
    Stage,
    Tuning,
    Velocity,
    ticks,
)
from components.level import Bay
from resources.palette import HURTS, HURTS_SHADES
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.parts.dangers import spawn_danger
from systems.physics.despawning import despawn
from systems.raid.waves import Waves
from systems.seats import flying_positions
from systems.spawn import spawn_explosion
from systems.world import find, the

DEPTH = 600.0
"""The purge is a lane of this radius, so all that is behind its front is inside it."""
HEAD_START = 120.0
WARNING_TICKS = ticks(1.5)
SPEED = 38.0
"""On normal. A ship that makes for the door at 45 degrees to it just keeps ahead."""
CATCH_UP_BEYOND = 125.0
CATCH_UP = 2.0
"""Further behind than that, it gains this much speed for each pixel, and so stays in view."""
PAUSE_TICKS = ticks(2.5)
"""After it has hurt a ship."""
BURN_EVERY = 12
FLAME_SPACING = 9


@dataclass(slots=True)
class Escape:
    """Waits for the generator to go."""


@dataclass(slots=True)
class Purge:
    door: float
    """The x of the doorway at which it stops."""
    pause_ticks: int = WARNING_TICKS


def stock(bay: Bay, generator: int) -> None:
    esper.create_entity(Escape())


def spawn_purge(door: float, *more: object) -> int:
    """Behind the last ship. It chases them east, to the doorway at this x."""
    front = min(at.x for at in flying_positions()) - HEAD_START
    wall = Danger(DEPTH, 0, the(Cave).height * TILE, WARNING_TICKS, None, "the purge", drawn=False)
    return spawn_danger(front - DEPTH, 0, wall, Purge(door), Velocity(), *more)


class Escaping(esper.Processor):
    needs = Escape

    def process(self, dt: float) -> None:
        job = the(JobBay)
        if job.begun and not esper.entity_exists(job.generator):
            despawn(esper.get_component(Escape)[0][0])
            spawn_purge(job.bay.doorway[0])
            for _, waves in esper.get_component(Waves):
                waves.pressure = 0.7


class Purging(esper.Processor):
    needs = Purge

    def process(self, dt: float) -> None:
        stage = the(Stage)
        for _, (purge, at, velocity) in esper.get_components(Purge, Position, Velocity):
            front = at.x + DEPTH
            purge.pause_ticks = max(0, purge.pause_ticks - 1)
            behind = min(ship.x for ship in flying_positions()) - front
            speed = SPEED * min(1.1, the(Tuning).bug_tempo)
            speed += CATCH_UP * max(0.0, behind - CATCH_UP_BEYOND)
            stopped = purge.pause_ticks or front > purge.door - 3 * TILE
            velocity.x = 0.0 if stopped else speed
            if stage.cleared_ticks is None:
                stage.goal = "run for the door"
            if stage.ticks % BURN_EVERY == 0:
                _burn(front)


def _burn(front: float) -> None:
    """What it has passed is gone, and scores nothing."""
    for kind in (Creature, EggPod):
        for entity, (at, _) in sorted(esper.get_components(Position, kind), key=lambda row: row[0]):
            if at.x < front:
                if at.x > front - 30:
                    spawn_explosion(at.x, at.y, 6)
                despawn(entity)


def pause(crash: Crashed) -> None:
    if purge := find(crash.other, Purge):
        purge.pause_ticks = PAUSE_TICKS


class PurgeWall(esper.Processor):
    """Tongues of flame, whose tips are where it hurts."""

    needs = Purge

    def __init__(self) -> None:
        self.heard = False

    def process(self, dt: float) -> None:
        frame = the(Frame)
        if not self.heard:
            self.heard = True
            frame.play("purge")
        for _, (_, danger, at) in esper.get_components(Purge, Danger, Position):
            front, time = at.x + DEPTH, frame.motion_time
            if front > frame.left - 40:
                _flames(frame, front, time, alpha=1 - danger.warning_ticks / WARNING_TICKS * 0.7)


def _flames(frame: Frame, front: float, time: float, alpha: float) -> None:
    world, bottom = frame.world, frame.bottom - FLAME_SPACING
    width = min(front - 22 - frame.left, CANVAS_WIDTH) + 4
    world.rect(
        frame.left - 4, bottom, max(0.0, width), CANVAS_HEIGHT + 20, HURTS_SHADES[0], 0.75 * alpha
    )
    rows = range(int(bottom // FLAME_SPACING), int((bottom + CANVAS_HEIGHT) // FLAME_SPACING) + 3)
    for layer, (back, radius) in enumerate(((24, 10), (17, 8), (11, 6), (7, 4), (5, 2))):
        for row in rows:
            lick = sin(time * 5 + row * 2.3 - layer * 0.5) + sin(time * 3.1 + row * 0.9)
            x, y = front - back + 1.6 * lick, row * FLAME_SPACING + lick * 0.8
            world.disc(x, y, radius, HURTS_SHADES[layer + 1], alpha)
    for row in rows[::5]:
        frame.lights.glow(front, row * FLAME_SPACING, 70, HURTS, 0.6 * alpha)


def setup(app: Registry) -> None:
    line = "Take the generator, and then outrun the purge."
    app.add_job(
        Job(
            "escape",
            line,
            stock,
            width=170,
            generator_first=True,
            brief="outrun the purge",
            counter="Here speed is your friend, but every bounce loses ground.",
        )
    )
    app.add_system(Escaping, after="Goals")
    app.add_system(Purging, after="Goals")
    app.add_system(PurgeWall, after="Debris", phase="frame")
    app.on(Crashed, pause)
    siren = Tone("saw", (220, 440, 220, 440, 220), 1.6, volume=0.16, fade=0.3, cutoff=1500)
    app.add_sound("purge", siren, Tone("noise", 300, 2.5, 0.4, attack=1.0, cutoff=(200, 1200, 300)))
