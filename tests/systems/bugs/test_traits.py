"""Each trait's counter, on any bug."""

from itertools import combinations
from math import dist

import esper
import pytest

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    Catalogue,
    Creature,
    Deflected,
    Elite,
    Health,
    Hull,
    Opening,
    PowerFailed,
    Ship,
    Tuning,
)
from systems import add_rock, despawn, emit, find, fire, is_rock, spawn_bug, teleport, the
from systems.content import names_in
from systems.parts.elites import make_elite
from tests.systems.helpers import MIDDLE, doom, every, health, place_of, ship
from tests.systems.studio import changed, still, studio, without  # noqa: F401

TRAITS = names_in("systems.bugs.traits")
SPOT = MIDDLE + 60, MIDDLE
EAST, NORTH, WEST = 0, 2, 4


def elite(trait, name="spitter", **options):
    bug = spawn_bug(name, *SPOT, **options)
    make_elite(bug, trait)
    return bug


def turn_onto(trial, bug, heading, side=LEFT, distance=30):
    """Put the ship where a turn to a heading fires at a bug, and make that turn."""
    (x, y), (dx, dy) = place_of(bug), HEADINGS[heading]
    teleport(ship(), x - dx * distance, y - dy * distance)
    the(Ship).heading = (heading - side) % len(HEADINGS)
    trial.step(6, turn=side)


@pytest.mark.parametrize(("trait", "side"), [("left", LEFT), ("right", RIGHT)])
def test_only_a_turn_to_its_own_side_hurts_it(hall, trait, side):
    bug = elite(trait)
    whole = health(bug)
    turn_onto(hall, bug, EAST, -side)
    assert health(bug) == whole
    turn_onto(hall, bug, EAST, side)
    assert health(bug) == whole - 1


def test_behind_is_hurt_by_a_ship_that_gets_round_it_before_it_turns(hall):
    the(Hull).safe_ticks = 10_000
    bug = elite("behind")
    whole = health(bug)
    turn_onto(hall, bug, EAST)
    turn_onto(hall, bug, NORTH)
    assert (health(bug), len(hall.events(Deflected))) == (whole, 2)

    teleport(ship(), SPOT[0] + 40, SPOT[1])
    hall.step(120)
    turn_onto(hall, bug, WEST)
    assert health(bug) == whole - 1
    hall.step(360)
    turn_onto(hall, bug, WEST)
    assert health(bug) == whole - 1


def test_behind_never_keeps_its_back_to_a_wall(hall):
    the(Hull).safe_ticks = 10_000
    add_rock(SPOT[0] + 40, SPOT[1], 30)
    bug = elite("behind")
    hall.step(240)
    x, y = HEADINGS[find(bug, Opening).headings[1]]
    assert not is_rock(SPOT[0] - 30 * x, SPOT[1] - 30 * y)


def turns_to_wound(trial, bug):
    whole = health(bug)
    for turns in range(1, 20):
        turn_onto(trial, bug, EAST)
        if health(bug) < whole:
            return turns
    return None


def test_speed_costs_some_turns_and_a_brake_strands_nobody(hall):
    the(Hull).safe_ticks = 10_000
    the(Ship).speed = 90
    bug = elite("speed")
    cost = turns_to_wound(hall, bug)
    assert cost > 3
    emit(PowerFailed())
    hall.step()
    assert 3 < turns_to_wound(hall, bug) <= cost + 1


@pytest.mark.parametrize("numbers", [{"top_speed": 60}, {"speed_per_turn": 0}])
def test_speed_asks_nothing_of_a_ship_that_can_go_no_faster(hall, numbers):
    the(Ship).speed = 60
    for name, value in numbers.items():
        setattr(the(Tuning), name, value)
    assert turns_to_wound(hall, elite("speed")) == 1


def test_splitting_leaves_two_plain_halves_which_more_shots_down_the_same_line_miss(hall):
    elite("splitting")
    for _ in range(4):
        fire(1, 0)
        hall.step(12)
    halves = every(Creature)
    assert len(halves) == 2
    assert not every(Elite)
    for half in halves:
        turn_onto(hall, half, EAST)
    assert not every(Creature)


def test_splitting_puts_no_half_in_rock_or_on_the_ship(hall):
    add_rock(SPOT[0], SPOT[1] + 24, 14)
    teleport(ship(), SPOT[0] - 14, SPOT[1])
    doom(elite("splitting"))
    hall.step()
    assert len(every(Creature)) == 2
    for half in every(Creature):
        assert not is_rock(*place_of(half), 5)
        assert dist(place_of(half), place_of(ship())) > 20


def test_a_file_follows_its_leader_and_goes_with_it_but_not_it_with_the_file(hall):
    the(Hull).safe_ticks = 10_000
    teleport(ship(), MIDDLE - 150, MIDDLE)
    leader = elite("leader", "hatchling")
    file = sorted(set(every(Creature)) - {leader})
    hall.step(300)
    assert dist(place_of(leader), SPOT) > 100
    assert dist(place_of(leader), place_of(file[0])) < 45
    doom(file[4])
    hall.step(30)
    assert sorted(every(Creature)) == [leader, *file[:4]]
    doom(leader)
    hall.step(30)
    assert not every(Creature)


@pytest.mark.parametrize("trait", ["splitting", "leader"])
def test_what_comes_of_a_worthless_elite_is_worthless(hall, trait):
    doom(elite(trait, worth=0))
    hall.step()
    assert {find(bug, Health).worth for bug in every(Creature)} == {0}


def test_an_unknown_trait_is_refused_by_name(hall):
    with pytest.raises(ValueError, match=r"no trait 'shy'.*splitting"):
        elite("shy")


@pytest.mark.parametrize("trait", TRAITS)
def test_any_bug_with_any_trait_can_be_beaten_with_no_upgrade(hall, trait):
    bosses = {sector.boss for sector in the(Catalogue).sectors.values()}
    for name in sorted(set(the(Catalogue).bugs) - bosses):
        before = set(every(Health))
        teleport(ship(), MIDDLE, MIDDLE)
        the(Ship).speed, the(Hull).safe_ticks = 0, 10_000
        bug = elite(trait, name)
        for attempt in range(160):
            if not esper.entity_exists(bug):
                break
            # Each heading from each side, and never the same two running.
            turn_onto(hall, bug, attempt * 3 % len(HEADINGS), LEFT if attempt // 8 % 2 else RIGHT)
        assert not esper.entity_exists(bug), name
        for entity in sorted(set(every(Health)) - before):
            despawn(entity)


def test_each_trait_has_its_own_shape_and_sound(still):  # noqa: F811
    scene = still(also=["Lighting"])
    bare, shapes, sounds = scene.look(), [], set()
    for trait in TRAITS:
        elite(trait)
        scene.trial.run.draw(0.0)
        sounds |= {scene.frame.bank.effect(sound[0]) for sound in scene.frame.sounds}
        scene.frame.finish()
        shapes.append(abs(scene.look() - bare).max(axis=-1) > 110)
        for bug in every(Creature):
            despawn(bug)
    assert len(sounds) == len(TRAITS)
    for one, other in combinations(shapes, 2):
        assert (one != other).sum() > 40
