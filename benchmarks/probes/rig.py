"""The real game, set up to be timed."""

import time
from contextlib import closing
from itertools import count as numbers
from itertools import islice
from math import cos, inf, sin, tau
from random import Random

import esper
import numpy as np

from benchmarks.probes.clock import SEED, size_of
from components import (
    TICK_RATE,
    TILE,
    Bullet,
    Cave,
    Creature,
    Health,
    Hull,
    Input,
    Position,
)
from game.desktop import opening_gl
from game.interface.preloading import Preloading
from game.replay.background import work_for
from game.replay.recorder import Recorder
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start, one_ship
from resources.caves.tiles import cells_of
from systems import despawn, is_rock, ship_position, spawn_bug, spawn_bullet, teleport, the
from systems.draw.camera import look_at
from systems.raid.waves import Waves
from tests.game.interface.driver import launch

MIXER_START = 1.0
"""Seconds in which the mixer's process starts, and SDL is loaded."""
KINDS = "hatchling", "crawler", "spitter", "beetle", "mine", "weaver", "burrower", "nurse"
CROWDED = Start(SEED, "raid", edition=2, stage_name="shuttle bay", ships=one_ship("seeker"))


def flown(start, done=lambda run: False):
    """The expert's replay, so that a run can be timed without the pilot's thinking."""
    with closing(Run(start)) as run:
        driver = TickDriver(run, "expert")
        driver.recorder = Recorder(run, "expert")
        while run.outcome == "running" and not done(run):
            driver.tick()
        return driver.recorder.replay()


def turns_of(replay):
    return [(tick, pressed.turn) for tick, pressed in replay.presses.items() if pressed.turn]


def first_turns(start, ticks):
    return turns_of(flown(start, lambda run: run.progress.ticks >= ticks))


class Tape:
    """Stands in for a pilot, with the inputs of a replay's seat."""

    def __init__(self, seat):
        self.inputs = (seat.presses.get(tick, Input()) for tick in range(10**9))

    def take(self):
        return next(self.inputs)


def open_air():
    """Gives the places clear of rock. From now on, the pods and the ship outlast anything."""
    for _, lasting in esper.get_component(Health) + esper.get_component(Hull):
        lasting.points = 10**9
    return ((np.argwhere(~cells_of(the(Cave)))[:, ::-1] + 0.5) * TILE).tolist()


def bullet_storm(count, in_view=False):
    """Gives what keeps `count` bullets alive: all over the cave, or all round the ship."""
    air, rng = open_air(), Random(7)

    def top_up():
        ship = ship_position()
        for _ in range(count - len(esper.get_component(Bullet))):
            angle = rng.uniform(0, tau)
            place = (ship.x, ship.y) if in_view else rng.choice(air)
            spawn_bullet(*place, 360 * cos(angle), 360 * sin(angle))

    return top_up


def crowding(run, bug_count=100, shot_count=200, kills_a_second=20):
    """Gives what keeps so many bugs and shots in view in a CROWDED run, between its ticks."""
    rng, ticks, frame = Random(SEED), numbers(), run.frame
    the(Waves).pressure = 0
    # Mines would blow each other up, and add to the kills.
    kinds = [kind for kind in KINDS if kind != "mine"]
    x, y = run.level.bays[0].generator
    look_at(frame, complex(x, y))
    near = [place for place in open_air() if frame.shows(*place, 40) and not is_rock(*place, 8)]

    def missing(kind, count):
        """Places for them. Those that have left the screen are removed."""
        rows, shown = esper.get_components(Position, kind), frame.in_view(kind)
        for entity in sorted(dict(rows).keys() - dict(shown).keys()):
            despawn(entity)
        places = (rng.choice(near) for _ in numbers())
        return islice((at for at in places if frame.shows(*at)), max(0, count - len(shown)))

    def top_up():
        teleport(run.seats.ships[0], x - 30, y)
        for place in missing(Creature, bug_count):
            bug = spawn_bug(rng.choice(kinds), *place)
            esper.component_for_entity(bug, Health).points = 10**9
        for place in missing(Bullet, shot_count):
            angle = rng.uniform(0, tau)
            spawn_bullet(*place, 360 * cos(angle), 360 * sin(angle))
        if next(ticks) % (TICK_RATE // kills_a_second) == 0:
            victim, _ = rng.choice(frame.in_view(Creature))
            esper.component_for_entity(victim, Health).points = 0

    return top_up


def open_game(size="1280x720"):
    """A player's shell at the title, its window with the sound on, and what runs one frame."""
    shell = launch()
    shell.title()
    with opening_gl():
        from game.desktop.window import Window

        window = Window(shell, size_of(size), fps=0)

    def one_frame(dt=1 / 60):
        window.loop.wait()
        window.loop.run_frame(dt)
        if window.loop.error:
            raise window.loop.error
        window.ctx.finish()

    one_frame()
    # As after a few seconds at the title.
    work_for(inf, Preloading(shell.ui).steps)
    time.sleep(MIXER_START)
    one_frame()
    return shell, window, one_frame
