"""Mods that are not among the examples, written from the docs: what they need must stay."""

from pathlib import Path

import esper

from components import Boss, Position, Progress, Ship
from game.simulation.tick_driver import TickDriver
from systems import teleport, the

IDEAS = Path(__file__).with_name("ideas")


def test_a_mode_with_no_pods_is_flown_by_its_beacons_and_has_the_hud_to_itself(start_run):
    trial, shown = start_run(IDEAS / "race.py", mode="race"), []
    trial.run.frame.hud.text = lambda text, *_, **__: shown.append(text) or 0
    trial.draw()
    assert "GATE 1/6" in shown and not [text for text in shown if "PODS" in text or "PAR" in text]
    driver = TickDriver(trial.run, "expert")
    while the(trial.module().Gate).number == 1 and the(Progress).ticks < 900:
        driver.tick()
    assert the(trial.module().Gate).number == 2


def test_a_hazard_that_is_no_entity_can_end_the_run_under_its_own_name(start_run):
    trial = start_run(IDEAS / "lava.py")
    the(trial.module().Lava).level = 600
    trial.step()
    trial.draw()
    assert (trial.run.outcome, the(Progress).killed_by) == ("crashed", "lava")


def test_a_boss_may_have_a_move_of_its_own_and_an_arena_with_no_sky_table(start_run):
    trial = start_run(IDEAS / "hydra", mode="raid", stage=1, practice=True)
    [(_, (_, boss))] = esper.get_components(Boss, Position)
    [(ship, _)] = esper.get_component(Ship)
    the(Ship).speed, leaps = 0, []
    teleport(ship, boss.x - 70, boss.y)
    for _ in range(420):
        before = boss.x, boss.y
        trial.step()
        leaps.append(abs(boss.x - before[0]) + abs(boss.y - before[1]))
    trial.draw()
    assert max(leaps) > 5
