"""A run's record, its stages, and what it changes in the process."""

import subprocess
import sys

import msgspec
import pytest

from components import LEFT, Gained, Level, RunStarted, Spawned
from game.start import Start
from tests.systems.helpers import clear_stage

CHANGES = """
import gc, pkgutil, sys
import click, esper, msgspec, numpy, pytest, watchfiles

def state():
    return esper.delete_entity, esper._get_components, \\
        list(sys.meta_path), gc.get_threshold(), "warpbrood_mods" in sys.modules

before = state()
import game.cli, game.interface.shell, game.testing
from game.simulation.run import Run
from game.start import Start
print(state() == before)
first, second = Run(Start("a")), Run(Start("b"))
first.close()
print(state() == before)
second.close()
print(state() == before)
"""


def test_importing_changes_nothing_in_the_process_and_the_last_run_undoes_what_runs_change():
    done = subprocess.run([sys.executable, "-c", CHANGES], capture_output=True, text=True)
    assert done.stdout.split() == ["True", "False", "True"], done.stderr


def test_a_stages_last_tick_keeps_its_events_but_the_next_frame_does_not_draw_them(start_run):
    trial = start_run(mode="raid", edition=1)
    clear_stage(trial)
    trial.step(choice=0)
    gains = [event.new for event in trial.run.events if isinstance(event, Gained)]
    assert gains == [True, False]
    trial.run.pass_events_to_frame()
    kinds = list(map(type, trial.run.frame.events))
    assert kinds[:2] == [Gained, RunStarted] and set(kinds[2:]) == {Spawned}


@pytest.mark.parametrize("mode", ["classic", "raid"])
def test_a_level_saved_whole_flies_as_the_generated_one_did(start_run, mode):
    def flown(**fields):
        trial = start_run(mode=mode, **fields)
        for _ in range(8):
            trial.step(20, turn=LEFT)
        return trial.run.level, trial.result()

    level, result = flown()
    saved = msgspec.json.decode(msgspec.json.encode(Start("test", level=level)), type=Start).level
    assert flown(level=saved) == (level, result)
    assert flown(level=saved, seed="another")[0] == level


@pytest.mark.parametrize(
    "rows", [["###", "#.", "###"], ["###", "#x#", "###"], [], ["#" * 2000] * 3]
)
def test_a_level_that_is_no_rectangle_of_rock_and_air_is_refused(rows):
    with pytest.raises(msgspec.ValidationError, match="a level"):
        msgspec.convert({"rows": rows, "spawn": [12, 12]}, Level)
