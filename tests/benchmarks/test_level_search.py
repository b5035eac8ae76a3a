"""The search behind the campaign's check."""

import pytest

from benchmarks.levels.check import line_without, shortest, terrains_of, trimmed
from benchmarks.levels.judging import blind_winners, clears, passes
from components.level import Design
from game.input.script import parse_turns

OPEN = """
.............o....
..................
..................
..................
..................
.@................
..................
"""
BANKED = """
o........\\........
..................
######............
..................
..................
..................
.@................
..................
"""
GATED = """
.....!............
.....!.......o....
.....!............
.....!............
.....!............
.@...!............
.....!............
"""


def level(drawing, line):
    return Design(tuple(drawing.split()), line=tuple(parse_turns(line)))


def test_it_finds_a_planted_shortcut_with_and_without_the_authors_line():
    wasteful = level(OPEN, "20L,30R,80L")
    assert passes(wasteful, wasteful.line)
    for line in shortest(wasteful, 3), trimmed(wasteful):
        assert len(line) == 1 and clears(wasteful, line)


def test_it_finds_nothing_shorter_than_the_shortest():
    assert shortest(level(BANKED, ""), 1) is None


def test_a_line_whose_presses_are_all_at_the_edge_of_their_windows_does_not_pass():
    design = level(OPEN.replace("....o....", "o.......o"), "")
    first = next(t for t in range(99) if clears(design, parse_turns(f"{t}L,{t + 9}R,119L")))
    early = f"{first}L,{first + 9}R"
    last = next(t for t in range(140, 0, -1) if clears(design, parse_turns(f"{early},{t}L")))
    assert not passes(design, parse_turns(f"{early},{last}L"))
    assert passes(design, parse_turns(f"{first + 8}L,{first + 17}R,{last - 8}L"))


@pytest.mark.parametrize(
    ("drawing", "line", "terrain", "needed"),
    [
        (BANKED, "50L,92L", "mirrors", True),
        (OPEN.replace(".@.", "|@."), "70L", "mirrors", False),
        (GATED, "15L,45R", "gates", True),
    ],
)
def test_it_tells_whether_terrain_is_needed(drawing, line, terrain, needed):
    design = level(drawing, line)
    assert terrains_of(design) == [terrain]
    assert (line_without(design, terrain) is None) == needed


def test_a_blind_pilot_that_clears_a_level_is_named():
    assert blind_winners(level(OPEN.replace(".@....", ".@...o"), "")) == ["mash"]
