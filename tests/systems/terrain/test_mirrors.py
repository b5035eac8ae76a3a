import esper
import pytest

from components import LEFT, RIGHT, Bullet, Health, Hitbox, Hull, Opening, Position
from systems import ship_position, the
from systems.terrain.kinds.mirrors import spawn_mirror
from tests.systems.helpers import every, health
from tests.systems.terrain.pieces import fly, lay, target, where


@pytest.mark.parametrize(("offset", "dies"), [((80, 0), True), ((20, 20), False)])
def test_only_a_shot_off_a_mirror_wounds_what_asks_for_one(hall, offset, dies):
    at = ship_position()
    spawn_mirror(at.x + 40, at.y + 40, 0, 12)
    place = Position(at.x + offset[0], at.y + offset[1])
    prism = esper.create_entity(place, Hitbox(hits=()), Health(), Opening(mirrored=True))
    hall.step(40, LEFT)
    hall.draw()
    assert esper.entity_exists(prism) != dies


def test_a_bank_shot_reaches_further_and_hits_harder_than_a_straight_one(hall):
    lay("mirrors", (80, 80))
    banked, too_far, straight = target(160, 0), target(160, -160), target(0, -60)
    hall.step(60, LEFT)
    for heading in (0, 7):
        fly(0, heading)
        hall.step(60, RIGHT)
    assert [50 - health(one) for one in (banked, too_far, straight)] == [2, 0, 1]


def test_a_mirror_shields_what_is_behind_it_and_lets_the_ship_through(hall):
    lay("mirrors", (30, -40), 2, (30, 40))
    behind = target(60, 60)
    hall.step(40, LEFT)
    fly()
    hall.step(60)
    assert (health(behind), the(Hull).points) == (50, 3)
    assert where() == pytest.approx((60, 0), abs=1)


def test_a_shot_between_two_mirrors_does_not_fly_for_ever(hall):
    for y in (-20, 20):
        lay("mirrors", (-20, y), 0, (20, y))
    fly(0, 1)
    hall.step(30, LEFT)
    assert every(Bullet)
    hall.step(60)
    assert not every(Bullet)
