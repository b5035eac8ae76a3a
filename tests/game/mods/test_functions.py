"""A plain function is a system."""

import pytest

from components import DT, Score
from game.simulation.profile import take_timings
from systems import gain, the

COUNT = """
    def count():
        the(Score).points += 1

    def setup(app):
        app.add_system(count)
"""


def names(run, phase="tick"):
    return [slot.system.__name__ for slot in run.loaded.schedule[phase]]


@pytest.mark.parametrize(
    ("system", "seen"),
    [
        ("lambda: note(0)", 0),
        ("lambda dt: note(dt)", DT),
        ("lambda _: note(_)", DT),
        ("lambda dt=5: note(dt)", DT),
        ("lambda n=5: note(n)", 5),
        ("partial(note, 5)", 5),
        ("partial(note, value=5)", 5),
        ("partial(lambda a, dt: note(a * dt), 2)", 2 * DT),
        ("wraps(note)(lambda *given: note(*given))", DT),
        ("SEEN.append", DT),
    ],
)
def test_it_gets_dt_only_if_it_asks(start_run, mod, system, seen):
    source = f"""
        from functools import partial, wraps
        SEEN = []
        def note(value): SEEN.append(value)
        def setup(app): app.add_system({system})
    """
    trial = start_run(mod(source))
    trial.step()
    assert [seen] == trial.module().SEEN


def test_it_replaces_anchors_and_is_profiled_under_its_name(fly, mod):
    source = """
        def first(): pass
        def second(): pass
        def glide(dt): pass
        def setup(app):
            app.add_system(second, after=first)
            app.add_system(first, after=glide)
            app.replace_system(Movement, glide)
    """
    later = mod("def setup(app): app.add_system(lambda: 0, before='trial.second')", "z")
    run = fly(mod(source), later, ticks=1)
    assert names(run)[names(run).index("glide") :][:4] == ["glide", "first", "<lambda>", "second"]
    assert ("trial", "glide") in [(row.owner, row.system) for row in take_timings(run)]


def test_two_closures_of_one_name_are_two_systems(fly, mod):
    source = """
        def step(times, plus):
            def change(): the(Score).points = the(Score).points * times + plus
            return change
        def setup(app):
            add, triple = step(1, 2), step(3, 0)
            app.add_system(step(1, 0), before=Steering)
            app.add_system(triple)
            app.add_system(add, before=triple, after=Upkeep)
    """
    fly(mod(source), ticks=1)
    assert the(Score).points == 6


def test_it_waits_for_what_it_needs(fly, mod):
    fly(mod(COUNT.replace("(count)", "(count, needs=Bullet)")), ticks=3)
    assert the(Score).points == 0


def test_an_upgrades_functions_run_while_it_is_held(start_run, mod):
    source = """
        def pay(): the(Score).points += 1
        def show(dt): the(Score).points += 100
        def setup(app):
            app.add_upgrade(Upgrade("pay", "Pays.", "up_arc", systems=[pay], looks=[show]))
    """
    trial = start_run(mod(source))
    trial.step()
    gain("pay")
    trial.step()
    trial.draw()
    assert the(Score).points == 101


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("+= 1", "+= 1 / 0", 3, "ZeroDivisionError"),
        ("the(Score).points += 1", "ship_position().x = float('nan')", 2, "nan"),
        ("count():", "count(event):", 6, "takes dt or nothing, and count takes (event)"),
        ("count():", "count(dt, more):", 6, "takes dt or nothing"),
        ("def count", "async def count", 6, "plain function"),
        ("(count)", "(print())", 6, "no brackets"),
        ("(count)", "(count); app.add_system(count)", 6, "count is added twice"),
        ("(count)", "(count, after=setup)", 6, "there is no system setup"),
        ("(count)", "(count, needs=Score())", 6, "component's class"),
    ],
)
def test_a_mistake_is_told_on_its_line(fly, mod, old, new, line, cause):
    [failure] = fly(mod(COUNT.replace(old, new)), ticks=1).failures
    assert failure.line == line
    assert cause in failure.cause


def test_a_save_reloads_it(watching, mod):
    desk = watching(mod(COUNT))
    assert desk.frames(2) == 2
    desk.save(COUNT.replace("+= 1", "+= 10"))
    assert desk.frames(1) == 12
