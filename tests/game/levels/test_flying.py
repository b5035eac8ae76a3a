"""A level on the real rules."""

from contextlib import closing

import esper
import pytest

from components import Cave, Creature, Door, EggPod, Hull, Input, Position, Ship
from components.terrain import Brittle, Current, Gate, Mirror, Portal, Rail
from game.input.script import Script
from game.levels.file import parse, read_level
from game.levels.medals import medal_for
from game.modes.trial import WORLDS, trial_start
from game.mods.mod import mod_at
from game.simulation.lines import fly_line
from game.simulation.run import Run
from systems import ship_position, the
from tests.game.levels.maps import EXAMPLE, FIXTURES, design

SHIPPED = [path for _, folder, _ in WORLDS for path in sorted(folder.glob("*.toml"))]


@pytest.fixture
def begin(request):
    def begin(level, *mods):
        run = Run(trial_start(level), mods)
        request.addfinalizer(run.close)
        return run

    return begin


def all_of(kind):
    return [(part, at.x, at.y) for _, (part, at) in sorted(esper.get_components(kind, Position))]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_the_line_of_every_level_clears_it_with_its_last_turn(path):
    level = read_level(path)
    flown = fly_line(level)
    assert flown.cleared and flown.turns == len(level.line)


def test_things_stand_at_their_cells_centres_and_the_first_row_is_the_top(begin):
    begin(parse(EXAMPLE))
    assert (ship_position().x, ship_position().y, the(Ship).speed) == (28, 20, 48)
    assert all_of(EggPod)[0][1:] == (84, 52)
    assert (the(Cave).width, the(Cave).height) == (16, 9)


def test_outside_the_map_is_rock_and_the_ship_faces_as_it_is_told():
    flown = fly_line(design("o.. ... .@. ... ... ... ...", facing=6))
    assert (flown.killed_by, flown.ticks) == ("rock", 42)


@pytest.mark.parametrize(
    ("turns", "line", "medal"),
    [(3, 4, "author"), (4, 4, "author"), (5, 4, "gold"), (7, 4, "silver"), (8, 4, "bronze")],
)
def test_medals_follow_from_the_line(turns, line, medal):
    assert medal_for(turns, line) == medal
    assert medal_for(turns, 0) == "bronze"


def test_cells_join_into_pieces(begin):
    begin(design(r"@.--/.%% o../..%. p66.>>>% .!.~>o>. .!.p>>>."))
    assert [(one.heading, x, y) for one, x, y in all_of(Mirror)] == [(0, 24, 36), (1, 32, 32)]
    assert [(one.heading, one.half_length) for one, *_ in all_of(Rail)] == [(0, 8)]
    assert [(one.shut, one.half_length) for one, *_ in all_of(Gate)] == [(True, 8), (False, 4)]
    assert [(one.half_width, one.half_height) for one, *_ in all_of(Current)] == [(12, 12)]
    assert [(one.x, one.y) for one, *_ in all_of(Portal)] == [(28, 4), (4, 20)]
    assert [len(one.cells) for one, *_ in all_of(Brittle)] == [3, 1]


def test_one_shot_at_a_generator_opens_its_own_doors_alone(begin):
    run = begin(design("....g.d+$ ......d+. ......d+o ......... @........", "0L"))
    rock = sum(the(Cave).solid)
    for tick in range(12):
        run.step(Input(tick == 0))
    assert [door.circuit for _, door in esper.get_component(Door)] == [1]
    assert (rock, sum(the(Cave).solid)) == (6, 3)


def test_setting_up_only_what_a_level_needs_changes_nothing(begin, write_mod):
    """With any mod, all of the game's content is set up."""
    level, results = read_level(FIXTURES / "version-1.toml"), []
    for mods in ([], [mod_at(write_mod("def setup(app): pass"))]):
        with closing(Run(trial_start(level), mods)) as run:
            assert len({bug.kind for _, bug in esper.get_component(Creature)}) == 20
            script = Script((tick, 1) for tick in range(0, 400, 9))
            for tick in range(400):
                the(Ship).speed = 0
                the(Hull).points = 9
                run.step(script.take(tick))
                run.pass_events_to_frame()
                if tick % 50 == 0:
                    run.draw(0.1)
                    run.frame.finish()
            results.append(run.result())
    assert results[0] == results[1] and results[0]["ticks"] == 400


def test_a_level_that_fits_the_screen_is_shown_whole_and_a_larger_one_scrolls(begin):
    for width, still in ((40, True), (60, False)):
        run = begin(design(f"o{'.' * (width - 1)} {'.' * 25}@{'.' * (width - 26)} {'.' * width}"))
        lefts = set()
        for _ in range(30):
            run.step(Input())
            run.draw(1 / 60)
            lefts.add(run.frame.left)
        assert (lefts == {0}) is still
