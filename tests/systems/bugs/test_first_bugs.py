"""What the second edition asks of every bug: its own death, and defences that never sleep."""

import esper
import pytest

from components import Asleep, Catalogue, Mine, Tuning
from game.modes.raid import FIRST_EDITION
from systems import carve, find, spawn_bug, the
from tests.systems.helpers import health, place_of, ship, shoot, step_until

FAR = 400


def far_off(name):
    """Asleep, in the second edition's first sector, at a place cleared for it."""
    x, y = place_of(ship())
    carve(x + FAR, y, 48)
    for other, _ in esper.get_component(Asleep):
        esper.delete_entity(other)
    return spawn_bug(name, x + FAR, y, asleep=True)


@pytest.fixture
def sector(start_run):
    return start_run(mode="raid", edition=2, stage_name="shuttle bay", alone=True)


@pytest.mark.parametrize(("guard", "left"), [(None, 1), (0, 0)])
def test_a_sleeping_beetle_keeps_its_armour(sector, guard, left):
    if guard is not None:
        the(Tuning).sleep_guard = guard
    beetle = far_off("beetle")
    shoot(beetle, -1, 0)
    sector.step(6)
    assert health(beetle) == left
    if left:
        assert find(beetle, Asleep)
        shoot(beetle, 1, 0)
        sector.step(6)
        assert not health(beetle)


def test_a_sleeping_mine_is_lit_by_a_shot_and_goes_off(sector):
    mine = far_off("mine")
    shoot(mine)
    sector.step(6)
    assert find(mine, Asleep)
    assert find(mine, Mine).fuse_ticks
    assert step_until(sector, lambda: not health(mine)) > 45


def test_the_old_bugs_and_the_fodder_each_die_with_a_sound_of_their_own(sector):
    bosses = {"warden", "wyrm", "queen"}
    names = [name for name in FIRST_EDITION.bugs if name not in bosses]
    names += [bug.name for bug in the(Catalogue).bugs.values() if bug.fodder]
    sounds = {sector.run.frame.bank.effect(f"kill_{name}") for name in names} - {None}
    assert len(sounds) == len(names) > 8
