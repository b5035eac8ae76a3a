"""The scenes of the blast family."""

from components import LEFT, RIGHT, Glob, Hull
from systems import fire, hurt_ship, spawn_glob, the
from systems.geometry import NOTCHES, rotated
from tests.systems.helpers import MIDDLE, dummy, every, step_until
from tests.systems.upgrades.scenes import scene, targets, turn, wounds


def kill(trial, x, y, ticks=1):
    dummy(MIDDLE + x, MIDDLE + y, 0)
    trial.step(ticks)


@scene("warhead", "wounds to three targets near a hit", [0, 1, 2, 6])
def warhead(trial):
    targets((60, 0))
    near = targets((53, 20), (53, -30), (88, 0))
    fire(1, 0)
    trial.step(15)
    return wounds(near)


@scene("arc", "wounds to four targets round a kill", [0, 1, 2, 3])
def arc(trial):
    near = targets((60, 30), (60, -40), (110, 0), (120, 10))
    kill(trial, 60, 0)
    return wounds(near)


@scene("depth charge", "wounds to a bug that comes to where twelve turns were made", [0, 4, 9, 16])
def depth_charge(trial):
    turn(trial, *[LEFT] * 12)
    trial.step(30)
    hit = targets((-20, 0))
    trial.step(2)
    return wounds(hit)


@scene("starburst", "wounds to a crowd round a kill", [0, 3, 4, 6])
def starburst(trial):
    crowd = targets(*((80 + x, y) for x, y in (rotated(30, 0, n) for n in range(NOTCHES))))
    kill(trial, 80, 0, 20)
    return wounds(crowd)


@scene("firedamp", "wounds beside two kills, by a later shot through the first", [0, 2, 3, 4])
def firedamp(trial):
    kill(trial, 40, 40)
    kill(trial, 70, 15, 30)
    hit = targets((95, 0))
    turn(trial, LEFT, every=30)
    return wounds(hit)


@scene("howitzer", "wounds by ten turns, 40 ticks apart", [10, 16, 19, 25])
def howitzer(trial):
    hit = targets((60, 0), (45, 45))
    turn(trial, *[LEFT, RIGHT] * 5, every=40)
    return wounds(hit)


@scene("domino", "wounds to a target behind a kill", [0, 1, 2, 3])
def domino(trial):
    hit = targets((110, 10))
    kill(trial, 40, 0, 40)
    return wounds(hit)


@scene("rampage", "seconds until a bug can hurt, after six quick kills", [0, 2, 3, 4])
def rampage(trial):
    (bug,) = targets((-100, 0))
    for _ in range(6):
        kill(trial, 100, 0)
    waited = step_until(trial, lambda: hurt_ship(bug) or the(Hull).points < 3)
    return round(waited / 60, 1)


@scene("flak", "spit that is left at 40 and 60 from a kill", [2, 1], lower_is_better=True)
def flak(trial):
    for y in (40, 60):
        spawn_glob(MIDDLE + 60, MIDDLE + y, 0, 0)
    kill(trial, 60, 0)
    return len(every(Glob))


@scene("supernova", "wounds to a target 70 from eight kills", [0, 3])
def supernova(trial):
    hit = targets((60, 70))
    for _ in range(8):
        kill(trial, 60, 0)
    return wounds(hit)
