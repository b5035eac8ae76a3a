"""An Opening lets in only the shot that it asks for, and shows which that is."""

from itertools import combinations

import esper
import pytest

from components import LEFT, RIGHT, Deflected, Opening, PartOf, ShieldFell, Ship, Shot
from systems import blast, fire, the
from systems.parts.opening_marks import OwnLook
from tests.systems.helpers import MIDDLE, dummy, health, ship, shoot
from tests.systems.studio import changed, still, studio, without  # noqa: F401

NORTH = 2


def target(**terms):
    """Due north of the ship."""
    entity = dummy(MIDDLE, MIDDLE + 50, points=5)
    esper.add_component(entity, Opening(**terms))
    return entity


def turn_north(trial, side, speed=0):
    the(Ship).heading, the(Ship).speed = NORTH - side, speed
    trial.step(10, turn=side)


@pytest.mark.parametrize(
    ("terms", "side", "speed", "wounds"),
    [
        ({}, LEFT, 0, True),
        ({"open": False}, LEFT, 0, False),
        ({"side": LEFT}, LEFT, 0, True),
        ({"side": LEFT}, RIGHT, 0, False),
        ({"side": RIGHT}, RIGHT, 0, True),
        ({"headings": (1, NORTH)}, LEFT, 0, True),
        ({"headings": (1, 3)}, LEFT, 0, False),
        ({"least_speed": 60}, LEFT, 60, True),
        ({"least_speed": 60}, LEFT, 59, False),
        ({"mirrored": True}, LEFT, 0, False),
        ({"aimed": True}, LEFT, 0, True),
        ({"side": LEFT, "headings": (3,)}, LEFT, 0, False),
    ],
)
def test_a_turns_shot_wounds_or_glances_off(hall, terms, side, speed, wounds):
    entity = target(**terms)
    turn_north(hall, side, speed)
    assert health(entity) == 5 - wounds
    assert bool(hall.events(Deflected)) != wounds


def test_an_added_shot_is_not_an_aimed_one(hall):
    entity = target(aimed=True)
    fire(0, 1)
    hall.step(10)
    assert hall.events(Deflected)
    assert health(entity) == 5


def test_a_shot_off_a_mirror_is_let_in(hall):
    entity = target(mirrored=True)
    esper.add_component(shoot(entity), Shot(0, 0, aimed=False, mirrored=True))
    hall.step(6)
    assert health(entity) == 4


def test_a_blast_does_not_get_round_an_opening(hall):
    entity = target(side=LEFT)
    blast(MIDDLE, MIDDLE + 50, 20)
    assert health(entity) == 5


def test_each_term_has_a_shape_of_its_own_unless_its_owner_draws_it(still):  # noqa: F811
    scene = still()
    bare, entity = scene.look(), target()
    openings = [
        Opening(open=False),
        Opening(side=LEFT),
        Opening(side=RIGHT),
        Opening(headings=(0,)),
        Opening(headings=(NORTH,)),
        Opening(least_speed=50),
        Opening(least_speed=-1),
        Opening(mirrored=True),
    ]
    shapes = []
    for opening in openings:
        esper.add_component(entity, opening)
        shapes.append(changed(bare, scene.look()))
    for one, other in combinations([*shapes, changed(bare, bare)], 2):
        assert (one != other).sum() > 30

    esper.add_component(entity, OwnLook())
    assert not changed(bare, scene.look()).any()
    esper.add_component(target(open=False), PartOf(ship()))
    assert not changed(bare, scene.look()).any()


def test_a_shield_that_falls_is_seen_and_heard(still):  # noqa: F811
    scene = still()
    bare = scene.look()
    scene.frame.events.append(ShieldFell(MIDDLE, MIDDLE + 50))
    scene.trial.run.draw(0.0)
    assert [sound[0] for sound in scene.frame.sounds] == ["shield_fell"]
    scene.frame.finish()
    assert changed(bare, scene.look(10)).sum() > 100
