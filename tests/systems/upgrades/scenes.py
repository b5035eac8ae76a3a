"""One scripted scene for each upgrade and bonus: a function that flies it, and gives one figure.

    @scene("lance", "wounds to a row of four", [1, 4, 10, 14])
    def lance(trial): ...

The figures are for the bare ship and then for each level. A bonus has two: without it, and with it.
A scene starts in an empty cave, under the Raid's rows and with its heat. The ship is at rest at the
centre, facing east, with a hull of three. `benchmarks.depth --table upgrades` prints every figure.
"""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from components import Catalogue, Firing, Hull, Ship
from game.mods.finding import choose_mods
from game.simulation.run import Run
from game.start import Start
from game.storage.settings import Settings
from game.testing import Trial
from systems import raise_level, the
from systems.ship.gaining import give_bonus
from tests.systems.helpers import ARENA, MIDDLE, dummy, health, ship

HERE = Path(__file__).parent
RULES = HERE / "raid_rules.py"
FULL_HEALTH = 50


@dataclass(frozen=True)
class Scene:
    name: str
    measures: str
    figures: list[float]
    play: Callable[[Trial], float]
    lower_is_better: bool
    beside: tuple[str, ...]
    """Upgrades that the ship has at level 1 in every flight, the first included."""


_scenes = {}


def scene(name, measures, figures, lower_is_better=False, beside=()):
    def register(play):
        _scenes[name] = Scene(name, measures, figures, play, lower_is_better, tuple(beside))
        return play

    return register


def all_scenes():
    """Those of every file here that is named FAMILY_scenes.py, by name."""
    for path in sorted(HERE.glob("*_scenes.py")):
        import_module(f"tests.systems.upgrades.{path.stem}")
    return _scenes


def open_range():
    """A run of the cave in which the scenes are flown. Close it."""
    mods = choose_mods(Settings(), [str(ARENA), str(RULES)], only_named=True)
    run = Run(Start("test"), mods)
    the(Ship).speed, the(Hull).points = 0, 3
    return run


def measure(one, level):
    with closing(open_range()) as run:
        for name in one.beside:
            raise_level(name)
        for _ in range(level):
            if one.name in the(Catalogue).bonuses:
                give_bonus(one.name, True, ship())
            else:
                raise_level(one.name)
        trial = Trial(run)
        figure = one.play(trial)
        trial.draw()
        return figure


def targets(*offsets):
    """Targets that stand still, at these offsets from the centre."""
    return [dummy(MIDDLE + x, MIDDLE + y, FULL_HEALTH) for x, y in offsets]


def wounds(entities):
    """The health that some `targets` have lost."""
    return sum(FULL_HEALTH - health(entity) for entity in entities)


def turn(trial, *sides, every=1):
    """Each turn is followed by so many ticks."""
    for side in sides:
        trial.step(every, turn=side)


def shots(trial):
    return len(trial.events(Firing))
