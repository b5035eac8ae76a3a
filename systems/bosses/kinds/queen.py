"""The Queen, the last boss: her rows and her arena."""

from random import Random

from components import BossFight, Bug, Level, Sector
from resources import FOLDER
from resources.caves import recipes
from systems.bosses.arena import arena_level, octagon
from systems.bosses.fights import queen
from systems.content import Registry


def arena(rng: Random) -> Level:
    return arena_level(octagon(54, 36, 8), ship=(-17, -7))


BUG = Bug(
    "queen",
    "queen",
    [queen.Queen(), BossFight(queen.PHASES)],
    worth=10000,
    radius=queen.RADIUS,
    line="Tests all that the hive has taught you.",
    counter="Shoot what is green, and then run.",
)
STAGE = Sector(
    "the queen",
    "Burst her eggs. Then get out.",
    recipes.arena,
    FOLDER / "sky/queens_chamber.toml",
    boss="queen",
    music="queen",
    deck=2,
    level=arena,
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sector(STAGE)
    app.add_system(queen.QueenMoves, before="Movement")
