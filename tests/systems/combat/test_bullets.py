import esper
import pytest

from components import Bullet, Destroyed, Explosion, HittingRock, Lifetime, Position, Tuning, ticks
from systems import add_rock, despawn, spawn_bullet, spawn_explosion, spawn_pod, the
from tests.systems.helpers import MIDDLE, every, place_of


def shoot_east(y=MIDDLE):
    return spawn_bullet(MIDDLE, y, the(Tuning).bullet_speed, 0)


def test_bullet_that_hits_nothing_expires(parked):
    bullet = shoot_east()
    parked.step(ticks(the(Tuning).bullet_life) - 1)
    assert esper.entity_exists(bullet)
    parked.step()
    assert not esper.entity_exists(bullet)


def test_bullet_dies_on_rock_and_spares_what_is_behind(parked):
    add_rock(MIDDLE + 44, MIDDLE + 4)
    pod = spawn_pod(MIDDLE + 60, MIDDLE + 4)
    shoot_east(MIDDLE + 4)
    parked.step(12)
    assert not every(Bullet)
    assert parked.events(HittingRock)[0].x == pytest.approx(MIDDLE + 40, abs=1.5)
    assert esper.entity_exists(pod)


def test_bullet_dies_on_the_first_target_that_it_meets(parked):
    far, near = spawn_pod(MIDDLE + 52, MIDDLE), spawn_pod(MIDDLE + 51, MIDDLE)
    shoot_east()
    parked.step(12)
    assert [event.entity for event in parked.events(Destroyed)] == [near]
    assert esper.entity_exists(far)
    assert not every(Bullet)


def test_bullet_passes_through_explosions(parked):
    spawn_explosion(MIDDLE + 30, MIDDLE)
    bullet = shoot_east()
    parked.step(15)
    assert place_of(bullet)[0] > MIDDLE + 60


@pytest.mark.parametrize(("beyond", "hits"), [(-0.1, True), (0.1, False)])
def test_bullet_hits_generously(parked, beyond, hits):
    pod = spawn_pod(MIDDLE + 51, MIDDLE + the(Tuning).bullet_reach + beyond)
    shoot_east()
    parked.step(15)
    assert esper.entity_exists(pod) != hits


def test_two_bullets_in_one_tick_destroy_a_pod_once(parked):
    spawn_pod(MIDDLE + 50, MIDDLE)
    shoot_east(MIDDLE + 1)
    shoot_east(MIDDLE - 1)
    parked.step(15)
    assert len(parked.events(Destroyed)) == 1


def test_destroyed_pod_leaves_one_explosion_that_fades(parked):
    spawn_pod(MIDDLE + 20, MIDDLE)
    shoot_east()
    parked.step(5)
    assert [place_of(entity) for entity in every(Explosion)] == [(MIDDLE + 20, MIDDLE)]
    parked.step(ticks(1))
    assert not every(Explosion)


def test_despawn_is_harmless_when_repeated(parked):
    bullet = shoot_east()
    despawn(bullet)
    despawn(bullet)
    parked.step()
    despawn(bullet)
    assert not every(Bullet)


def test_entity_deleted_twice_through_esper_does_not_break_later_ticks(parked):
    entity = esper.create_entity(Position(0, 0), Lifetime(1))
    esper.delete_entity(entity)
    parked.step()
    esper.delete_entity(entity)
    parked.step(2)
    assert parked.run.progress.ticks == 3
