import pytest

from components import LEFT, Hull, Ship
from components.terrain import PORTAL_RADIUS
from systems import add_rock, the
from tests.systems.helpers import MIDDLE, health
from tests.systems.terrain.pieces import fly, lay, target, where


@pytest.mark.parametrize(("aside", "hull"), [(PORTAL_RADIUS - 1, 3), (PORTAL_RADIUS + 1, 2)])
def test_a_portal_takes_the_ship_past_rock_that_it_would_hit(hall, aside, hull):
    add_rock(MIDDLE + 80, MIDDLE, 16)
    lay("portals", (40, aside), other=(130, 50))
    fly()
    hall.step(90)
    hall.draw()
    assert the(Hull).points == hull


def test_either_end_leads_to_the_other_with_no_change_of_heading_or_speed(hall):
    lay("portals", (-100, -100), other=(0, 40))
    fly(60, 2)
    hall.step(60)
    assert where() == pytest.approx((-100, -70), abs=1.1)
    assert (the(Ship).heading, the(Ship).speed) == (2, 60)


def test_a_shot_goes_through_to_what_no_straight_shot_could_reach(hall):
    lay("portals", (40, 40), other=(-150, 0))
    beyond, behind = target(-70, 80), target(70, 70)
    hall.step(50, LEFT)
    hall.draw()
    assert (health(beyond), health(behind)) == (49, 50)


def test_a_portal_with_one_end_is_refused(hall):
    with pytest.raises(ValueError, match="leads nowhere"):
        lay("portals", (40, 40))
