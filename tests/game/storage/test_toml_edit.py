"""A save changes one value and no other, in whatever form the file has."""

import json
import re
import tomllib
from random import Random

import pytest

from game.storage.settings import Reading, Settings

TABLES = [
    *(("sound",), ("keys",), ("keys", "mods"), ("mine",), ("mods",)),
    *(("mods", name) for name in ("dig", "echo", "gravity_wells", "né")),
]
NAMES = ["enabled", "left", "game_speed"]
VALUES = [
    *("true", "0x1F", "1_000", "1e3", "nan", "1979-05-27T07:32:00Z", "07:32:00", "[]"),
    *('"a # b"', "'[sound]'", r'"\"\\"', '"""\n[sound]\nleft = 1 ""\n"""', "'''it's\n# no'''"),
    *('["j", "k"]', '[\n  "j", # inside\n  ["x"],\n]', "[{ a = 1 }]"),
]
NEW_VALUES = [True, False, 35, 0.5, 'a "b" \\ \n\x1b\x7f é # c', ["j", "k"], [], None]


def generated(rng):
    """Tables in any order, as headings, dotted keys or inline tables. Not all of it is valid."""
    spellings = {}

    def key(*names):
        for name in names:
            forms = [name, name.upper(), name.replace("_", "-"), f'"{name}"', f"'{name}'"]
            spellings.setdefault(name, rng.choice(forms if name.isascii() else forms[3:]))
        return rng.choice([".", " . "]).join(spellings[name] for name in names)

    def line(text):
        comment = rng.choice(["", "", f"  # note {rng.random()} = [", "#'"])
        return rng.choice(["", "  ", "\n", "# above\n"]) + text + comment + "\n"

    sections = {(): ""}
    for table in rng.sample(TABLES, rng.randrange(7)):
        names = [] if table == ("mods",) else rng.sample(NAMES, rng.randrange(3))
        pairs = [(name, rng.choice(VALUES)) for name in names]
        cut = rng.randrange(len(table) + 1) if rng.random() < 0.6 else len(table)
        heading, rest = table[:cut], table[cut:]
        sections.setdefault(heading, line(f"[{key(*heading)}]"))
        if rest and rng.random() < 0.5:
            inner = ", ".join(f"{key(*rest[1:], name)} = {value}" for name, value in pairs)
            sections[heading] += line(f"{key(rest[0])} = {{{inner}}}")
        else:
            sections[heading] += "".join(line(f"{key(*rest, n)}={value}") for n, value in pairs)
    text = "".join(sections.values())
    text += rng.choice(["", "[[notes]]\nleft = 1\n[notes.a]\n[[notes]]\nleft = 2\n"])
    return rng.choice([text, text.rstrip("\n")]).replace("\n", rng.choice(["\n", "\r\n"]))


def flat(table, path=()):
    found = {}
    for name, value in table.items():
        inner = (*path, name.lower().replace("-", "_"))
        found |= flat(value, inner) if isinstance(value, dict) else {inner: repr(value)}
    return found


@pytest.mark.parametrize("seed", range(4))
def test_a_save_changes_one_value_and_no_other_and_keeps_every_comment(seed):
    rng, tried = Random(seed), 0
    while tried < 250:
        try:
            expected = flat(tomllib.loads(text := generated(rng)))
        except tomllib.TOMLDecodeError:
            continue
        tried += 1
        old = Reading(text)
        assert not old.problems
        assert flat(old.values) | {("notes",): ""} == expected | {("notes",): ""}, text

        path = (*rng.choice([each for each in TABLES if each != ("mods",)]), rng.choice(NAMES))
        value = rng.choice(NEW_VALUES)
        new = old.changed(path, value).text
        expected = {name: each for name, each in expected.items() if name != path}
        expected |= {} if value is None else {path: repr(value)}
        assert flat(tomllib.loads(new)) == expected, json.dumps([text, new])
        comments = r"# note .*\[|#'|# above|# inside"
        assert sorted(re.findall(comments, new)) == sorted(re.findall(comments, text))
        assert "\r" not in text or not re.search(r"(?<!\r)\n", new)


def test_a_mod_is_added_to_tables_that_are_scattered_and_no_byte_else_changes(home):
    text = "\ufeff[mods.dig]\r\nenabled = true\r\n[sound]\r\n[mods.echo]\r\nenabled = true\r\n"
    home.mkdir()
    (home / "settings.toml").write_bytes(old := text.encode() + b"# caf\xe9\r\n")
    Settings().save("mods", "maze", "enabled", value=True)
    added = b"\r\n[mods.maze]\r\nenabled = true\r\n"
    assert (home / "settings.toml").read_bytes() == old + added
