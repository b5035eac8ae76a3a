"""A broken mod is reported once and dropped, and the game and the other mods go on."""

import json
from functools import cache

import esper
import pytest

from components import LEFT, Bullet, EggPod, Input, Score, Ship
from game.interface.shell import Shell
from game.mods.failure import GameError
from game.simulation.run import Run
from game.start import Start
from game.storage.report import Reporter
from systems import Movement, ship_position, the

SYSTEM = """\
class Bad(esper.Processor):
    def process(self, dt):
        {}
def setup(app):
    app.add_system(Bad, {})
"""
IDLE = "class A(esper.Processor):\n    def process(self, dt): pass\nclass B(A): pass\n"


def system(line, where="before=Movement"):
    return SYSTEM.format(line, where)


def setup(*lines):
    return IDLE + "def setup(app):\n" + "".join(f"    {line}\n" for line in lines)


AT_LOAD = {
    "a syntax error": ("def setup(app)\n    pass", 2, "SyntaxError"),
    "a missing import": ("import no_such_thing", 2, "No module named 'no_such_thing'"),
    "a mod that it did not name": ("import warpbrood_mods.dig", 2, 'NEEDS = ["dig"]'),
    "no setup": ("x = 1", 1, "no function setup(app)"),
    "setup without app": ("def setup(): pass", 2, "def setup(app)"),
    "async setup": ("async def setup(app): pass", 2, "plain function"),
    "sys.exit on import": ("sys.exit(0)", 2, "sys.exit()"),
    "sys.exit in setup": (setup("sys.exit(3)"), 6, "sys.exit()"),
    "endless recursion": (setup("setup(app)"), 6, "RecursionError"),
    "an error after changes": (
        setup("app.tune(ship_speed=9); app.remove_system(Movement)",
              "esper.create_entity(Position(9, 9), Velocity(1, 1)); 1 / 0"),
        7,
        "ZeroDivisionError",
    ),
    "a system that cannot be built": (
        setup("A.__init__ = lambda self: 1 / 0", "app.add_system(A)"), 6, "ZeroDivisionError"
    ),
    "a cycle of its own": (
        setup("app.add_system(A, before=B)", "app.add_system(B, before=A)"), 7, "circle"
    ),
    "a cycle through the game": (
        setup("app.add_system(A, before=Movement, after=Collision)"), 6, "circle"
    ),
    "an unknown system": (setup("app.add_system(A, after='Movment')"), 6, "mean 'Movement'?"),
    "a class never added": (setup("app.add_system(A, after=B)"), 6, "no system B"),
    "removing an unknown system": (setup("app.remove_system(A)"), 6, "no system A"),
    "a tick after a frame": (setup("app.add_system(A, after=Render)"), 6, 'phase="frame"'),
    "esper's own schedule": (setup("esper.add_processor(A())"), 5, "app.add_system(A)"),
    "a thing made of NaN": (
        setup("esper.create_entity(Position(float('nan'), 0), Hitbox())"), 1, "not finite"
    ),
    "a number out of range": (setup("app.tune(pods=-1)"), 6, "pods"),
    "a broken cave generator": (setup("app.set_cave(lambda rng, w, h: [[1]])"), 1, "whole grids"),
    "a missing image": (setup("app.add_sprite('a', 'gone.png')"), 6, "gone.png"),
    "a missing mod": ("NEEDS = ['absent']\ndef setup(app): pass", 1, "needs the mod absent"),
}  # fmt: skip


@cache
def unmodded_checksum():
    run = Run(Start("test"))
    for tick in range(30):
        run.step(Input(LEFT if tick % 9 == 0 else 0))
    checksum = run.result()["checksum"]
    run.close()
    return checksum


@pytest.mark.parametrize(("source", "line", "cause"), AT_LOAD.values(), ids=AT_LOAD)
def test_a_mod_that_fails_to_load_leaves_no_trace(mod, good, fly, source, line, cause):
    expected, path = unmodded_checksum(), mod(source)
    run = fly(path, good)
    for tick in range(30):
        run.step(Input(LEFT if tick % 9 == 0 else 0))

    [failure] = run.loaded.failures
    assert (failure.mod, failure.file, failure.line) == ("trial", str(path), line)
    assert cause in failure.cause
    the(Score).points -= 30
    assert run.result()["checksum"] == expected


NAN, INF = "float('nan')", "float('inf')"
IN_FLIGHT = {
    "an error": (system("1 / 0"), 4, "ZeroDivisionError"),
    "sys.exit": (system("sys.exit()"), 4, "sys.exit()"),
    "endless recursion": (system("self.process(dt)"), 4, "RecursionError"),
    "no dt": (system("pass").replace(", dt", ""), 3, "positional argument"),
    "a NaN position": (system(f"ship_position().x = {NAN}"), 3, "not finite"),
    "an infinite position": (system(f"ship_position().y = -{INF}", "after=Collision"), 3, "finite"),
    "a position that is text": (system("ship_position().y = 'up'"), 3, "not finite"),
    "an infinite velocity": (system(f"the(Velocity).x = {INF}"), 3, "not finite"),
    "a NaN drift": (system(f"the(Drift).x = {NAN}"), 3, "not finite"),
    "a NaN speed": (system(f"the(Ship).speed = {NAN}"), 3, "not finite"),
    "half a heading": (system("the(Ship).heading = 0.5"), 3, "whole number"),
    "a NaN bullet": (system(f"spawn_bullet({NAN}, 9, 9, 9)"), 3, "not finite"),
    "a NaN pod": (system(f"spawn_pod(9, {NAN})"), 3, "not finite"),
    "a colour by name": (system("esper.create_entity(Sprite('pod', tint='red'))"), 4, "colour"),
    "a NaN hitbox": (system(f"Hitbox({NAN})"), 4, "radius"),
    "a score at no place": (system("add_score(1, ship_position())"), 4, "TypeError"),
    "a listener": (setup("app.on(Turned, lambda event: 1 / 0)"), 6, "ZeroDivisionError"),
    "a listener at the start": (setup("app.on(RunStarted, lambda _: 1 / 0)"), 6, "ZeroDivision"),
    "a NaN shot": (setup(f"app.on(Firing, lambda e: setattr(e, 'vx', {NAN}))"), 6, "not finite"),
    "a listener's NaN": (setup(f"app.on(Turned, lambda _: spawn_pod({NAN}, 1))"), 6, "not finite"),
    "an event that sets itself off": (setup("app.on(Turned, lambda e: emit(e))"), 6, "Recursion"),
}
BYSTANDER = """
    def depth(count):
        return count and depth(count - 1)

    def setup(app):
        app.on(Turned, lambda event: depth(30))
"""


@pytest.mark.parametrize(("source", "line", "cause"), IN_FLIGHT.values(), ids=IN_FLIGHT)
def test_a_mod_that_fails_in_flight_is_dropped_alone(mod, good, fly, source, line, cause):
    run = fly(mod(BYSTANDER, "early"), mod(source), good, mod(BYSTANDER, "late"))
    start = ship_position().x
    for tick in range(20):
        run.step(Input(LEFT if tick in (0, 10) else 0))

    [failure] = run.loaded.failures
    assert (failure.mod, failure.line) == ("trial", line)
    assert cause in failure.cause
    assert [member.mod.name for member in run.loaded.working[1:]] == ["early", "good", "late"]
    assert (run.outcome, the(Score).points) == ("running", 20)
    assert 2 < abs(ship_position().x - start) < 20


def test_what_it_replaced_or_removed_comes_back_and_what_it_did_stays(mod, fly):
    source = """
        class Still(esper.Processor):
            def process(self, dt):
                add_score(7)
                assert the(Progress).ticks < 3

        def setup(app):
            app.replace_system(Movement, Still)
            app.remove_system(Spawning)
            app.on(Turned, lambda event: add_score(1000))
    """
    run = fly(mod(source))
    start = ship_position().x
    for _ in range(3):
        run.step(Input())
    assert ship_position().x == start
    run.step(Input(LEFT))
    assert ship_position().x > start
    assert len(esper.get_component(Bullet)) == 1
    assert the(Score).points == 21


def test_the_second_mod_to_replace_a_system_is_the_one_dropped(mod, good, fly):
    source = setup("app.replace_system(Movement, A)")
    run = fly(mod(source, "first"), mod(source, "second"), good, ticks=5)
    [failure] = run.loaded.failures
    assert (failure.mod, failure.line) == ("second", 6)
    assert "Movement is already replaced by first" in failure.cause
    assert the(Score).points == 5
    assert Movement not in [slot.system for slot in run.loaded.slots]


def test_a_failure_while_drawing_switches_off_only_the_drawing(mod, good, fly):
    source = system("1 / 0", "phase='frame'") + (
        "    app.remove_system(Hud)\n    app.on(Turned, lambda event: add_score(100))\n"
    )
    run = fly(mod(source), good, ticks=3, draw=True)
    run.step(Input(LEFT))
    assert [failure.line for failure in run.loaded.failures] == [4]
    drawn = [slot.system.__name__ for slot in run.loaded.slots]
    assert "Hud" in drawn and "Bad" not in drawn
    assert the(Score).points == 104


def test_a_mod_that_needs_a_dropped_one_is_dropped_too(mod, fly):
    needy = mod("NEEDS = ['trial']\ndef setup(app): pass", "needy")
    run = fly(needy, mod(setup("app.remove_system('Nothing')")))
    assert [failure.mod for failure in run.loaded.failures] == ["trial", "needy"]


DELETIONS = "despawn({})", "esper.delete_entity({})", "esper.delete_entity({}, immediate=True)"


@pytest.mark.parametrize("first", DELETIONS)
def test_deleting_an_entity_twice_is_harmless(mod, fly, first):
    source = f"""
        class Reaper(esper.Processor):
            def __init__(self):
                self.gone = []

            def process(self, dt):
                for delete in {", ".join(f"(lambda e: {one.format('e')})" for one in DELETIONS)}:
                    self.gone.append(min(e for e, _ in esper.get_component(EggPod) if e not in self.gone))
                    {first.format("self.gone[-1]")}
                    for entity in self.gone:
                        delete(entity)

        def setup(app):
            app.add_system(Reaper, before=Collision)
    """  # noqa: E501
    run = fly(mod(source))
    pods = len(esper.get_component(EggPod))
    for _ in range(3):
        run.step(Input())
    assert not run.loaded.failures
    assert len(esper.get_component(EggPod)) == pods - 9


@pytest.mark.parametrize("deletion", DELETIONS)
def test_deleting_the_ship_loses_the_run(mod, fly, deletion):
    run = fly(mod(system(deletion.format("esper.get_component(Ship)[0][0]"))), ticks=3, draw=True)
    assert not run.loaded.failures
    assert run.result()["outcome"] == "crashed"


def test_a_heading_past_the_table_goes_round(mod, fly):
    run = fly(mod(system("the(Ship).heading += 3")), ticks=4)
    assert not run.loaded.failures
    assert the(Ship).heading == 4


def test_sim_finishes_the_run_lists_the_failure_and_exits_1(mod, good, cli, home):
    path = mod("print('hello')\n" + system("1 / 0"))
    result = cli("sim", "--json", "--seed", "a", "--ticks", 40, "--mod", path, "--mod", good)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ticks"], report["score"]) == (1, 40, 40)
    error = "ZeroDivisionError: division by zero"
    assert report["mod_errors"] == [{"mod": "trial", "file": str(path), "line": 5, "error": error}]
    assert result.stderr.count(f"mod trial failed at {path}:5: {error}") == 1
    assert "hello" in result.stderr and "Traceback" not in result.stderr
    assert (home / "log.txt").read_text().count("1 / 0") == 1


def test_the_screen_shows_a_failure_once(mod, fly, capsys):
    shell = Shell(fly(mod(system("1 / 0"))).mods, Reporter())
    for _ in range(2):
        shell.play(Start("test"))
        for _ in range(3):
            shell.show(1 / 60)
    shell.session.run.close()
    assert list(shell.reporter.notices) == [
        "Mod trial failed at trial.py:4: ZeroDivisionError: division by zero"
    ]
    assert capsys.readouterr().err.count("ZeroDivisionError") == 1


def test_an_error_of_the_games_ends_a_modded_run_and_names_the_mods(good, fly, monkeypatch):
    monkeypatch.setattr(Movement, "process", lambda self, dt: 1 / 0)
    with pytest.raises(GameError, match=r"ZeroDivisionError.*Active mods: good"):
        fly(good, ticks=1)
    with pytest.raises(ZeroDivisionError):
        fly(ticks=1)


def test_a_mod_cannot_swallow_an_error_of_the_games(mod, fly, monkeypatch):
    monkeypatch.setattr("systems.combat.scoring.score_clear", lambda event: 1 / 0)
    source = system("try: end_run('won')\n        except Exception: pass")
    with pytest.raises(GameError):
        fly(mod(source), ticks=1)
