"""Where each upgrade stops, and what it shows."""

import pytest

from components import (
    DT,
    LEFT,
    Arced,
    Bullet,
    Deflected,
    Explosion,
    Firing,
    Heat,
    HittingRock,
    Hull,
    Lifetime,
    Owner,
    PowerFailed,
    Progress,
    Ship,
    Sprite,
    Ticked,
    Tuning,
    Upgrades,
    Velocity,
)
from game.start import ShipStart
from systems import (
    Frame,
    add_rock,
    emit,
    find,
    fire,
    gain,
    hurt_ship,
    ships,
    spawn_generator,
    spawn_glob,
    stats,
    teleport,
    the,
)
from systems.raid.heat import WARM
from systems.upgrades.depth_charge import Bomb
from tests.systems.helpers import ARENA, MIDDLE, dummy, every, health, ship, shoot, step_until
from tests.systems.upgrades.scenes import RULES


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


@pytest.mark.parametrize(("edition", "hull"), [(1, 3), (2, 2)])
def test_the_mender_gives_back_one_hit_a_stage_where_hull_is_carried(start_run, edition, hull):
    start_run(mode="raid", edition=edition, upgrades=["mender"])
    the(Hull).points = 1
    emit(PowerFailed())
    emit(PowerFailed())
    assert the(Hull).points == hull


def test_plating_that_is_brought_into_a_stage_mends_nothing(start_run):
    start_run(mode="raid", ships=(ShipStart(upgrades=("plating",) * 3, hull=2),))
    assert (the(Hull).points, stats().hull) == (2, the(Tuning).hull + 3)


def test_a_hull_that_runs_warm_is_never_warned_of_below_top_speed(start_run):
    trial = start_run(ARENA, RULES, upgrades=["torch", "vent"])
    the(Ship).speed = 0
    for _ in range(30):
        trial.step(2, turn=LEFT)
    assert the(Heat).level == pytest.approx(WARM, abs=0.01)
    assert not the(Heat).warned_ticks


@pytest.mark.parametrize("name", ["falcon", "wrecking ball", "howitzer"])
def test_drones_and_bursts_leave_the_generator_to_the_player(hall, name):
    gain(name)
    dummy(MIDDLE + 18, MIDDLE + 18)
    generator = spawn_generator(MIDDLE + 28, MIDDLE + 2)
    whole = health(generator)
    hall.step(40, turn=LEFT)
    assert health(generator) == whole


def test_each_ship_has_drones_of_its_own(start_run):
    seat = ShipStart(upgrades=("satellite", "satellite", "falcon", "spotter", "wrecking ball"))
    trial = start_run(ARENA, RULES, ships=(seat, ShipStart(), seat))
    trial.step(20, turn=LEFT)
    trial.draw()
    drones = [find(one, Owner).ship for one in every(Owner) if not find(one, Bullet)]
    assert [drones.count(one) for one in ships()] == [9, 0, 9]


def test_a_late_builds_shot_is_drawn_larger_and_has_more_sounds(start_run):
    def shot(*upgrades):
        trial = start_run(ARENA, RULES, upgrades=upgrades)
        trial.step(turn=LEFT)
        trial.run.pass_events_to_frame()
        trial.run.draw(DT)
        sounds = [name for name, *_ in the(Frame).sounds if name.startswith("shot")]
        the(Frame).finish()
        trial.run.draw(DT)
        return len(sounds), len(the(Frame).effects.bolts.drawn)

    first, last = shot(), shot(*["trim", "lance", "arc", "auger", "mender", "plating"] * 3)
    assert (first[0], last[0]) == (1, 4)
    assert last[1] > first[1]
