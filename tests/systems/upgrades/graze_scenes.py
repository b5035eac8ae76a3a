"""The scenes of the graze family."""

from components import LEFT, TICK_RATE, Hull, Progress, Scrap, Ship
from systems import hurt_ship, the
from systems.world import find_or_add
from tests.systems.helpers import ship
from tests.systems.upgrades.flying import SPEED, heat_after, lay_wall, targets_beside, ticks_unhurt
from tests.systems.upgrades.scenes import scene, shots, targets, turn, wounds


def graze(trial, ticks):
    lay_wall()
    trial.step(ticks)


@scene("flint", "wounds to three bugs in 1 s by rock", [0, 2, 4, 12])
def flint(trial):
    row = targets((0, 40), (30, 40), (-30, 50))
    graze(trial, 60)
    return wounds(row)


@scene("bumper", "seconds to recharge, 2 of them by rock", [60, 30, 26, 20], lower_is_better=True)
def bumper(trial):
    hurt_ship()
    graze(trial, 120)
    for seconds in range(2, 60):
        the(Hull).points, the(Hull).safe_ticks = 3, 0
        hurt_ship()
        if the(Hull).points == 3:
            return seconds
        the(Progress).ticks += TICK_RATE
    return 60


@scene("whetstone", "wounds by a turn after a graze", [1, 2, 3, 4])
def whetstone(trial):
    graze(trial, 15)
    row = targets_beside((60, 0), turned=1)
    trial.step(20, turn=LEFT)
    return wounds(row)


@scene("gravel", "shots of a turn by rock", [1, 4, 7, 10])
def gravel(trial):
    graze(trial, 10)
    turn(trial, LEFT)
    return shots(trial)


@scene("matador", "wounds to a bug that it passes", [0, 2, 4, 6])
def matador(trial):
    the(Ship).speed = SPEED
    passed = targets((40, 14))
    trial.step(70)
    return wounds(passed)


@scene("prospector", "scrap from 6 s by rock", [0, 15, 30, 45])
def prospector(trial):
    scrap = find_or_add(ship(), Scrap())
    graze(trial, 360)
    return scrap.amount


@scene("limpet", "wounds by a turn after a long skim", [0, 2, 3, 4])
def limpet(trial):
    lay_wall(160)
    the(Ship).speed = SPEED
    trial.step(150)
    row = targets_beside((-60, 50))
    trial.step(30, turn=LEFT)
    return wounds(row)


@scene("tremor", "wounds to bugs by the wall at 50, 70 and 90 px", [0, 1, 4, 9])
def tremor(trial):
    lay_wall(100)
    row = targets((50, 2), (70, 2), (90, 2), (-20, 45))
    trial.step(10)
    turn(trial, LEFT)
    return wounds(row)


@scene(
    "close shave",
    "heat after 0.6 s by rock, from 50%",
    [34, 19],
    lower_is_better=True,
    beside=["gravel"],
)
def close_shave(trial):
    return heat_after(lambda: graze(trial, 36))


@scene("meteor", "ticks unhurt under spit, after 2 s by rock", [0, 148], beside=["gravel"])
def meteor(trial):
    graze(trial, 121)
    return ticks_unhurt(trial)
