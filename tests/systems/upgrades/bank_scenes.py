"""The scenes of the bank family."""

from components import LEFT, RIGHT, HittingRock
from systems import add_rock, despawn, fire
from tests.systems.helpers import MIDDLE
from tests.systems.upgrades.scenes import scene, targets, turn, wounds


def wall(x):
    """From south to north, with a face at this offset."""
    for y in range(MIDDLE - 200, MIDDLE + 200, 8):
        add_rock(MIDDLE + x + (4 if x > 0 else -4), y)


def shoot_east(trial, hit, ticks=40):
    fire(1, 0)
    trial.step(ticks)
    return wounds(hit)


@scene("ricochet", "bounces in a narrow shaft", [0, 2, 4, 6])
def ricochet(trial):
    wall(16)
    wall(-16)
    fire(1, 0)
    trial.step(60)
    return sum(hit.cancelled for hit in trial.events(HittingRock))


@scene(
    "auger", "wounds by two shots, to a target behind a wall and two beside the hole", [0, 1, 2, 3]
)
def auger(trial):
    wall(40)
    hit = targets((90, 0), (30, 18), (30, -32))
    shoot_east(trial, hit, 20)
    return shoot_east(trial, hit, 20)


@scene("seeker", "the widest miss that still hits, in pixels", [6, 18, 66, 84])
def seeker(trial):
    for aside in range(90, 0, -6):
        (hit,) = targets((80, aside))
        if shoot_east(trial, [hit], 25):
            return aside
        despawn(hit)
    return 0


@scene(
    "shrapnel", "wounds to a crowd in front of a wall, by a shot through its middle", [0, 2, 4, 6]
)
def shrapnel(trial):
    wall(80)
    return shoot_east(
        trial, targets(*((x, y) for x in (46, 58, 70) for y in (-36, -24, -12, 12, 24, 36)))
    )


@scene("carom", "wounds to a target 60 from where a shot meets rock", [0, 1, 2, 3])
def carom(trial):
    wall(80)
    return shoot_east(trial, targets((44, 48)))


@scene("tripwire", "wounds to two targets that come onto the paths of two shots", [0, 1, 2, 4])
def tripwire(trial):
    wall(64)
    turn(trial, LEFT, RIGHT, every=20)
    hit = targets((30, 30), (40, 0))
    trial.step(20)
    return wounds(hit)


@scene("roller", "wounds to a row of pods along a wall", [0, 5, 10, 15])
def roller(trial):
    wall(40)
    row = targets(*((28, y) for y in range(60, 200, 30)))
    turn(trial, LEFT, every=120)
    return wounds(row)


@scene("backstop", "the damage of a hit after three shots into rock, and of the next", [2, 3, 4, 5])
def backstop(trial):
    wall(64)
    turn(trial, LEFT, RIGHT, RIGHT, every=20)
    hit = targets((40, 0), (30, 30))
    turn(trial, LEFT, LEFT, every=20)
    return wounds(hit)


@scene("bank shot", "wounds by a ricochet", [1, 2], beside=["ricochet"])
def bank_shot(trial):
    wall(40)
    return shoot_east(trial, targets((-30, 0)))


@scene("pinball", "wounds in a shaft, in four seconds after one shot", [0, 14], beside=["backstop"])
def pinball(trial):
    wall(64)
    wall(-64)
    return shoot_east(trial, targets((0, 40), (-30, -50)), 240)
