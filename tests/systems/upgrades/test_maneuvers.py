"""What counts as a straight, a zigzag, a spin and a graze, and the answers to danger."""

from contextlib import closing

import esper
import pytest

from components import LEFT, RIGHT, Attacked, Catalogue, Firing, Heat, Hull, Ship, Velocity
from components.terrain import TerrainMet
from game.pilot.blind import Holding
from game.simulation.stages.planning import stock_catalogue
from game.testing import Trial
from systems import emit, find, fire, gain, hurt_ship, raise_level, spawn_bug, the
from systems.parts.grazing import Grazed
from systems.parts.maneuvers import Maneuvers, Spun, Zigzagged
from systems.parts.shelter import shelter
from systems.parts.stunning import stun
from systems.ship.gaining import give_bonus
from systems.spawn import spawn_ship
from tests.systems.helpers import MIDDLE, place_of, ship
from tests.systems.upgrades.flying import (
    lay_wall,
    spin,
    spit_beside,
    spit_left,
    targets_beside,
    zigzag,
)
from tests.systems.upgrades.scenes import all_scenes, open_range, turn


@pytest.fixture
def trial():
    with closing(open_range()) as run:
        yield Trial(run)


def test_every_upgrade_and_bonus_has_a_scene_for_each_level():
    catalogue = stock_catalogue()
    bonuses = [bonus for family in catalogue.families.values() for bonus in family.bonuses]
    levels = {row.name: row.levels for row in (*catalogue.upgrades.values(), *bonuses)}
    assert {name: len(scene.figures) - 1 for name, scene in all_scenes().items()} == levels


@pytest.mark.parametrize(("gap", "zigzags"), [(24, 1), (25, 0)])
def test_a_zigzag_is_a_quick_turn_back(trial, gap, zigzags):
    gain("haymaker")
    turn(trial, LEFT, RIGHT, every=gap)
    assert len(trial.events(Zigzagged)) == zigzags


@pytest.mark.parametrize("speed", [48, 105, 200])
def test_holding_a_key_is_no_spin_at_any_speed(trial, speed):
    gain("flywheel")
    the(Ship).speed, key = speed, Holding()
    for _ in range(90):
        trial.step(turn=key.turn())
    assert trial.run.progress.turns > 6
    assert not trial.events(Spun)


def test_a_double_tap_keeps_a_run_of_spins_and_a_turn_back_ends_it(trial):
    gain("flywheel")
    spin(trial, 1)
    turn(trial, LEFT, every=2)
    turn(trial, LEFT, LEFT, RIGHT, RIGHT, every=24)
    assert [spun.count for spun in trial.events(Spun)] == [1, 2, 3, 1]


@pytest.mark.parametrize(("left", "grazes"), [(26, True), (28, False)])
def test_a_target_is_grazed_from_20_px(trial, left, grazes):
    gain("whetstone")
    targets_beside((0, left))
    trial.step(12)
    assert bool(trial.events(Grazed)) == grazes


def test_a_stunned_bug_holds_still_and_neither_spits_nor_hurts(trial):
    bug = spawn_bug("spitter", MIDDLE + 4, MIDDLE)
    stun(bug, 400)
    trial.step(300)
    assert (place_of(bug), trial.events(Attacked), the(Hull).points) == (
        (MIDDLE + 4, MIDDLE),
        [],
        3,
    )


def test_shelter_keeps_off_spit_but_not_rock_or_heat(trial):
    shelter(60)
    spit_beside((0, 0))
    trial.step(2)
    assert the(Hull).points == 3
    hurt_ship(cause="heat")
    assert the(Hull).points == 2


@pytest.mark.parametrize(
    ("name", "flight", "place"),
    [
        ("prow", lambda trial: trial.step(50), (14, 0)),
        ("thunderclap", lambda trial: (trial.step(60), turn(trial, LEFT)), (-30, 0)),
        ("steady aim", lambda trial: (trial.step(40), trial.step(20, turn=LEFT)), (40, 40)),
        ("railgun", lambda trial: (trial.step(50), turn(trial, LEFT)), (130, 130)),
        ("hydra", lambda trial: trial.step(40), (6, 24)),
        ("centrifuge", lambda trial: spin(trial, 1), (17, 90)),
        ("eddy", lambda trial: spin(trial, 1), (-10, 40)),
        ("close shave", lambda trial: (lay_wall(), trial.step(8)), (0, 20)),
    ],
)
def test_it_stops_spit(trial, name, flight, place):
    if name in the(Catalogue).bonuses:
        gain("bumper")
        give_bonus(name, True, ship())
    else:
        gain(name)
    spit_beside(place, (-100, -100))
    flight(trial)
    assert spit_left() == 1


def test_a_boomerang_flies_on_from_a_mirror_before_it_turns_back(trial):
    gain("boomerang")
    bullet = fire(1, 0)
    trial.step(15)
    emit(TerrainMet("mirrors", 0, bullet, MIDDLE, MIDDLE, ship=ship()))
    trial.step(20)
    assert find(bullet, Velocity).x > 0


def test_one_ships_turns_do_nothing_for_anothers_upgrades(trial):
    other = spawn_ship(the(Catalogue).ships["dart"], MIDDLE, MIDDLE + 100)
    esper.add_component(other, Heat())
    for name, row in the(Catalogue).upgrades.items():
        if row.family in ("straight", "zigzag", "spin", "graze"):
            raise_level(name, ship=other)
    gain("trim")
    trial.step(60)
    zigzag(trial, then=1)
    assert len(trial.events(Firing)) == 2


def test_drawing_an_upgrade_that_was_just_gained_starts_no_clock(hall):
    gain("salvo")
    hall.draw()
    assert not esper.get_component(Maneuvers)
