import esper
import pytest

from components import (
    BossFight,
    BossHit,
    Bullet,
    Danger,
    Deflected,
    Glob,
    Health,
    Hitbox,
    Hull,
    Opening,
    PartOf,
    Position,
    PowerFailed,
    Progress,
    Tuning,
    Velocity,
)
from systems import hurt_ship, teleport, the
from systems.bosses.body import spawn_armour, spawn_weak_spot, start_move
from systems.bugs.moves.volleys import spawn_glob
from systems.parts.dangers import spawn_danger
from tests.systems.helpers import MIDDLE, every, place_of, ship, shoot, step_until


class Dummy:
    """A boss that does nothing, with a weak spot above it and armour below."""

    def __init__(self, trial, phases=(3, 3), wait=True):
        self.trial, self.fight = trial, BossFight(phases, 10, 10, 10)
        at = Position(MIDDLE + 80, MIDDLE)
        self.boss = esper.create_entity(self.fight, at, Velocity(), Hitbox(8, hits=()), Health())
        self.spot = spawn_weak_spot(self.boss, 6, Opening())
        self.armour = spawn_armour(self.boss, 6)
        teleport(self.spot, at.x, at.y + 30)
        teleport(self.armour, at.x, at.y - 30)
        if wait:
            step_until(trial, lambda: self.fight.state == "fighting")

    def hit(self, damage=1, shots=1):
        for _ in range(shots):
            esper.component_for_entity(shoot(self.spot), Bullet).damage = damage
        self.trial.step(6)


def test_only_a_weak_spot_takes_a_hit(hall):
    dummy = Dummy(hall)
    shoot(dummy.boss)
    shoot(dummy.armour)
    hall.step(6)
    assert (dummy.fight.hits, len(hall.events(Deflected))) == (0, 2)
    dummy.hit()
    assert dummy.fight.hits == len(hall.events(BossHit)) == 1


def test_a_volley_is_one_hit(hall):
    dummy = Dummy(hall)
    dummy.hit(shots=5)
    assert dummy.fight.hits == 1


@pytest.mark.parametrize(("needed", "counted"), [(5, 2), (2, 1), (1, 1)])
def test_a_heavy_shot_counts_double_but_is_never_the_whole_of_a_longer_phase(hall, needed, counted):
    dummy = Dummy(hall, (needed,))
    dummy.hit(damage=50)
    assert dummy.fight.hits == counted


def test_it_takes_no_hit_while_it_enters(hall):
    dummy = Dummy(hall, wait=False)
    dummy.hit()
    assert dummy.fight.hits == 0


@pytest.mark.parametrize(("share", "phases"), [(0.7, (2, 4)), (1.25, (4, 6)), (0, (1, 1))])
def test_boss_health_multiplies_the_hits_once(hall, share, phases):
    the(Tuning).boss_health = share
    assert Dummy(hall, (3, 5)).fight.phases == phases


def test_a_phase_ends_in_a_power_failure_that_calls_off_its_attacks(hall):
    dummy = Dummy(hall, (1, 1))
    spawn_glob(MIDDLE, MIDDLE + 60, 0, 1)
    spawn_danger(MIDDLE, MIDDLE, Danger(20))
    start_move(dummy.boss, "fan")
    dummy.hit()
    hall.step(70)
    assert len(hall.events(PowerFailed)) == dummy.fight.phase == 1
    assert not every(Glob) + every(Danger)
    assert the(Hull).points == 3


def test_a_ship_that_is_on_it_as_a_phase_begins_has_a_second_to_leave(hall):
    dummy = Dummy(hall, wait=False)
    teleport(ship(), *place_of(dummy.armour))
    assert step_until(hall, lambda: the(Hull).points < 3) >= dummy.fight.entrance_ticks + 60


@pytest.mark.parametrize("safe", [True, False])
def test_nothing_hurts_while_it_dies_unless_it_says_so(hall, safe):
    dummy = Dummy(hall, (1,))
    dummy.fight.safe_death = safe
    dummy.hit()
    hurt_ship()
    assert (dummy.fight.state, the(Hull).points) == ("dying", 2 + safe)


def test_it_dies_after_its_last_phase_and_takes_its_parts_along(hall):
    Dummy(hall, (1,)).hit()
    hall.step(15)
    assert not every(BossFight) + every(PartOf)
    assert the(Progress).bosses_destroyed == 1
