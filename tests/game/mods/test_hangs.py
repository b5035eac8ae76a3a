"""A mod that hangs is named and dropped. The limits are lowered, and no test reads a clock."""

import signal
import subprocess
import sys
from contextlib import closing

import esper
import pytest

from components import DT, LEFT, Bullet, Input, Score
from game.replay.playback import verify
from game.replay.recorder import Recorder
from game.simulation.faults import hang, watchdog
from game.simulation.faults.watchdog import WATCHDOG, Watchdog
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from systems import spawn_bug, the
from tests.game.interface.driver import Driver, launch

SYSTEM = "import re, time, threading\ndef stuck():\n    {}\ndef setup(app): app.add_system(stuck)"
SPIN = "def spin(*_):\n    while True: pass\n"
"""Its loop is line 3 of a mod."""


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Call it with a limit's name to lower that one too."""
    WATCHDOG.stop()  # Another test may have left a run open.
    monkeypatch.setattr(watchdog, "PERIOD", 0.004)
    monkeypatch.setattr(watchdog, "LIMIT", 0.06)
    monkeypatch.setattr(watchdog, "LONG_LIMIT", 600)
    monkeypatch.setattr(watchdog, "GRACE", 600)
    yield lambda name: monkeypatch.setattr(watchdog, name, 0.06)
    WATCHDOG.stop()


def system(body):
    """Its body begins at line 4."""
    return SYSTEM.format(body.replace("\n", "\n    "))


def hung(run):
    [failure] = run.failures
    assert "it hung" in failure.cause
    return failure.mod, failure.line


LOOPS = {
    "a plain loop": "while True: pass",
    "a loop that catches errors": "while True:\n try: time.sleep(9)\n except Exception: pass",
    "loops that catch everything": (
        "while True:\n try:\n  while True:\n   try:\n    while True:\n"
        "     try: the(Score); the(Ship)\n     except: pass\n   except: pass\n except: pass"
    ),
    "a loop that continues from finally": "while True:\n try: pass\n finally: continue",
    "a long sleep": "time.sleep(1e6)",
    "a wait that never ends": "threading.Event().wait()",
}


@pytest.mark.parametrize("body", LOOPS.values(), ids=LOOPS)
def test_a_system_that_hangs_is_dropped_and_the_run_goes_on(mod, good, fly, body):
    tracer = sys.gettrace()
    run = fly(mod(system(body)), good, ticks=5)
    name, line = hung(run)
    assert name == "trial" and 4 <= line <= 4 + body.count("\n")
    assert the(Score).points == 5
    assert sys.gettrace() is tracer


def test_it_needs_none_of_the_signals_that_windows_lacks(mod, fly, monkeypatch):
    for name in ("SIGALRM", "SIGVTALRM", "SIGPROF", "alarm", "setitimer", "pthread_kill"):
        monkeypatch.delattr(signal, name)
    monkeypatch.setattr(watchdog, "WAKE", signal.SIGINT)
    run = fly(mod(system("while True: pass")), ticks=2)
    assert hung(run) == ("trial", 4)
    run.close()


def test_a_runaway_regular_expression_is_stopped(mod, fly, quick):
    quick("GRACE")
    assert hung(fly(mod(system("re.match('(a+)+$', 'a' * 99 + 'b')")), ticks=2)) == ("trial", 4)


CALLERS = {
    "a listener": ("app.on(RunStarted, spin)", {}),
    "a frame system": ("app.add_system(spin, phase='frame')", {}),
    "an upgrade's listener": (
        "app.add_upgrade(Upgrade('x', 'X.', 'pod', {Ticked: spin}))\n"
        "    app.on(RunStarted, lambda _: gain('x'))",
        {},
    ),
    "a trait": (
        "app.add_trait(Trait('x', 'X.', 'X.', spin))\n"
        "    app.on(RunStarted, lambda _: the(Catalogue).traits['x'].give(1))",
        {},
    ),
    "a job": (
        "app.add_job(Job('x', 'X.', spin))\n"
        "    app.add_sector(Sector('x', 'X.', lambda _, w, h: [[0] * w] * h, job='x'))",
        {"mode": "raid", "stage_name": "x", "alone": True},
    ),
    "a terrain": (
        "from msgspec.structs import replace; from components.level import Feature\n"
        "    two = (Feature('x', (99, 99)),) * 2\n"
        "    app.add_terrain(Terrain('x', 'X.', spin, lambda _, it: replace(it, features=two)))\n"
        "    app.add_sector(Sector('x', 'X.', lambda _, w, h: [[0] * w] * h, terrain='x'))",
        {"mode": "raid", "stage_name": "x", "alone": True},
    ),
}


@pytest.mark.parametrize(("line", "start"), CALLERS.values(), ids=CALLERS)
def test_a_hang_is_found_however_the_mod_was_called(mod, fly, line, start):
    run = fly(mod(f"{SPIN}def setup(app):\n    {line}"), ticks=3, draw=True, **start)
    assert hung(run) == ("trial", 3)
    assert run.progress.ticks == 3


@pytest.mark.parametrize("body", ["while True: pass", "1 / 0"])
def test_a_move_that_fails_is_the_mods_failure_and_is_not_made_again(mod, fly, body):
    source = f"""
        def make(event, move, aim):
            add_score(1)
            {body}
        def setup(app):
            app.tune(ship_speed=1)
            app.add_move(Move("x", make))
            app.add_bug(Bug("x", "pod", [Attack(("x",), every=0.1)]))
    """
    run = fly(mod(source))
    spawn_bug("x", 512, 540)
    for _ in range(240):
        run.step(Input())
    assert [(failure.mod, failure.line) for failure in run.failures] == [("trial", 4)]
    assert the(Score).points == 1


def test_a_pilot_that_hangs_is_given_up_and_its_mods_rules_stay(mod, fly):
    run = fly(mod(f"{SPIN}def setup(app): app.add_pilot('idler', lambda: spin(), 'Idles.')"))
    driver = TickDriver(run, "idler")
    for _ in range(3):
        driver.tick()
    assert hung(run) == ("trial", 3)
    assert len(run.loaded.working) == 2
    with closing(Run(Start("test"), run.mods)) as again:
        TickDriver(again, "idler").tick()
        assert len(again.loaded.working) == 2 and not again.failures


def test_a_patch_of_every_row_hangs_only_once(mod, fly, quick, capsys):
    quick("LONG_LIMIT")
    patch = "app.patch_bug('*', health=lambda _: print('called') or spin())"
    assert hung(fly(mod(f"{SPIN}def setup(app): {patch}; {patch}"))) == ("trial", 3)
    assert capsys.readouterr().out.count("called") == 1


def test_a_screen_that_hangs_is_closed(mod, fly):
    source = f"{SPIN}def setup(app): app.add_screen('stall', lambda screen: spin())"
    with closing(launch(fly(mod(source)).mods)) as shell:
        game = Driver(shell)
        game.scores.remember("offered training", "yes")
        shell.title()
        game.choose("STALL")
        game.frame()
        assert game.at == "Title" and "trial.py:3: it hung" in " ".join(shell.reporter.notices)


AT_LOAD = {
    "its import": "spin()",
    "its setup": "setup = spin",
    "its cave": "def setup(app): app.set_cave(spin)",
    "a cave that yields for ever": (
        "def setup(app): app.set_cave(grids)\n"
        "def grids(*_):\n    while True: yield time.sleep(0.001)"
    ),
}


@pytest.mark.parametrize("source", AT_LOAD.values(), ids=AT_LOAD)
def test_one_that_hangs_as_it_loads_is_left_out_and_is_not_run_again(mod, fly, quick, source):
    quick("LONG_LIMIT")
    tracer = sys.gettrace()
    run = fly(mod(f"{SPIN}import time\n{source}"), ticks=2)
    assert hung(run) in (("trial", 3), ("trial", 7))
    assert len(run.loaded.members) == 1 and sys.gettrace() is tracer

    watchdog.LONG_LIMIT = 600
    again = Run(Start("test"), run.mods)
    assert hung(again) == hung(run)
    again.close()


def test_a_cave_that_yields_too_fast_to_be_timed_is_refused(mod, fly):
    source = "import itertools\ndef setup(app): app.set_cave(lambda *_: itertools.repeat([[0]]))"
    assert "does not end" in fly(mod(source)).failures[0].cause


def test_after_a_hang_in_drawing_a_later_run_keeps_the_mods_rules(mod, fly):
    source = f"""{SPIN}def setup(app):
    app.add_system(spin, phase='frame'); app.on(RunStarted, lambda _: add_score(7))"""
    again = Run(Start("test"), fly(mod(source), ticks=1, draw=True).mods)
    again.draw(DT)
    assert (the(Score).points, again.failures) == (7, [])
    again.close()


def test_the_games_function_that_the_loop_calls_is_left_to_finish(mod, fly, monkeypatch):
    begun, ended = [], []

    def slow(points):
        begun.append(sum(range(20_000)))
        ended.append(sum(range(20_000)))

    slow = type(slow)(slow.__code__, {"__name__": "systems.slow"}, closure=slow.__closure__)
    monkeypatch.setattr("systems.add_score", slow)
    assert hung(fly(mod(system("while True: add_score(1)")), ticks=1)) == ("trial", 4)
    assert len(begun) == len(ended) > 0


def test_a_function_of_the_games_that_a_mod_keeps_busy_is_the_mods_fault(
    mod, fly, quick, monkeypatch
):
    quick("GRACE")
    ours = {"__name__": "systems.endless"}
    exec("def endless(event):\n    while True: pass", ours)
    monkeypatch.setattr("systems.combat.scoring.score_clear", ours["endless"])
    assert hung(fly(mod(system("end_run('won')")), ticks=2)) == ("trial", 4)


@pytest.mark.parametrize("guilty", ["caller", "listener"])
def test_of_two_mods_on_the_stack_the_one_that_loops_is_blamed(mod, fly, guilty):
    loops = {name: "while True: " if name == guilty else "" for name in ("caller", "listener")}
    caller = mod(system(loops["caller"] + "emit(PowerFailed())"), "caller")
    source = f"def hear(_):\n    {loops['listener']}pass\ndef setup(app): app.on(PowerFailed, hear)"
    assert hung(fly(caller, mod(source, "listener"), ticks=2))[0] == guilty


def test_events_that_multiply_each_other_are_stopped(mod, fly):
    source = """
        class Ping:
            def __init__(self, left): self.left = left
        def hear(ping):
            if ping.left: emit(Ping(ping.left - 1)); emit(Ping(ping.left - 1))
        def setup(app):
            app.on(Ping, hear)
            app.on(RunStarted, lambda _: emit(Ping(40)))
    """
    assert hung(fly(mod(source), ticks=2))[0] == "trial"


def test_what_a_loop_has_spawned_does_not_bury_the_game(mod, fly, monkeypatch):
    monkeypatch.setattr(hang, "FLOOD", 300)
    monkeypatch.setattr(hang, "KEPT", 200)
    watchdog.LIMIT = 0.2
    body = "for _ in range(301): emit(Fired(0, spawn_bullet(512, 512, 0, 0)))\ntime.sleep(1e6)"
    run = fly(mod(system(body)), ticks=1)
    assert 0 < len(esper.get_component(Bullet)) < 200
    assert len(run.events) < 210


def test_a_replay_ends_before_the_tick_that_hung_and_verifies(mod, fly):
    run = fly(mod(system("while the(Progress).ticks == 5: add_score(1)")))
    recorder = Recorder(run)
    for _ in range(9):
        recorder.step(Input(LEFT))
    replay = recorder.replay()
    assert (replay.result.ticks, replay.cut) == (4, "the mod trial failed")
    verify(replay, run.mods)


def test_a_saved_raid_goes_on_from_its_stages_start_without_the_mod_that_hung(mod, fly):
    mods = fly(mod(system("while the(Progress).ticks == 5: pass"))).mods
    with closing(launch(mods)) as shell:
        shell.play(Start("test", "raid"))
        Driver(shell).wait(0.3)
        shell.title()
        [raid] = shell.player.raids.saved()
        run = shell.session.continue_raid(raid).run
        assert (run.progress.ticks, len(run.loaded.members)) == (0, 1)


def test_a_save_that_hangs_under_watch_gives_way_to_the_last_good_version(mod, watching):
    desk = watching(mod(system("add_score(1)")))
    desk.frames(2)
    desk.save(system("while True: pass"))
    before = desk.frames(2)
    assert "it hung" in desk.notices and desk.frames(3) == before + 3


PROBE = "def setup(app): app.add_system(lambda: probe())"


@pytest.fixture
def inside_a_call(mod, fly, monkeypatch):
    """Runs `probe(look)` within one call into a mod. `look(seconds)` is a watchdog's one look."""

    def run(probe):
        monkeypatch.setattr(watchdog, "LIMIT", 5.0)
        monkeypatch.setattr(Watchdog, "_start", lambda self: None)
        run = fly(mod(PROBE))
        found = []
        vars(sys.modules["warpbrood_mods.trial"])["probe"] = lambda: found.append(
            probe(lambda seconds: bool(WATCHDOG.look(sys._getframe(), seconds)))
        )
        run.step(Input())
        run.step(Input())
        return found

    return run


def test_each_call_has_its_own_five_seconds(inside_a_call):
    assert inside_a_call(lambda look: [look(9), look(4.9)]) == [[False, False]] * 2


def test_the_seconds_of_one_call_add_up(inside_a_call):
    assert inside_a_call(lambda look: [look(0), look(3), look(2)])[0] == [False, False, True]


@pytest.mark.parametrize("module", ["pdb", "_pydevd_bundle.pydevd_frame"])
def test_time_in_a_debugger_does_not_count(inside_a_call, module):
    def probe(look):
        return [look(0), eval("look(999)", {"__name__": module, "look": look}), look(1)]

    assert inside_a_call(probe)[0] == [False, False, False]


def test_time_asleep_or_stopped_does_not_count():
    assert watchdog.counted(passed=3600, worked=0) < 1
    assert watchdog.counted(passed=3, worked=3) == 3


THREADS = """
import signal, sys, threading
from game import start_run
from game.simulation.faults.watchdog import WAKE
from game.storage.report import Process
Process.is_ours = True
for mods in ([], sys.argv[1:]):
    with start_run(*mods):
        print(threading.active_count())
print(threading.active_count(), signal.getsignal(WAKE) == signal.SIG_DFL)
"""


def test_only_a_run_with_mods_has_a_thread_and_it_leaves_nothing(good, home):
    printed = subprocess.check_output([sys.executable, "-c", THREADS, good], text=True)
    assert printed.split() == ["1", "2", "1", "True"]
    assert not list(home.glob("*"))


NATIVE = {
    "holding the lock": "import itertools; sum(itertools.repeat(0))",
    "without the lock": "import hashlib; hashlib.pbkdf2_hmac('sha512', b'', b'', 2**31 - 1)",
}
HURRIED = """
from game.simulation.faults import watchdog
watchdog.PERIOD = watchdog.LIMIT = watchdog.GRACE = 0.05
from game.cli import main
main()
"""


@pytest.mark.parametrize("body", NATIVE.values(), ids=NATIVE)
def test_one_that_is_stuck_in_native_code_is_named_in_the_log(mod, home, body):
    path, log = mod(system(body)), home / "log.txt"
    with subprocess.Popen([sys.executable, "-c", HURRIED, "sim", "--mod", path]) as game:
        try:
            places = f"{path}:4", f'{path}", line 4'
            while not (log.exists() and any(place in log.read_text() for place in places)):
                with pytest.raises(subprocess.TimeoutExpired):
                    game.wait(0.05)
        finally:
            game.kill()
