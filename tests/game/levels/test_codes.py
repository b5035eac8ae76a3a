"""A share code holds the whole level, and survives a chat."""

from base64 import b32encode
from random import Random
from textwrap import fill, wrap
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from components import LEFT, RIGHT
from components.level import Design
from game.levels import limits
from game.levels.codes import code_of, design_in
from game.levels.file import parse, read_level, text_of, tidy
from game.levels.legend import LEGEND, SKIES
from game.levels.limits import LevelError
from tests.game.levels.maps import EXAMPLE, FIXTURES

CODE = code_of(parse(EXAMPLE))
COUNTED = "ship", "portals", "door", "start", "crate"
ANYWHERE = [letter for letter, one in LEGEND.items() if one.kind not in COUNTED]


@st.composite
def designs(draw):
    width, height = draw(st.integers(3, 9)), draw(st.integers(3, 6))
    count = width * height - 6
    others = draw(st.lists(st.sampled_from(ANYWHERE), min_size=count, max_size=count))
    cells = "".join(draw(st.permutations([*"@oppgd", *others])))
    turn = st.tuples(st.integers(0, limits.MAX_LINE_TICKS), st.sampled_from((LEFT, RIGHT)))
    return Design(
        rows=tuple(cells[start : start + width] for start in range(0, len(cells), width)),
        name=tidy(draw(st.text(max_size=limits.MAX_NAME))) or "A",
        hint=tidy(draw(st.text(max_size=limits.MAX_HINT))),
        facing=draw(st.integers(0, 7)),
        sky=draw(st.sampled_from(SKIES)),
        line=tuple(sorted(draw(st.lists(turn, min_size=1, max_size=8)))),
    )


@given(designs())
def test_a_level_makes_the_round_trip_as_a_file_and_as_a_code(level):
    assert parse(text_of(level)) == level == design_in(code_of(level))


@pytest.mark.parametrize(
    "pasted",
    [
        f"  \n{CODE}==\r\n",
        fill(CODE, 20, initial_indent="> ", subsequent_indent="> "),
        f"Try this one: ```{CODE}``` it took me 10 tries!",
        "\u200b".join(CODE),
        CODE.upper(),
    ],
    ids=range(5),
)
def test_what_a_chat_does_to_a_code_changes_nothing(pasted):
    assert design_in(pasted) == parse(EXAMPLE)


@given(st.integers(0, len(CODE) - 2), st.text("abc27019é \0", max_size=3), st.integers(0, 200))
def test_a_fuzzed_code_gets_one_clear_line_and_never_another_level(at, inserted, lost):
    try:
        assert design_in(CODE[:at] + inserted + CODE[at + lost :]) == parse(EXAMPLE)
    except LevelError as error:
        assert str(error).isprintable() and "code" in str(error)


@pytest.mark.parametrize("seed", range(6))
def test_noise_with_a_right_checksum_is_refused(seed):
    packed = Random(seed).randbytes(40 * seed + 5)
    body = len(packed).to_bytes(2) + packed
    with pytest.raises(LevelError, match="holds no level"):
        design_in("wb1" + b32encode(body + crc32(body).to_bytes(4)).decode())


def test_a_level_with_no_line_has_no_code():
    with pytest.raises(LevelError, match="no line"):
        code_of(replace(parse(EXAMPLE), line=()))


def test_a_busy_screen_with_a_long_hint_and_line_is_under_500_characters():
    hint = "Bank the first shot off the mirror, ride the rail round, and take the last two at once."
    line = tuple((tick, LEFT) for tick in range(10, 1200, 47))
    busy = replace(read_level(FIXTURES / "version-1.toml"), hint=hint, line=line)
    assert len(code_of(busy)) < 500


def test_so_is_a_screen_of_random_rock_that_is_strewn_with_things():
    cells = Random(1).choices("#.o%/>6!b", [40, 50, 2, 2, 1, 2, 1, 1, 1], k=40 * 23 - 1)
    rows = tuple(wrap("@" + "".join(cells), 40, break_on_hyphens=False))
    assert len(code_of(replace(parse(EXAMPLE), rows=rows))) < 500


def test_a_code_of_version_1_is_still_read():
    code = (FIXTURES / "version-1.txt").read_text("utf-8")
    assert design_in(code) == read_level(FIXTURES / "version-1.toml")
