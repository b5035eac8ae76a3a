"""Any build on any ship runs without an error, and every chain of shots comes to an end."""

from random import Random

import pytest

from components import (
    LEFT,
    RIGHT,
    Bullet,
    Hull,
    Progress,
    Ship,
    ticks,
)
from game.simulation.stages.planning import stock_catalogue
from game.start import ShipStart
from systems import add_rock, fire, spawn_bug, spawn_glob, teleport, the
from systems.geometry import NOTCHES, rotated
from tests.systems.helpers import ARENA, MIDDLE, dummy, every, ship
from tests.systems.upgrades.scenes import RULES

RAID = stock_catalogue("raid")
MOST_AT_ONCE = 400


def random_build(chance, first):
    """With `first` in it. Every other build is a set of four, for its family's bonuses."""
    names = sorted(RAID.upgrades.keys() - {first})
    kin = [name for name in names if RAID.upgrades[name].family == RAID.upgrades[first].family]
    some = chance.sample(kin, 3) if chance.random() < 0.5 else []
    others = chance.sample([name for name in names if name not in some], chance.randint(2, 4))
    return [name for name in (first, *some, *others) for _ in range(chance.randint(1, 3))]


def build_a_trap(chance):
    """A small round room with targets that never die, where a chain would go on if it could."""
    for notches in range(NOTCHES):
        x, y = rotated(84, 0, notches)
        add_rock(MIDDLE + x, MIDDLE + y, 18)
        x, y = rotated(chance.uniform(30, 56), 0, notches)
        if notches % 3 == 0:
            dummy(MIDDLE + x, MIDDLE + y, 10**6)
        elif notches % 3 == 1:
            spawn_bug(chance.choice(["hatchling", "mite", "mine"]), MIDDLE + x, MIDDLE + y)
        else:
            spawn_glob(MIDDLE + x, MIDDLE + y, -x, -y)


def falls_silent(trial):
    """Whether a whole second with no shot comes within ten."""
    quiet = 0
    for _ in range(ticks(10)):
        trial.step()
        assert len(every(Bullet)) < MOST_AT_ONCE
        quiet = 0 if every(Bullet) else quiet + 1
        if quiet == ticks(1):
            return True
    return False


def fly_random_build(start_run, number):
    """Successive numbers go through all the upgrades, and all the ships."""
    chance, names, kinds = Random(number), sorted(RAID.upgrades), sorted(RAID.ships)
    build = random_build(chance, names[number % len(names)])
    seat = ShipStart(kinds[(number + number // len(names)) % len(kinds)], tuple(build))
    trial = start_run(ARENA, RULES, ships=(seat,))
    build_a_trap(chance)
    the(Hull).points, the(Ship).speed = 1000, chance.choice([20, 60])
    for _ in range(6):
        trial.step(chance.choice([3, 8, 20]), turn=chance.choice([LEFT, RIGHT]))
        trial.draw()
    # At rest in the middle, so that no upgrade has a cause to fire but the shots themselves.
    teleport(ship(), MIDDLE, MIDDLE)
    the(Ship).speed = 0
    assert falls_silent(trial), seat


@pytest.mark.parametrize("number", range(len(RAID.upgrades)))
def test_a_random_build_raises_no_error_and_falls_silent(start_run, number):
    fly_random_build(start_run, number)


@pytest.mark.parametrize(("upgrades", "shots"), [(1, 1 + 1), (3, 1 + 3 + 3 * 2)])
def test_an_upgrade_adds_to_a_chain_once_and_a_chain_has_two_links(
    start_run, write_mod, upgrades, shots
):
    mod = write_mod(f"""
        from components import Upgrade, Wounding
        from systems import fire

        def setup(app):
            for number in range({upgrades}):
                on = {{Wounding: lambda wounding: fire(1, 0)}}
                app.add_upgrade(Upgrade(f"again {{number}}", "", "up_fork", on, family="bank"))
    """)
    trial = start_run(ARENA, mod, upgrades=[f"again {number}" for number in range(upgrades)])
    the(Ship).speed = 0
    dummy(MIDDLE + 30, MIDDLE, 1000)
    fire(1, 0)
    assert falls_silent(trial)
    assert the(Progress).shots == shots
