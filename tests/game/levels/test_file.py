"""A level's file comes from a stranger, and from any editor."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.levels import limits
from game.levels.building import build
from game.levels.file import parse, read_level, text_of, write_level
from game.levels.legend import LEGEND
from game.levels.limits import LevelError
from game.levels.packs import Pack, free_path
from game.storage.files import WriteError
from tests.game.levels.maps import EXAMPLE, FIXTURES, file_of

ROOM = ["#####", "#@.o#", "#####"]


def shouting(text):
    """All but the name and the hint."""
    return re.sub(r"(?m)^(name|hint)|^(?!name|hint).*", lambda match: match[0].upper(), text)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n    "),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("'''", '"""').rstrip(),
        lambda text: f"```toml\n{text}```".replace(" ", "\u00a0"),
        shouting,
    ],
)
def test_how_a_file_was_saved_changes_nothing(tmp_path, saved):
    (path := tmp_path / "level.toml").write_bytes(saved(EXAMPLE).encode())
    assert read_level(path) == parse(EXAMPLE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (file_of(["#####", "#@5o#", "#####"]), "row 2, column 3 of the map: '5' is not in"),
        (file_of(["#####", "#@ o#", "#####"]), "row 2, column 3 .* air is '.'"),
        (file_of(["####", "#@.o#", "#####"]), "row 1, column 5 .* has 4 cells"),
        (file_of(["#####", "#@.o#", "###@#"]), "row 3, column 4 .* second ship"),
        (file_of(["#####", "#@po#", "#####"]), "row 2, column 3 .* two ends"),
        (file_of(["#####", "#@do#", "#####"]), "row 2, column 3 .* needs a generator"),
        (file_of(["#####", "#..o#", "#####"]), "no ship"),
        (file_of(["#####", "#@..#", "#####"]), "no pod"),
        (file_of(["@o"]), "3 to 128"),
        (file_of([]), "empty"),
        (file_of(["@o" + "." * 127] * 3), "row 1, column 129"),
        (file_of(["@o.", *["..."] * 128]), "row 129, column 1"),
        (file_of(["@" + "o" * 99, *["o" * 100] * 2]), "row 3, column 2 .* 200 pods"),
        (file_of(["@o" + "." * 29, *["m" * 31] * 2]), "60 bugs"),
        (file_of(["@o" + "." * 98, *["-|" * 50, "|-" * 50] * 3]), "400 pieces"),
        (file_of(["@o" + "." * 23, *["%" * 25] * 2]), "may span 24"),
        (file_of(ROOM, ' facing = "eats"'), "line 2, column 2: facing: .* 'east'"),
        (file_of(ROOM, 'sky = "../../settings"'), "line 2, column 1: sky: there is no"),
        (file_of(ROOM, 'line = "30X"'), "line 2, column 1: line: '30X'"),
        (file_of(ROOM, 'line = "999999L"'), "18000 ticks"),
        (file_of(ROOM, "name = 3"), "name: it must be text"),
        (file_of(ROOM, f'name = "{"x" * 61}"'), "60 letters"),
        (file_of(ROOM, 'hnit = ""'), "did you mean 'hint'"),
        (file_of(ROOM, 'MAP = ""'), "given twice"),
        (file_of(ROOM, "name = what"), r"line 2, column 8"),
        (file_of(ROOM, "new = 1").replace("= 1", "= 2"), "update Warpbrood"),
        (file_of(ROOM).replace("= 1", "= true"), "whole number"),
        (file_of(ROOM, "a = " + "[" * 20_000), "not TOML"),
        (file_of(ROOM, "a" + '."\\"".a' * 8000 + " = 1"), "too large"),
        ("", "no version"),
    ],
    ids=lambda value: str(len(value)),
)
def test_a_mistake_is_named_with_its_place(text, words):
    with pytest.raises(LevelError, match=words):
        build(parse(text))


def test_a_file_is_not_read_past_the_limit(tmp_path):
    (path := tmp_path / "large.toml").write_text(EXAMPLE + "#" * limits.MAX_BYTES)
    with pytest.raises(LevelError, match="65,536 bytes"):
        read_level(path)


@given(st.text(max_size=3), st.integers(0, len(EXAMPLE)), st.integers(0, 4))
def test_a_damaged_file_is_a_level_or_one_clear_line(inserted, at, lost):
    try:
        assert build(parse(EXAMPLE[:at] + inserted + EXAMPLE[at + lost :])).pods
    except LevelError as error:
        assert str(error).isprintable()


def test_a_name_stays_text_and_names_no_path(home):
    level = parse(file_of(ROOM, r'name = "../..\\con\u001b[2J\n{0}"'))
    assert level.name == r"../..\con [2J {0}"
    for name in (level.name, "", "con", "/etc/passwd", "名前"):
        write_level(path := free_path(name), level)
        assert path.parent == home / "levels" and read_level(path) == level
    assert len(list(home.rglob("*.toml"))) == 5


def test_writing_a_level_never_replaces_another_kind_of_file(tmp_path):
    (path := tmp_path / "settings.toml").write_text("music = 3")
    with pytest.raises(WriteError, match="not a level"):
        write_level(path, parse(EXAMPLE))


def test_a_pack_is_in_the_order_of_its_numbers_and_outlives_a_bad_file(tmp_path):
    for name in ("10 last.toml", "9 first.TOML", "notes.txt", "._9 first.toml"):
        (tmp_path / name).write_text(EXAMPLE)
    (tmp_path / "bad.toml").write_text("version = 1")
    levels = Pack("pack", tmp_path).levels(problems := [])
    assert [path.stem for path in levels] == ["9 first", "10 last"]
    assert len(problems) == 1 and "bad.toml: it has no map" in problems[0]


def test_version_1_is_still_read_and_has_every_letter():
    level = read_level(FIXTURES / "version-1.toml")
    arena = read_level(FIXTURES / "version-1-arena.toml")
    assert set("".join(level.rows + arena.rows)) == set(LEGEND)
    assert text_of(level) == (FIXTURES / "version-1.toml").read_text("utf-8")
