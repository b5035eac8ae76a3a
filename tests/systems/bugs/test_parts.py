"""Any set of the game's parts makes a bug that works, or is refused as it is added."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from components import (
    LEFT,
    Arming,
    Armour,
    Attack,
    Boss,
    BossPhase,
    Bug,
    Burrow,
    Catalogue,
    Chase,
    Crawl,
    Creature,
    Glob,
    Hull,
    Mine,
    Ship,
    Velocity,
    WeakPoint,
)
from game.mods.rows.checks import check_bug
from game.pilot import SKILLS, Pilot
from systems import add_rock, spawn_bug, the, wound
from systems.bugs.moves import MOVES
from tests.systems.helpers import ARENA, MIDDLE, doom, every

moves = st.lists(st.sampled_from([move.name for move in MOVES]), max_size=3).map(tuple)
speeds = st.sampled_from([0, 30, 200])
phases = st.builds(BossPhase, st.integers(0, 3), st.integers(0, 2), moves, st.just(0.1))
PARTS = (
    st.builds(Arming),
    st.builds(Armour, speeds, st.sampled_from([0, 0.3])),
    st.builds(Attack, moves, st.just(0.1)),
    st.builds(Boss, st.lists(phases, max_size=2).map(tuple), st.just("eye"), speeds, st.booleans()),
    st.builds(Burrow, st.sampled_from([0, 7])),
    st.builds(Chase, speeds, st.sampled_from([0, 60])),
    st.builds(Crawl, speeds),
    st.builds(Creature, st.just("other")),
    st.builds(Glob),
    st.builds(Mine, st.sampled_from([0, 30])),
    st.builds(Velocity, speeds),
)
sets_of_parts = st.tuples(*(st.none() | part for part in PARTS))


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(sets_of_parts, st.booleans(), st.integers(0, 200))
@example([Mine(30), Attack(("charge",), every=0.1)], False, 200)
def test_a_set_of_parts_works_or_is_refused(start_run, parts, asleep, wounded_at):
    bug = Bug("trial", "mine", [part for part in parts if part], health=2)
    try:
        check_bug(bug)
    except ValueError as error:
        assert "at least one" in str(error) or "cannot be a Glob" in str(error)
        return
    trial = start_run(ARENA)
    the(Catalogue).bugs[bug.name] = bug
    the(Ship).speed, the(Hull).points = 0, 99
    add_rock(MIDDLE - 40, MIDDLE, 16)
    spawned = [spawn_bug(bug.name, MIDDLE + 50, MIDDLE + y, asleep=asleep) for y in (0, 30)]
    pilot = Pilot(SKILLS["casual"], "test")
    for tick in range(0, 420, 30):
        if tick <= wounded_at < tick + 30:
            wound(spawned[0])
        for point in every(WeakPoint) if tick in (150, 330) else ():
            doom(point)
        trial.draw()
        if tick == 90:
            pilot.take()
        trial.step(30, turn=LEFT)
    assert trial.run.progress.ticks == 420
    trial.run.close()


@pytest.mark.parametrize("part", [Ship(0, 0), Hull(), Chase])
def test_what_is_no_part_of_a_bug_is_refused(part):
    with pytest.raises(TypeError, match="part"):
        check_bug(Bug("trial", "mine", [part]))
