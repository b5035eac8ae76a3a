"""The scenes of the redline family."""

from components import LEFT, RIGHT, Bullet, Heat, PowerFailed, Ship
from systems import emit, find, fire, the
from systems.builds.redline import FAST
from systems.ship.steering import add_cost
from tests.systems.helpers import ship
from tests.systems.upgrades.scenes import scene, shots, targets, turn, wounds


def warm_up(trial):
    """Four quick turns, which leave the ship facing east."""
    turn(trial, LEFT, RIGHT, LEFT, RIGHT, every=8)


@scene("overdrive", "the damage of a shot", [1, 2, 3, 4])
def overdrive(trial):
    hit = targets((40, 0))
    fire(1, 0)
    trial.step(10)
    return wounds(hit)


@scene("trim", "the speed that 100 turns add", [30, 20, 15, 11.25], lower_is_better=True)
def trim(trial):
    add_cost(ship(), 100)
    return the(Ship).speed


@scene("pulse", "wounds by a power failure and 33 of speed gained", [0, 2, 6, 10])
def pulse(trial):
    hit = targets((-100, 0))
    emit(PowerFailed())
    for _ in range(110):
        add_cost(ship(), 1)
    return wounds(hit)


@scene("repeater", "the shots of a slow turn and a fast one", [2, 3, 4, 6])
def repeater(trial):
    turn(trial, LEFT, every=30)
    the(Ship).speed = FAST
    turn(trial, RIGHT, every=30)
    return shots(trial)


@scene("slingshot", "how far a shot hits at speed 68", [150, 180, 190, 210])
def slingshot(trial):
    the(Ship).speed = 68
    bullet = fire(1, 0)
    the(Ship).speed = 0
    find(bullet, Bullet).pierces = True
    row = targets(*((x, 0) for x in range(20, 240, 10)))
    trial.step(30)
    return 10 + 10 * wounds(row)


@scene("sonic boom", "wounds to a crowd on the heading that a fast turn leaves", [0, 3, 8, 15])
def sonic_boom(trial):
    crowd = targets(*((x, y) for x in (60, 90, 120) for y in (-20, -16, -12, 0, 12)))
    the(Ship).speed = FAST
    turn(trial, LEFT, every=25)
    return wounds(crowd)


@scene("vent", "wounds at 40, 52 and 64 astern, by a straight after four quick turns", [0, 1, 4, 9])
def vent(trial):
    hit = targets((-40, 0), (-52, 0), (-64, 0))
    warm_up(trial)
    assert not wounds(hit)
    trial.step(60)
    assert the(Heat).level == 0
    return wounds(hit)


@scene("torch", "wounds 25 degrees off the shot, at 44, 56 and 68, by a warm turn", [0, 1, 4, 9])
def torch(trial):
    warm_up(trial)
    trial.step(25)
    hit = targets(*((0.94 * far, -0.34 * far) for far in (44, 56, 68)))
    turn(trial, RIGHT)
    return wounds(hit)


@scene("hot shots", "wounds by a slow shot and a fast one", [2, 3])
def hot_shots(trial):
    hit = targets((60, 0))
    fire(1, 0)
    the(Ship).speed = FAST
    fire(1, 0)
    trial.step(12)
    return wounds(hit)


@scene("phoenix", "wounds to two targets that the ship flies between at speed 88", [0, 4])
def phoenix(trial):
    hit = targets((30, 40), (30, -25))
    the(Ship).speed = 88
    trial.step(40)
    return wounds(hit)
