from contextlib import closing

import pytest
from msgspec.structs import replace

from components import HEADINGS, Cave
from components.party import Round
from game.editor.document import new_arena, new_level
from game.editor.grid import swapped
from game.editor.pieces import transformed
from game.levels.arenas import ARENAS, own_arenas, stock_arenas
from game.levels.building import build
from game.levels.codes import code_of, design_in
from game.levels.file import read_level, write_level
from game.levels.limits import LevelError
from game.levels.packs import free_path
from game.modes.party import arena_for
from game.simulation.run import Run
from game.start import Party, ShipStart, Start
from systems import the
from systems.physics.contact import sweep
from tests.game.levels.maps import FIXTURES

TWO = (ShipStart(),) * 2


def test_there_are_twelve_and_they_use_the_six_terrains():
    problems = []
    levels = list(map(build, ARENAS.levels(problems).values()))
    assert len(stock_arenas()) == 12 and not problems
    assert len({feature.terrain for level in levels for feature in level.features}) == 6
    assert all(
        level.design.hint and level.crates and level.circuits[0].generators for level in levels
    )


@pytest.mark.parametrize("name", stock_arenas())
def test_it_is_the_same_upside_down_and_each_start_has_over_a_second_of_room(name):
    design = stock_arenas()[name]
    assert transformed(transformed(design, "mirror"), "flip").rows == design.rows
    with closing(Run(Start("", "dogfight", level=build(design), ships=TWO))) as run:
        for place, heading in run.level.starts:
            assert sweep(the(Cave), *place, *(60 * part for part in HEADINGS[heading]), 3) is None


@pytest.mark.parametrize("name", ["Hourglass", "Riptide", "Pinball"])
def test_two_ships_that_never_turn_draw(name):
    with closing(Run(Start("", "dogfight", ships=TWO, party=Party(arenas=(name,))))) as run:
        while not run.match.rounds:
            run.step()
        assert run.match.rounds[0].winner is None


def test_starts_go_clockwise_and_mirror_the_facing():
    starts = build(replace(new_arena(), facing=7)).starts
    assert starts == (((60, 124), 7), ((252, 124), 5), ((252, 60), 3), ((60, 60), 1))


def test_a_match_has_every_arena_before_any_comes_again():
    def names(party):
        starts = (
            Start("a", "dogfight", ships=TWO, party=replace(party, rounds=(Round(1, 1),) * n))
            for n in range(12)
        )
        return {arena_for(start).design.name for start in starts}

    assert names(Party()) == stock_arenas().keys()
    assert names(Party(arenas=("Clover", "Riptide"))) == {"Clover", "Riptide"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ships": TWO[:1]}, "two to four ships"),
        ({"level": build(new_level())}, "needs an arena"),
        ({"party": Party(arenas=("Clower",))}, "Clover"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(fields, cause):
    with pytest.raises(ValueError, match=cause):
        Run(Start("", "dogfight", **{"ships": TWO} | fields))


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (swapped(new_arena().rows, "g", "0"), "4 starts, and this one has 5"),
        (swapped(new_arena().rows, "g", "@"), "has no ship"),
        (tuple(row + "##" for row in new_arena().rows), "fits one screen"),
        (swapped(new_level().rows, "o", "_"), "only an arena has crates"),
    ],
)
def test_a_mistake_in_an_arena_is_named(rows, cause):
    with pytest.raises(LevelError, match=cause):
        build(replace(new_arena(), rows=rows))


def test_an_arena_has_a_code_with_no_line():
    design, code = read_level(FIXTURES / "version-1-arena.toml"), FIXTURES / "version-1-arena.txt"
    assert design_in(code_of(design)) == design == design_in(code.read_text())


def test_the_players_arenas_are_found_among_their_levels():
    for design in (new_level(), new_arena()):
        (path := free_path(design.name)).parent.mkdir(parents=True, exist_ok=True)
        write_level(path, design)
    assert own_arenas() == [new_arena()]
