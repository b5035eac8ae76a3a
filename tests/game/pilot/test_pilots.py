from itertools import pairwise

import pytest

from components import LEFT, RIGHT, Turned, ticks
from game.pilot import SEEING, SKILLS, Pilot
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


def test_hold_turns_just_as_a_held_key_does(start_run):
    flown = turns_of(start_run(practice=True), "hold", 2)
    held = start_run(practice=True)
    driver = TickDriver(held.run)
    driver.controls.press("A", "left", 0.0)
    pressed = [(tick, driver.controls.take(tick / ticks(1)).turn) for tick in range(ticks(2))]
    assert flown == [(tick, side) for tick, side in pressed if side]
    assert len(flown) > 2


def test_mash_alternates(start_run):
    sides = [side for _, side in turns_of(start_run(practice=True), "mash", 1)]
    assert sides[:6] == [LEFT, RIGHT] * 3


@pytest.mark.parametrize("pilot", SEEING)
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
