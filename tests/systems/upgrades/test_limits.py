"""Where each upgrade stops, and what it shows."""

import pytest

from components import (
    LEFT,
    Arced,
    Bullet,
    Deflected,
    Explosion,
    Firing,
    HittingRock,
    Lifetime,
    Owner,
    PowerFailed,
    Progress,
    Sprite,
    Ticked,
    Upgrades,
    Velocity,
)
from systems import (
    Frame,
    add_rock,
    emit,
    find,
    fire,
    gain,
    hurt_ship,
    spawn_glob,
    teleport,
    the,
)
from systems.upgrades.depth_charge import Bomb
from tests.systems.helpers import MIDDLE, dummy, every, health, ship, shoot, step_until


def shots_of(trial, sides):
    for side in sides:
        trial.step(turn=side)
    return len(trial.events(Firing))


def test_ticked_comes_only_for_a_ship_with_an_upgrade(hall):
    hall.step()
    gain("trim")
    hall.step(2)
    assert [tick.ship for tick in hall.events(Ticked)] == [ship()] * 2


def test_pirouette_counts_afresh_after_it_fires(hall):
    gain("pirouette")
    assert shots_of(hall, [LEFT] * 8) == 8 + 2 * 7


def test_tridents_side_shots_fly_half_as_far(hall):
    gain("trident")
    hall.step(15, turn=LEFT)
    assert len(every(Bullet)) == 1


def test_ricochet_bounces_twice_and_lives_longer_for_it(hall):
    gain("ricochet")
    for y in range(MIDDLE - 16, MIDDLE + 17, 8):
        add_rock(MIDDLE + 20, y)
        add_rock(MIDDLE - 20, y)
    bullet = fire(1, 0)
    life = find(bullet, Lifetime).ticks
    waited = step_until(hall, lambda: hall.events(HittingRock))
    assert find(bullet, Lifetime).ticks > life - waited
    hall.step(60)
    assert [hit.cancelled for hit in hall.events(HittingRock)] == [True, True, False]


def test_a_piercing_boomerang_wounds_the_same_target_on_its_way_back(hall):
    gain("lance")
    gain("boomerang")
    target = dummy(MIDDLE + 50, MIDDLE)
    fire(1, 0)
    hall.step(50)
    assert (health(target), the(Progress).shots_landed) == (48, 1)


def test_a_seeker_turns_to_the_nearest_target_alone(hall):
    gain("seeker")
    dummy(MIDDLE + 30, MIDDLE + 15)
    dummy(MIDDLE + 36, MIDDLE - 30)
    bullet = fire(1, 0)
    hall.step()
    assert find(bullet, Velocity).y > 0


def test_a_depth_charge_comes_on_every_fifth_turn_of_the_run_and_goes_off_once(hall):
    shots_of(hall, [LEFT] * 3)
    gain("depth charge")
    shots_of(hall, [LEFT])
    assert not every(Bomb)
    shots_of(hall, [LEFT])
    hall.step(30)
    target = dummy(MIDDLE + 15, MIDDLE)
    hall.step(3)
    assert (health(target), every(Bomb)) == (48, [])


def test_an_ember_wounds_once(hall):
    gain("afterburner")
    step_until(hall, lambda: every(Owner))
    teleport(ship(), 100, 100)
    target = dummy(MIDDLE, MIDDLE)
    hall.step(5)
    assert health(target) == 49


def test_a_satellite_wounds_again_on_its_next_round_and_shows_spit_stopped(hall):
    gain("satellite")
    target = dummy(MIDDLE, MIDDLE + 20)
    spawn_glob(MIDDLE - 17, MIDDLE, 0, 0)
    hall.step(150)
    assert (health(target), len(hall.events(Deflected))) == (48, 1)


def test_a_charged_shot_is_bigger(hall):
    gain("capacitor")
    hall.step(60)
    wide = dummy(MIDDLE + 40 - 7, MIDDLE + 40 + 7)
    hall.step(turn=LEFT)
    assert [find(shot, Sprite).name for shot in every(Bullet)] == ["big_bullet"]
    hall.step(20)
    assert health(wide) < 50


def test_lightning_and_a_warheads_burst_can_be_seen(hall):
    gain("pulse")
    gain("warhead")
    shoot(dummy(MIDDLE + 100, MIDDLE))
    hall.step(6)
    assert every(Explosion)
    emit(PowerFailed())
    assert Arced in map(type, hall.run.events)


def test_a_bump_says_that_it_turned_the_rock_away(hall):
    gain("bumper")
    hurt_ship()
    assert Deflected in map(type, hall.run.events)


@pytest.mark.parametrize("name", ["capacitor", "bumper"])
def test_a_ring_shows_round_the_ship_while_it_is_ready(hall, name):
    def marks():
        hall.run.draw(0.0)
        count = len(the(Frame).world.take()[0])
        the(Frame).finish()
        return count

    gain(name)
    hall.step(60)
    ready = marks()
    the(Upgrades).names.clear()
    assert marks() < ready
