"""The Raid's ladder: each alert's rule, and how a rung is named."""

import json

import esper
import pytest

from components import BossFight, Elite, Heat, Hull, PowerFailed, Ship, Tuning, Turned, ticks
from game.modes.rows import RungError
from game.simulation.run import Run
from game.start import Start
from systems import emit, spawn_bug, stats, the
from systems.raid.ladder import ALERTS
from systems.raid.shelling import Shell
from tests.game.cli.conftest import command  # noqa: F401
from tests.systems.helpers import doom, every, place_of, ship, step_until

OWN_RUNGS = """
    from components import Alert, Boost, Turned
    heard = []
    def setup(app):
        app.add_alert(Alert(7, "calm", "Nothing happens."))
        app.add_alert(Alert(13, "lead", "", [Boost("ship_speed", 2)], {Turned: heard.append}))
"""


def kill_a_beetle(trial):
    x, y = place_of(ship())
    doom(spawn_bug("beetle", x + 30, y))
    trial.step()


def test_each_rung_changes_its_own_numbers_and_keeps_those_below(start_run):
    assert [alert.rung for alert in ALERTS] == list(range(1, 13))
    start_run(mode="raid")
    below = the(Tuning)
    for alert in ALERTS:
        start_run(mode="raid", stage=3, alert=alert.rung)
        now = the(Tuning)
        changed = {name for name in Tuning.__slots__ if getattr(now, name) != getattr(below, name)}
        assert changed == {boost.number for boost in alert.boosts} and (changed or alert.on)
        below = now


@pytest.mark.parametrize(("alert", "shells"), [(6, 0), (7, 1), (12, 1)])
def test_from_alert_7_a_shell_falls_where_a_big_bug_died(start_run, alert, shells):
    kill_a_beetle(start_run(mode="raid", alert=alert))
    assert len(every(Shell)) == shells


@pytest.mark.parametrize(("alert", "left"), [(4, 20), (5, 28)])
def test_weak_brakes_leave_more_speed(start_run, alert, left):
    start_run(mode="raid", alert=alert)
    the(Ship).speed += 40
    emit(PowerFailed())
    assert the(Ship).speed - stats().ship_speed == pytest.approx(left)


@pytest.mark.parametrize(("alert", "heats"), [(7, False), (8, True)])
def test_running_hot_heats_below_top_speed(start_run, alert, heats):
    trial = start_run(mode="raid", alert=alert)
    the(Ship).speed = stats().top_speed - 10
    trial.step()
    trial.step(turn=1)
    assert (the(Heat).level > 0) == heats


def test_roaming_elites_come_to_a_chamber_that_names_none(start_run):
    trial = start_run(mode="raid", alert=1, practice=True)
    the(Hull).safe_ticks, the(Ship).speed, the(Tuning).stray_elites = 10_000, 0, 1
    assert step_until(trial, lambda: esper.get_component(Elite), ticks(10))


def test_at_alert_12_a_bosss_death_mends_one_hit(start_run):
    trial = start_run(mode="raid", stage=3, alert=12)
    the(Hull).points, the(Hull).safe_ticks = 1, 10_000
    doom(*every(BossFight))
    step_until(trial, lambda: trial.run.stop)
    assert the(Hull).points == 2 < stats().hull


def test_a_mod_replaces_a_rung_and_adds_another(start_run, write_mod):
    mod = write_mod(OWN_RUNGS)
    trial = start_run(mod, mode="raid", alert=12)
    speed = the(Ship).speed
    kill_a_beetle(trial)
    trial.step(turn=1)
    assert not every(Shell) and not trial.module().heard
    trial = start_run(mod, mode="raid", alert=13)
    assert the(Ship).speed == 2 * speed
    trial.step(turn=1)
    assert trial.module().heard == trial.events(Turned)


@pytest.mark.parametrize(
    "start",
    [
        {"alert": 13},
        {"alert": 1, "edition": 1},
        {"alert": 2, "difficulty": "easy"},
        {"alert": 2, "difficulty": "hard"},
    ],
)
def test_a_record_cannot_name_a_rung_that_is_not_there(start):
    with pytest.raises(RungError):
        Run(Start("test", "raid", **start))


def test_hard_is_alert_6(command):  # noqa: F811
    same = "sim", "--seed", "moss", "--ticks", 30, "--json"
    hard = command(*same, "--mode", "raid", "--difficulty", "hard").stdout
    assert hard == command(*same, "--alert", 6).stdout
    assert (json.loads(hard)["alert"], json.loads(hard)["difficulty"]) == (6, "hard")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--alert 3 --difficulty hard", "hard is alert 6, not alert 3"),
        ("--alert 0 --difficulty easy", "easy is below alert 0"),
        ("--alert 3 --mode classic", "--alert is for the Raid"),
        ("--alert 13", "the ladder ends at 12"),
    ],
)
def test_options_that_clash_get_one_line(command, options, words):  # noqa: F811
    done = command("sim", *options.split())
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr
