"""The scenes of the spin family."""

from components import LEFT, RIGHT, Hull, Progress, Ship, ticks
from systems import fire, the
from systems.upgrades.gyroscope import RECHARGE
from tests.systems.upgrades.flying import (
    heat_after,
    spin,
    spit_beside,
    targets_beside,
)
from tests.systems.upgrades.scenes import scene, shots, targets, wounds


def last_spin_at(trial, spins, *offsets, then=30):
    """The wounds to targets that stand about the line of the last of so many spins."""
    spin(trial, spins - 1)
    row = targets_beside(*offsets, turned=1)
    trial.step(turn=LEFT)
    the(Ship).speed = 0
    trial.step(then)
    return wounds(row)


@scene("pirouette", "wounds to a bug astern, and one between two headings", [0, 1, 2, 4])
def pirouette(trial):
    return last_spin_at(trial, 3, (-60, 0), (-23, 55))


@scene("backhand", "shots of a turn and a spin", [2, 4, 6, 8])
def backhand(trial):
    spin(trial, 1)
    return shots(trial)


@scene("boomerang", "wounds to a bug behind", [0, 1, 2, 3])
def boomerang(trial):
    behind = targets((-40, 0))
    fire(1, 0)
    trial.step(60)
    return wounds(behind)


@scene("flywheel", "wounds by the fifth spin", [1, 2, 4, 6])
def flywheel(trial):
    return last_spin_at(trial, 5, (80, 0))


@scene("lasso", "wounds to a bug inside two spins", [0, 2, 4, 6])
def lasso(trial):
    return last_spin_at(trial, 2, (-12, 22))


@scene("eddy", "wounds to a bug inside one spin", [0, 3, 4, 5])
def eddy(trial):
    return last_spin_at(trial, 1, (18, 20), then=180)


@scene("sling", "shots of a turn back, after three spins", [1, 4, 7, 10])
def sling(trial):
    spin(trial, 3)
    before = shots(trial)
    trial.step(turn=RIGHT)
    return shots(trial) - before


@scene("gyroscope", "hits spared, at 3, 6 and 9 s after three spins", [0, 1, 2, 3])
def gyroscope(trial):
    the(Hull).points = 4
    for seconds in (3, 6, 9):
        spin(trial, 3)
        the(Hull).safe_ticks = 0
        the(Progress).ticks += ticks(seconds)
        spit_beside((0, 0))
        trial.step()
        the(Progress).ticks += ticks(max(RECHARGE))
    return the(Hull).points - 1


@scene(
    "centrifuge", "heat after a spin, from 50%", [50, 42], lower_is_better=True, beside=["sling"]
)
def centrifuge(trial):
    spin(trial, 0)
    return heat_after(lambda: trial.step(turn=LEFT))


@scene(
    "cyclone",
    "wounds in 1 s to bugs at 30, 45 and 75 px, after four spins",
    [0, 12],
    beside=["sling"],
)
def cyclone(trial):
    return last_spin_at(trial, 4, (0, 30), (-45, 0), (0, -75), then=60)
