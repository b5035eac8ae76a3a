"""The scenes of the escort family."""

from components import LEFT, RIGHT, Glob, Hull, PowerFailed, Ship, Tuning
from systems import emit, hurt_ship, spawn_glob, the
from systems.geometry import NOTCHES, rotated
from tests.systems.helpers import MIDDLE, every
from tests.systems.upgrades.scenes import scene, targets, turn, wounds


@scene("satellite", "wounds to a target beside the ship in five seconds", [0, 3, 6, 9])
def satellite(trial):
    hit = targets((0, 20))
    trial.step(290)
    return wounds(hit)


@scene("plating", "the hits that the hull can take", [3, 4, 5, 6])
def plating(trial):
    return the(Hull).points


@scene("mender", "hull after a power failure, and blows at 2 s and 5 s", [1, 2, 3, 4])
def mender(trial):
    the(Tuning).hull = 4
    (bug,) = targets((-100, 0))
    emit(PowerFailed())
    for wait in (120, 180):
        trial.step(wait)
        hurt_ship(bug)
    return the(Hull).points


@scene("afterburner", "wounds to a bug that comes onto the trail", [0, 1, 2, 6])
def afterburner(trial):
    the(Ship).speed = 100
    trial.step(60)
    hit = targets((35, 8))
    trial.step(2)
    return wounds(hit)


@scene("wrecking ball", "wounds on the outside of a turn", [0, 2, 3, 4])
def wrecking_ball(trial):
    hit = targets((10, -32))
    turn(trial, LEFT, every=30)
    return wounds(hit)


@scene("falcon", "wounds on the side of a turn, and not to a nearer bug on the other", [0, 2, 4, 9])
def falcon(trial):
    hit, spared = targets((-40, 70)), targets((0, -30))
    turn(trial, LEFT, every=60)
    return wounds(hit) - wounds(spared)


@scene("buckler", "globs stopped, of 24 from all round", [0, 6, 10, 14])
def buckler(trial):
    turn(trial, LEFT)
    for notches in range(NOTCHES):
        x, y = rotated(16, 1, notches)
        spawn_glob(MIDDLE + x, MIDDLE + y, 0, 0)
    trial.step()
    return NOTCHES - len(every(Glob))


@scene("spotter", "the damage of a shot that is aimed 12 wide", [0, 2, 3, 4])
def spotter(trial):
    hit = targets((50 + 8.5, 50 - 8.5))
    trial.step(20)
    turn(trial, LEFT, every=20)
    return wounds(hit)


@scene("rearguard", "wounds to a bug astern, by two turns", [0, 2])
def rearguard(trial):
    hit = targets((-50, 10))
    turn(trial, LEFT, RIGHT, every=20)
    return wounds(hit)


@scene("armada", "wounds to a line abreast, by one turn", [1, 5])
def armada(trial):
    turn(trial, LEFT, every=30)
    trial.step(1, turn=RIGHT)
    trial.step(30)
    line = targets(*((70 - aside, 70 + aside) for aside in range(-30, 31, 6)))
    turn(trial, LEFT, every=30)
    return wounds(line)
