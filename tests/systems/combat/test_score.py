import pytest

from components import LEFT, EggPod, Progress, RunEnded, Score, Scored, Tuning, ticks
from game.modes import today
from systems import spawn_pod, the
from tests.systems.helpers import ARENA, MIDDLE, doom, every, kill_a_pod


def clear(trial, turns, par=100):
    the(Progress).turns, the(Progress).par = turns, par
    doom(*every(EggPod))
    trial.step()


def test_pod_is_worth_100_times_a_multiplier_that_each_quick_kill_raises_up_to_8(parked):
    for _ in range(10):
        kill_a_pod(parked)
    points = [event.points for event in parked.events(Scored)]
    assert points == [100, 200, 300, 400, 500, 600, 700, 800, 800, 800]
    assert the(Score).points == sum(points)


@pytest.mark.parametrize(("apart", "multiplier"), [(ticks(3), 2), (ticks(3) + 1, 1)])
def test_only_a_kill_within_3_s_of_the_last_raises_the_multiplier(parked, apart, multiplier):
    kill_a_pod(parked)
    parked.step(apart - 1)
    kill_a_pod(parked)
    assert the(Score).multiplier == multiplier


def test_multiplier_falls_back_when_its_timer_runs_out(parked):
    kill_a_pod(parked)
    kill_a_pod(parked)
    parked.step(ticks(3) + 1)
    assert the(Score) == Score(300, multiplier=1, chain_ticks=0)


def test_miss_never_breaks_the_chain(parked):
    kill_a_pod(parked)
    parked.step(ticks(1), turn=LEFT)
    kill_a_pod(parked)
    assert the(Score).multiplier == 2


def test_what_can_come_without_end_scores_nothing_and_feeds_no_chain(parked):
    kill_a_pod(parked, worth=0)
    assert the(Score) == Score(0, multiplier=1, chain_ticks=0)


def test_destroying_all_the_pods_wins(parked):
    kill_a_pod(parked)
    assert parked.run.outcome == "running"
    doom(*every(EggPod))
    parked.step(30)
    assert parked.events(RunEnded) == [RunEnded("won")]


def test_winner_cannot_crash_afterwards(arena):
    clear(arena, turns=0)
    arena.step(ticks(6))
    assert arena.run.outcome == "won"


@pytest.mark.parametrize(("turns", "spare"), [(93, 7), (100, 0), (140, 0)])
def test_clear_pays_for_each_turn_under_par(parked, turns, spare):
    clear(parked, turns)
    assert the(Score).points == 100 + spare * the(Tuning).under_par_points


@pytest.mark.parametrize(
    ("turns", "medal"), [(50, "gold"), (99, "silver"), (100, "silver"), (101, "bronze")]
)
def test_clear_earns_bronze_silver_or_gold(parked, turns, medal):
    clear(parked, turns)
    assert the(Progress).medal == medal


def test_crash_earns_no_medal_and_no_bonus(arena):
    spawn_pod(MIDDLE + 10, MIDDLE)
    arena.step(10)
    assert (arena.run.outcome, the(Progress).medal, the(Score).points) == ("crashed", None, 0)


def test_par_grows_with_the_tour_of_the_pods(start_run, write_mod):
    def par(cells):
        size = write_mod(f"def setup(app): app.tune(pods=24, cave_width={cells})")
        return start_run(ARENA, size).run.progress.par

    assert par(64) < par(128) < par(256)


def test_daily_is_classic_on_the_seed_of_the_date(start_run):
    classic = start_run(seed=today()).run
    daily = start_run(seed=classic.start.seed, mode="daily").run
    assert (daily.growth[-1] == classic.growth[-1]).all()
    assert daily.level == classic.level
