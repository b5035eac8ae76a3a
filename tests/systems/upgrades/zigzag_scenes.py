"""The scenes of the zigzag family."""

from systems import fire
from tests.systems.upgrades.flying import (
    heat_after,
    spit_beside,
    targets_beside,
    ticks_unhurt,
    zigzag,
)
from tests.systems.upgrades.scenes import scene, shots, targets, wounds


def zigzag_at(trial, *offsets, then=30):
    row = targets(*offsets)
    zigzag(trial, then)
    return wounds(row)


@scene("zigzag", "wounds to a rank of seven", [1, 3, 5, 7])
def abreast(trial):
    return zigzag_at(trial, *((100, 9 * place) for place in range(-3, 4)))


@scene("trident", "wounds to bugs 15 and 30 degrees off, near and far", [0, 1, 2, 3])
def trident(trial):
    return zigzag_at(trial, (56, 15), (125, -33), (104, 60))


@scene("fork", "shots that one hit adds", [0, 2, 3, 5])
def fork(trial):
    targets((40, 0))
    fire(1, 0)
    trial.step(20)
    return shots(trial)


@scene("parry", "wounds by spit sent back from 30, 40 and 50 px", [0, 2, 6, 12])
def parry(trial):
    spit_beside((0, 30), (0, 40), (0, 50))
    return zigzag_at(trial, (0, 110))


@scene("haymaker", "wounds by a zigzag", [1, 2, 3, 4])
def haymaker(trial):
    return zigzag_at(trial, (80, 0))


@scene("feint", "ticks unhurt under spit, after a zigzag", [0, 35, 53, 71])
def feint(trial):
    zigzag(trial, then=1)
    return ticks_unhurt(trial)


@scene("bolas", "wounds to two bugs between its shots", [0, 2, 4, 6])
def bolas(trial):
    return zigzag_at(trial, (100, 13), (125, -17), then=50)


@scene("fishtail", "wounds to an arc of seven astern", [0, 3, 5, 7])
def fishtail(trial):
    arc = (-80, 0), (-77, 21), (-77, -21), (-69, 40), (-69, -40), (-57, 57), (-57, -57)
    return zigzag_at(trial, *arc)


@scene("slalom", "heat after a zigzag, from 50%", [47, 41], lower_is_better=True, beside=["fork"])
def slalom(trial):
    return heat_after(lambda: zigzag(trial, then=1))


@scene("hydra", "wounds to four bugs off the lines", [0, 4], beside=["feint"])
def hydra(trial):
    trial.step(30)
    row = targets_beside((40, 70), (-50, 70), (-10, -80), (-80, -40))
    zigzag(trial)
    return wounds(row)
