from itertools import pairwise

import pytest

from components import Turned, ticks
from game.pilot import SKILLS, Pilot, Skill
from game.simulation.tick_driver import TickDriver


def turns_of(trial, pilot, seconds):
    """Fly to the end or for a time, and give the turns as a script."""
    driver, progress, turns = TickDriver(trial.run, pilot), trial.run.progress, []
    while trial.run.outcome == "running" and (tick := progress.ticks) < ticks(seconds):
        driver.tick()
        turns += [(tick, event.side) for event in trial.run.events if isinstance(event, Turned)]
    return turns


def test_expert_wins_caves(start_run):
    wins = 0
    for number in range(4):
        trial = start_run(seed=f"pilot {number}")
        turns_of(trial, "expert", 240)
        wins += trial.run.outcome == "won"
        if wins == 2:
            break
    assert wins == 2


def test_pilots_differ_only_in_decision_rate_and_timing_error():
    assert {"expert": Skill(0.15, 0.02), "casual": Skill(0.25, 0.06)} == SKILLS


@pytest.mark.parametrize("pilot", SKILLS)
def test_turns_of_a_pilot_give_the_same_run_when_a_script_presses_them(start_run, pilot):
    flown = start_run()
    turns = turns_of(flown, pilot, 12)
    result = flown.result()
    assert result["pods_destroyed"]
    interval = ticks(SKILLS[pilot].interval)
    assert all(a // interval < b // interval for (a, _), (b, _) in pairwise(turns))

    scripted = start_run()
    driver = TickDriver(scripted.run, turns=turns)
    for _ in range(result["ticks"]):
        driver.tick()
    assert scripted.result() == result


def test_thinking_leaves_the_world_and_its_generator_alone(start_run):
    trial = start_run()
    before = trial.result()
    Pilot(SKILLS["expert"], "test").take()
    assert trial.result() == before
