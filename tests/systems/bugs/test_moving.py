"""How the parts of bugs move them, and stop them."""

import esper
import pytest

from components import (
    Arming,
    Armour,
    Asleep,
    Attack,
    Attacked,
    Dash,
    EggPod,
    Hull,
    Sprite,
    Velocity,
    Warned,
)
from systems import (
    find,
    spawn_bug,
    spawn_glob,
    teleport,
    the,
    wound,
)
from tests.systems.helpers import (
    MIDDLE,
    every,
    place_of,
    ship,
    step_until,
)


def speed_of(bug):
    velocity = find(bug, Velocity)
    return abs(complex(velocity.x, velocity.y))


def test_spit_dies_on_rock(hall):
    glob = spawn_glob(490, 100, 100, 0)
    hall.step(15)
    assert not esper.entity_exists(glob)


def test_a_woken_bug_bounces_off_rock_and_that_ends_its_dash(hall):
    teleport(ship(), 400, MIDDLE)
    bug = spawn_bug("spitter", 490, MIDDLE + 100, asleep=True)
    hall.step()
    assert not find(bug, Asleep)
    esper.add_component(bug, Velocity(120, 0))
    esper.add_component(bug, Dash(100))
    hall.step(12)
    assert not find(bug, Dash)
    assert find(bug, Velocity).x == pytest.approx(-30)


def test_a_charger_holds_still_as_it_warns_keeps_its_line_and_then_slows(hall):
    the(Hull).safe_ticks = 10_000
    bug = spawn_bug("burrower", MIDDLE + 50, MIDDLE + 50)
    step_until(hall, lambda: hall.events(Warned))
    assert (find(bug, Attack).aim_x, find(bug, Attack).aim_y) == (MIDDLE, MIDDLE)
    hall.step(2)
    waiting_at = place_of(bug)
    step_until(hall, lambda: find(bug, Attack).warning_ticks == 1)
    assert place_of(bug) == waiting_at
    hall.step(2)
    dashing = speed_of(bug)
    step_until(hall, lambda: find(bug, Dash).ticks == 1)
    assert speed_of(bug) == dashing
    hall.step()
    assert speed_of(bug) < dashing / 3


def test_a_beetle_walks_the_way_that_it_faces_but_not_in_a_dash(hall):
    beetle = spawn_bug("beetle", MIDDLE, MIDDLE + 100)
    hall.step(30)
    assert find(beetle, Armour).heading == find(beetle, Sprite).frame // 2 == 6
    assert place_of(beetle) == pytest.approx((MIDDLE, MIDDLE + 88))
    esper.add_component(beetle, Velocity(100, 0))
    esper.add_component(beetle, Dash(30))
    hall.step(6)
    assert place_of(beetle)[0] == pytest.approx(MIDDLE + 10)


def test_a_crawler_climbs_a_wall_and_drifts_at_its_own_speed_in_open_air(hall):
    climber, adrift = spawn_bug("crawler", 14, 60), spawn_bug("crawler", 420, 420)
    hall.step(60)
    assert place_of(climber)[1] > 72
    assert speed_of(adrift) == pytest.approx(20)


def test_a_lit_mine_stops(hall):
    mine = spawn_bug("mine", 100, 100)
    wound(mine)
    hall.step(30)
    assert place_of(mine) == (100, 100)


def test_a_pod_that_is_laid_cannot_hurt_at_once(hall):
    spawn_bug("nurse", MIDDLE + 70, MIDDLE)
    before = set(every(EggPod))
    step_until(hall, lambda: hall.events(Attacked))
    assert [bool(find(pod, Arming)) for pod in set(every(EggPod)) - before] == [True]
