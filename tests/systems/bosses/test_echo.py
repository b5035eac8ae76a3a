import esper
import pytest

from components import HEADINGS, LEFT, RIGHT, BossFight, Crashed, Danger, Hull, Opening, Ship
from systems import teleport, the
from systems.bosses.fights.echo import Echo, opposite
from systems.geometry import heading_of
from tests.systems.bosses.duel import (
    boss,
    make_safe,
    put_ship,
    skip_to_fight,
    start_duel,
    turn_and_shoot,
    weak_spot,
)
from tests.systems.helpers import moves, place_of, ship, step_until

ZIGZAG = (LEFT, RIGHT, RIGHT, LEFT, LEFT, RIGHT, RIGHT, LEFT, LEFT, RIGHT)


@pytest.fixture
def duel(start_run):
    return start_duel(start_run, "the echo")


def teach(duel, leg, phase=0):
    """Ten turns, so many ticks apart. Gives the place and the heading of each."""
    skip_to_fight(duel, phase)
    make_safe()
    teleport(ship(), 80, 170)
    the(Ship).speed, corners = 48, []
    for side in ZIGZAG:
        duel.step(leg - 1)
        duel.step(turn=side)
        corners.append((place_of(ship()), the(Ship).heading))
    duel.step()
    the(Ship).speed = 0
    teleport(ship(), 200, 40)
    return corners


def is_open():
    return esper.component_for_entity(weak_spot(), Opening).open


def burning():
    dangers = esper.get_component(Danger)
    return [(one, d) for one, d in sorted(dangers) if (d.dx or d.dy) and not d.warning_ticks]


def test_it_turns_where_the_ship_turned_and_fires_the_same_way(duel):
    for number, ((x, y), heading) in enumerate(teach(duel, leg=25)):
        step_until(duel, lambda count=number: moves(duel).count("echo") > count)
        assert place_of(boss()) == pytest.approx((x, y), abs=1)
        entity, shot = burning()[-1]
        assert place_of(entity) == place_of(boss())
        assert heading_of(shot.dx, shot.dy) == heading


@pytest.mark.parametrize(("aside", "hurt"), [(0, True), (12, False)])
def test_the_copy_of_a_shot_hurts_a_ship_on_its_line(duel, aside, hurt):
    place, heading = teach(duel, leg=25)[0]
    at = put_ship(place, heading, 45)
    dx, dy = HEADINGS[heading]
    teleport(ship(), at.x - dy * aside, at.y + dx * aside)
    the(Hull).safe_ticks = 0
    step_until(duel, lambda: "echo" in moves(duel))
    duel.step(3)
    assert bool(duel.events(Crashed)) == hurt


def test_straights_open_it_and_a_hit_shuts_it_for_a_while(duel):
    teach(duel, leg=25)
    assert not is_open()
    step_until(duel, is_open)
    turn_and_shoot(duel, weak_spot(), 2, distance=40)
    assert the(BossFight).hits == 1
    assert step_until(duel, is_open) > 60


def test_quick_turns_never_open_it(duel):
    teach(duel, leg=10)
    assert the(Echo).flight
    while the(Echo).flight:
        assert not is_open()
        duel.step()


def test_it_keeps_only_the_last_ten_turns(duel):
    teach(duel, leg=25, phase=1)
    for _ in range(15):
        duel.step(8, turn=LEFT)
    headings = [moment.heading for moment in the(Echo).tape if moment.turned]
    assert headings == [turn % 8 for turn in range(6, 16)]


def test_on_its_way_to_the_start_it_cannot_hurt(duel):
    teach(duel, leg=25)
    put_ship(boss(), 0, 0)
    the(Hull).safe_ticks = 0
    assert step_until(duel, lambda: duel.events(Crashed)) >= 60


def test_in_its_last_phase_a_twin_flies_opposite(duel):
    teach(duel, leg=25, phase=2)
    step_until(duel, lambda: "echo" in moves(duel))
    assert place_of(the(Echo).twin) == opposite(*place_of(boss()))
    assert [heading_of(shot.dx, shot.dy) for _, shot in burning()] == [1, 5]
