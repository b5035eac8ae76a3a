"""Mods' stores on the disk, and how changes to one are combined."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.storage import store_file
from game.storage.store_data import merged
from game.storage.stores import Change, Stores

FIXTURE = Path(__file__).parents[2] / "fixtures/store-1.json"
EARN = Change({"coins": 0}, {"coins": 5})


@pytest.fixture
def told():
    return []


@pytest.fixture
def stores(told):
    with closing(Stores(told.append, on_disk=True)) as stores:
        yield stores


@pytest.fixture
def path():
    path = store_file.path_of("shop")
    path.parent.mkdir(parents=True)
    return path


@pytest.mark.parametrize(
    ("saved", "old", "new", "expected"),
    [
        ({"last": 800}, {"last": 500}, {"last": 300}, {"last": 300}),
        (
            {"coins": 70, "b": 1},
            {"coins": 100},
            {"coins": 100, "a": 2},
            {"coins": 70, "b": 1, "a": 2},
        ),
        ({"a": {"x": 1}}, {"a": {}}, {"a": {"y": 1}}, {"a": {"x": 1, "y": 1}}),
        ({"a": "theirs", "b": 1}, {"a": "", "c": 1}, {"a": "ours"}, {"a": "ours", "b": 1}),
        ({"a": True}, {}, {"a": True}, {"a": True}),
    ],
)
def test_a_change_sets_only_the_values_that_it_changed(saved, old, new, expected):
    assert merged(saved, old, new) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_read_however_an_editor_saved_it(stores, path, encoding):
    path.write_text(FIXTURE.read_text(), encoding, newline="\r\n")
    assert stores.read("shop") == {"coins": 42, "levels": {"barrel": 2}}


def test_two_games_that_write_at_once_lose_nothing(stores):
    with closing(Stores(print, on_disk=True)) as other:
        for number in range(10):
            stores.change("shop", Change({}, {f"ours {number}": 1}))
            other.change("shop", Change({}, {f"theirs {number}": 1}))
    assert len(stores.read("shop")) == 20


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1,\n"data": {"coins": 9,}}', "line 2"),
        ("", "line 1"),
        ('{"coins": 9}', "unknown field `coins`"),
        ('{"data": {"coins": NaN}}', "only JSON"),
    ],
)
def test_a_damaged_file_is_named_and_kept(stores, path, told, text, cause):
    path.write_text(text)
    assert stores.read("shop") == {} and path.read_text() == text
    assert "stores/shop.json is damaged" in told[0] and cause in told[0]
    stores.change("shop", EARN)
    assert stores.read("shop") == {"coins": 5}
    assert path.with_name("shop.damaged-1.json").read_text() == text


def test_a_file_from_a_newer_game_is_never_written(stores, path, told):
    path.write_text(text := '{"version": 2, "vault": []}')
    stores.change("shop", EARN)
    assert stores.read("shop") == {"coins": 5}
    assert path.read_text() == text and "newer Warpbrood" in told[0]


def test_a_change_that_cannot_be_written_goes_with_the_next(stores, path, told):
    shutil.copy(FIXTURE, path)
    path.chmod(0o400)
    stores.change("shop", Change({"coins": 42}, {"coins": 47}))
    assert stores.read("shop")["coins"] == 47 and "read-only" in told[0]
    path.chmod(0o600)
    stores.change("shop", Change({"coins": 47}, {"coins": 48}))
    stores.close()
    assert json.loads(path.read_text())["data"]["coins"] == 48


def test_a_name_is_never_a_path(home):
    names = ["../settings", "a/b", "a_b", "a\\b", "..", "shop.reset-1", "x" * 300, "é", "è"]
    paths = {store_file.path_of(name) for name in names}
    assert len(paths) == len(names) and {path.parent for path in paths} == {home / "stores"}
