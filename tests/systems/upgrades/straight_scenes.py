"""The scenes of the straight family."""

from components import LEFT, Ship
from systems import fire, spawn_bug, the
from systems.geometry import rotated
from systems.parts.stunning import Stunned
from systems.world import find
from tests.systems.upgrades.flying import SPEED, beside, targets_beside
from tests.systems.upgrades.scenes import scene, targets, wounds


def shot_after(trial, ticks, *offsets):
    """The wounds to targets that stand about a left turn's line, after a straight so long."""
    trial.step(ticks)
    row = targets_beside(*offsets, turned=1)
    trial.step(40, turn=LEFT)
    return wounds(row)


@scene("capacitor", "wounds by a shot after 1 s straight", [1, 3, 4, 5])
def capacitor(trial):
    return shot_after(trial, 60, (60, 0))


@scene("lance", "wounds to a row of three", [1, 3, 6, 9])
def lance(trial):
    row = targets((40, 0), (80, 0), (120, 0))
    fire(1, 0)
    trial.step(30)
    return wounds(row)


@scene("long barrel", "a shot's range, in tens of px", [14, 21, 26, 31], beside=["lance"])
def long_barrel(trial):
    return shot_after(trial, 0, *((10 * step + 5, 0) for step in range(1, 34)))


@scene("prow", "wounds to two bugs that it flies at", [0, 2, 4, 6])
def prow(trial):
    the(Ship).speed = SPEED
    row = targets((70, 9), (100, -9))
    trial.step(110)
    return wounds(row)


@scene("rangefinder", "wounds by a shot from 135 px", [1, 2, 3, 4])
def rangefinder(trial):
    return shot_after(trial, 0, (135, 0))


@scene("salvo", "wounds to eight bugs all round, after 1.2 s straight", [0, 3, 5, 8])
def salvo(trial):
    return shot_after(trial, 73, *(rotated(60, 0, notches) for notches in range(1, 24, 3)))


@scene("thunderclap", "wounds to bugs at 42, 56 and 70 px", [0, 1, 4, 9])
def thunderclap(trial):
    return shot_after(trial, 61, (-42, 0), (0, 56), (0, -70))


@scene("ripcord", "wounds to bugs 12, 18 and 24 px from the line flown", [0, 2, 6, 12])
def ripcord(trial):
    the(Ship).speed = SPEED
    row = targets((20, 12), (40, -18), (60, 24))
    trial.step(90)
    trial.step(turn=LEFT)
    return wounds(row)


@scene("steady aim", "ticks for which a shot stuns", [0, 120], beside=["lance"])
def steady_aim(trial):
    trial.step(40)
    bug = spawn_bug("spitter", *beside(40, turned=1))
    trial.step(turn=LEFT)
    stunned = 0
    for _ in range(150):
        trial.step()
        stunned += find(bug, Stunned) is not None
    return stunned


@scene("railgun", "wounds to three bugs by the line, out to 240 px", [0, 18], beside=["ripcord"])
def railgun(trial):
    return shot_after(trial, 50, (60, 12), (150, -12), (240, 0))
