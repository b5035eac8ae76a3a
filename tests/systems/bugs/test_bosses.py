"""Each phase of each boss."""

import esper
import pytest

from components import (
    LEFT,
    RIGHT,
    Arming,
    Attack,
    Attacked,
    Creature,
    Dash,
    Deflected,
    EggPod,
    Explosion,
    Glob,
    Hull,
    Knot,
    PhaseEnded,
    PowerFailed,
    Progress,
    WeakPoint,
    ticks,
)
from systems import despawn, hurt_ship, spawn_bug, teleport, the
from systems.bugs.kinds import queen, warden, wyrm
from tests.systems.helpers import MIDDLE, doom, every, health, moves, place_of, shoot, step_until

STAGES = {"warden": 2, "wyrm": 5, "queen": 7}
BOSSES = {"warden": warden, "wyrm": wyrm, "queen": queen}
PHASES = [(name, number) for name, boss in BOSSES.items() for number in range(len(boss.PHASES))]
TRACES = {"spit": Glob, "fan": Glob, "ring": Glob, "charge": Dash, "web": Knot, "lay": EggPod}


def end_phase(trial):
    step_until(trial, lambda: every(WeakPoint))
    for point in every(WeakPoint):
        doom(point)
    trial.step(2)


@pytest.mark.parametrize(("name", "number"), PHASES)
def test_a_phase_makes_its_moves_in_turn_and_ends_in_a_power_failure(hall, name, number):
    phase = BOSSES[name].PHASES[number]
    the(Hull).safe_ticks = 100_000
    boss = spawn_bug(name, MIDDLE + 90, MIDDLE)
    for _ in range(number):
        end_phase(hall)
    step_until(hall, lambda: every(WeakPoint))
    assert [health(point) for point in every(WeakPoint)] == [phase.health] * phase.weak_points

    for move in phase.moves:
        kind, made = TRACES.get(move, Creature), len(hall.events(Attacked))
        before = set(every(kind))
        while len(hall.events(Attacked)) == made:
            teleport(boss, MIDDLE + 90, MIDDLE)
            hall.step()
        assert moves(hall)[made] == move
        assert set(every(kind)) - before
        for other in {*every(Creature), *every(EggPod)} - {boss}:
            despawn(other)
        step_until(hall, lambda: not every(Dash))

    end_phase(hall)
    assert len(hall.events(PowerFailed)) == number + 1
    assert hall.events(PhaseEnded)[-1].last == (number == len(BOSSES[name].PHASES) - 1)
    assert not every(Glob)


def test_only_weak_points_can_be_hurt(hall):
    boss = spawn_bug("warden", MIDDLE + 120, MIDDLE)
    shoot(boss)
    hall.step(6)
    assert health(boss) == len(hall.events(Deflected)) == 1
    step_until(hall, lambda: every(WeakPoint) and not every(Arming))
    eye = max(every(WeakPoint), key=lambda point: place_of(point)[1])
    whole = health(eye)
    shoot(eye, 0, -1)
    hall.step(6)
    assert health(eye) == whole - 1


def test_the_wyrms_tail_follows_its_head(hall):
    head = spawn_bug("wyrm", MIDDLE + 230, MIDDLE + 100)
    hall.step(ticks(4))
    across = [place_of(part)[0] for part in (head, *sorted(every(WeakPoint)))]
    assert across == sorted(across)


def test_a_boss_dies_after_its_last_phase_and_the_ship_is_safe_meanwhile(hall):
    boss = spawn_bug("warden", MIDDLE + 120, MIDDLE)
    the(Hull).safe_ticks = 10_000
    for _ in warden.PHASES[1:]:
        end_phase(hall)
    step_until(hall, lambda: every(WeakPoint))
    the(Hull).safe_ticks = 0
    end_phase(hall)
    while esper.entity_exists(boss):
        hurt_ship(boss)
        hall.step()
    assert (the(Progress).bosses_destroyed, the(Hull).points) == (1, 3)


@pytest.mark.parametrize("name", STAGES)
@pytest.mark.parametrize("sides", [(LEFT,), (LEFT, RIGHT)], ids=["holding", "alternating"])
def test_mindless_turning_beats_no_boss(start_run, name, sides):
    trial = start_run(mode="raid", edition=1, stage=STAGES[name])
    for side in sides * 1000:
        trial.step(10, turn=side)
        if trial.run.outcome != "running":
            break
    assert (trial.run.outcome, the(Progress).bosses_destroyed) == ("crashed", 0)


def test_weak_points_circle_their_boss_and_are_harmless_to_touch(hall):
    boss = spawn_bug("warden", MIDDLE + 120, MIDDLE)
    step_until(hall, lambda: every(WeakPoint) and not every(Arming))
    eye = min(every(WeakPoint))

    def offset():
        return complex(*place_of(eye)) - complex(*place_of(boss))

    before = offset()
    hall.step(30)
    assert abs(offset() - before) > 4
    hurt_ship(eye)
    assert the(Hull).points == 3


def test_a_boss_makes_no_move_between_phases_and_explodes_as_it_dies(hall):
    boss = spawn_bug("warden", MIDDLE + 120, MIDDLE)
    the(Hull).safe_ticks = 10_000
    for _ in warden.PHASES:
        end_phase(hall)
        assert not esper.has_component(boss, Attack)
    hall.step(40)
    assert every(Explosion)
    step_until(hall, lambda: not esper.entity_exists(boss))
    assert max(blast.radius for _, blast in esper.get_component(Explosion)) > 20


def test_weak_points_go_with_a_boss_that_is_destroyed(hall):
    boss = spawn_bug("warden", MIDDLE + 120, MIDDLE)
    step_until(hall, lambda: every(WeakPoint))
    doom(boss)
    hall.step()
    assert not every(WeakPoint)
