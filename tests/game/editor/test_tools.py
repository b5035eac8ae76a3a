import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.level import Design
from game.editor import grid
from game.editor.grid import Area
from game.editor.history import History
from game.editor.pieces import transformed
from game.editor.tools import TOOLS, Tools
from game.levels.file import parse, text_of
from game.levels.legend import LEGEND


def tools_on(picture, tool="brush", letter="#", **fields):
    tools = Tools(History(Design(tuple(picture.split()), **fields)))
    tools.choose(letter)
    tools.use(tool)
    return tools


def drag(tools, first, *others, erase=False):
    tools.move_to(first)
    tools.begin(erase)
    for cell in others:
        tools.move_to(cell)
    tools.end()


def picture(tools):
    return " ".join(tools.history.now.rows)


@pytest.mark.parametrize(
    ("tool", "letter", "way", "drawn"),
    [
        ("brush", "#", [(0, 0), (3, 0), (3, 2)], "#### ...# ...#"),
        ("line", "#", [(0, 0), (3, 0), (2, 2)], "#... .#.. ..#."),
        ("box", "%", [(3, 2), (0, 0), (2, 1)], ".... ..%% ..%%"),
        ("line", "-", [(0, 2), (2, 0)], "../. ./.. /..."),
        ("line", "6", [(3, 1), (0, 0)], ".... 4444 ...."),
        ("line", "~", [(0, 0), (0, 2)], ":... :... :..."),
        ("box", "@", [(0, 0), (1, 1)], ".... .@.. ...."),
        ("brush", "o", [(2, 0), (9, -4)], "..oo .... ...."),
    ],
)
def test_a_stroke_draws_its_shape_and_is_one_step(tool, letter, way, drawn):
    tools = tools_on(".... .... ....", tool, letter)
    drag(tools, *way)
    assert picture(tools) == drawn
    tools.undo()
    assert picture(tools) == ".... .... ...."


def test_a_fill_goes_round_corners_but_not_through_diagonal_gaps():
    tools = tools_on(".#.#. .#.#. ...## ###..", "fill", ">")
    drag(tools, (0, 0))
    assert picture(tools) == ">#>#. >#>#. >>>## ###.."


def test_a_wide_brush_is_only_for_rock_and_air_and_erasing_leaves_air():
    tools = tools_on("#### #### ####")
    tools.vary()
    drag(tools, (1, 1), erase=True)
    tools.choose("o")
    drag(tools, (3, 2))
    assert picture(tools) == "..## ..## ###o"


def test_placing_the_ship_moves_it_and_a_third_portal_begins_another_pair():
    tools = tools_on("@... .... ....", letter="@")
    drag(tools, (3, 0))
    tools.choose("p")
    for column in range(3):
        drag(tools, (column, 2))
    assert picture(tools) == "...@ .... ppq."


def test_a_move_leaves_air_is_one_step_and_can_be_given_up():
    tools = tools_on("@o.. ##.. ....", "select")
    drag(tools, (0, 0), (1, 1))
    tools.begin()
    tools.move_to((3, 2))
    assert tools.shown.rows == ("....", "..@o", "..##") and tools.cancel()
    assert tools.shown.rows == ("@o..", "##..", "....")
    drag(tools, (0, 0), (1, 0))
    assert picture(tools) == ".@o. .##. ...." and len(tools.history.past) == 1
    assert tools.selection == Area(1, 0, 2, 2)


def test_a_copy_is_put_down_again_and_again_without_the_ship():
    tools = tools_on("@o.. .... ....", "select")
    drag(tools, (1, 0), (0, 0))
    tools.lift(copy=True)
    drag(tools, (0, 1))
    drag(tools, (2, 2))
    assert picture(tools) == "@o.. .o.. ...o"


@pytest.mark.parametrize(
    ("how", "drawn", "facing"),
    [
        ("mirror", "\\<@. 7]^. ;-!.", 3),
        ("flip", "!-;. v]3. @>\\.", 7),
        ("turn", "=>@. |]v. ;3\\.", 7),
    ],
)
def test_mirroring_and_turning_turn_the_ship_and_each_directed_piece(how, drawn, facing):
    tools = tools_on("@>/. ^[9. !-,.", "select", facing=1)
    drag(tools, (0, 0), (2, 2))
    tools.transform(how)
    assert (picture(tools), tools.history.now.facing) == (drawn, facing)


def test_a_selection_that_a_turn_reshapes_is_taken_in_hand_and_overwrites_nothing():
    tools = tools_on(">>>. o... ....", "select")
    drag(tools, (0, 0), (2, 0))
    tools.transform("turn")
    assert tools.held.part.rows == ("v", "v", "v") and not tools.history.past


def test_every_letter_comes_back_after_two_mirrorings_or_four_turns():
    design = Design(("".join(LEGEND),), facing=3)
    for ways in (["mirror"] * 2, ["flip"] * 2, ["turn"] * 4, ["mirror", "flip", "turn", "turn"]):
        changed = design
        for how in ways:
            changed = transformed(changed, how)
        assert changed == design


def test_resizing_adds_rock_away_from_the_anchor():
    assert grid.resized(("@o", ".."), Area(0, 0, 3, 3), (2, 0)) == ("#@o", "#..", "###")
    assert grid.resized(("...", ".@.", "..."), Area(0, 0, 1, 1), (1, 1)) == ("@",)


CELLS = st.tuples(st.integers(-1, 6), st.integers(-1, 5))
ACTIONS = st.one_of(
    st.tuples(st.just("move_to"), CELLS),
    st.tuples(st.sampled_from(["begin", "begin", "lift"]), st.booleans()),
    st.tuples(st.just("use"), st.sampled_from([*TOOLS, "select"])),
    st.tuples(st.just("choose"), st.sampled_from(list(LEGEND))),
    st.tuples(st.just("transform"), st.sampled_from(["mirror", "flip", "turn"])),
    st.tuples(st.sampled_from(["end", "end", "cancel", "vary", "undo", "redo"])),
)


@given(st.lists(ACTIONS, min_size=20, max_size=60))
def test_whatever_is_done_the_level_can_be_saved_and_undo_leads_back_to_the_first(actions):
    tools = tools_on("###### #@..o# #.>/.# #....# ######", "select")
    history, first = tools.history, tools.history.now
    for name, *arguments in actions:
        getattr(tools, name)(*arguments)
        assert grid.whole(tools.shown.rows) == Area(0, 0, 6, 5)
        assert "".join(tools.shown.rows).count("@") <= 1
    last, steps = history.now, len(history.past)
    assert parse(text_of(last)) == last
    for _ in range(steps):
        history.undo()
    assert history.now == first
    for _ in range(steps):
        history.redo()
    assert history.now == last
