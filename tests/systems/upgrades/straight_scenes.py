"""The scenes of the straight family."""

from systems import fire
from tests.systems.upgrades.scenes import scene, targets, wounds


@scene("lance", "wounds to a row of three", [1, 3])
def lance(trial):
    row = targets((40, 0), (80, 0), (120, 0))
    fire(1, 0)
    trial.step(30)
    return wounds(row)
