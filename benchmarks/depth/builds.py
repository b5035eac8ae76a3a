"""The rows about what upgrades do: a whole build on one wave, and each upgrade in its scene."""

from contextlib import closing
from random import Random

import esper
import numpy as np

from benchmarks.depth import raids
from benchmarks.intervals import mean, resampled
from benchmarks.tables import heading, row
from components import HEADINGS, TICK_RATE, Beacon, EggPod, Health, Hull, Ship, Tuning, ticks
from game.pilot import SKILLS, Pilot
from systems import nearby, raise_level, ship_position, spawn_bug, the
from systems.bugs.fodder import spawn_formation
from tests.systems.helpers import MIDDLE
from tests.systems.upgrades.scenes import all_scenes, measure, open_range

FODDER = "mite", "locust", "midge"
ROLES = "spitter", "beetle", "mantis", "slug", "sentry", "shielder"
FODDER_RANGE, ROLE_RANGE = 70, 55
LONGEST = ticks(120)


def one_wave(survey):
    """Each last build is that of one of the expert's wins. The first build is the bare ship."""
    wins = [log for log in survey.fly(raids.plans(survey, "expert", "normal")) if log.won]
    seeds, builds = [log.result["seed"] for log in wins], [log.result["levels"] for log in wins]
    first, last = (
        list(survey.pool.map(seconds_to_kill, seeds, own)) for own in ([{}] * len(seeds), builds)
    )
    ratio = resampled(lambda rows: rows[:, 0].sum() / rows[:, 1].sum(), np.array([first, last]).T)
    levels = np.mean([sum(build.values()) for build in builds])
    heading("one wave", "first build", "last build", "times as fast", "sample", "target")
    cells = f"{mean(first):.1f}", f"{mean(last):.1f}", f"{ratio:.1f}"
    sample = f"{len(builds)} builds, of {levels:.0f} levels on average"
    row("the expert's seconds to kill it", *cells, sample, 5, met=ratio.allows(5))


def seconds_to_kill(seed, levels):
    """In an open cave: a formation on each heading, and four other bugs. The ship cannot die."""
    with closing(open_range()) as run:
        the(Ship).speed = the(Tuning).ship_speed
        for pod, _ in esper.get_component(EggPod):
            esper.remove_component(pod, Health)
        for name, level in levels.items():
            for _ in range(level):
                raise_level(name)
        left, take = _spawn_wave(Random(seed)), Pilot(SKILLS["expert"], seed).take
        while left and run.progress.ticks < LONGEST:
            the(Hull).points = 3
            if not esper.get_component(Beacon):
                _lead_to_nearest(left)
            run.step(take())
            left = set(filter(esper.entity_exists, left))
        return run.progress.ticks / TICK_RATE


def _spawn_wave(chance):
    wave = set()
    for heading_out, (dx, dy) in enumerate(HEADINGS):
        x, y = MIDDLE + dx * FODDER_RANGE, MIDDLE + dy * FODDER_RANGE
        wave.update(spawn_formation(chance.choice(FODDER), x, y, (heading_out + 4) % len(HEADINGS)))
    for name, (dx, dy) in zip(chance.sample(ROLES, 4), HEADINGS[1::2], strict=True):
        wave.add(spawn_bug(name, MIDDLE + dx * ROLE_RANGE, MIDDLE + dy * ROLE_RANGE))
    return wave


def _lead_to_nearest(left):
    at = ship_position()
    for bug in [one for one in nearby(at.x, at.y, 4 * MIDDLE, Health) if one in left][:1]:
        esper.add_component(bug, Beacon())


def each_upgrade(survey):
    """The scenes are scripted, so their figures have no spread."""
    heading("upgrade", "its scene measures", "without it, and by level", "target")
    scenes = all_scenes()
    for name, upgrade in survey.catalogue.upgrades.items():
        scene = scenes[name]
        figures = [measure(scene, level) for level in range(upgrade.levels + 1)]
        better = all(np.diff(figures) * (-1 if scene.lower_is_better else 1) > 0)
        shown = ", ".join(f"{figure:g}" for figure in figures)
        row(name, scene.measures, shown, "better at each level", met=better)
