import os
import stat
from pathlib import Path

import pytest

from game.storage.files import GIF, PNG, REPLAY, WriteError, writing
from game.storage.texts import keep_text, kept_text

A_REPLAY = (Path(__file__).parents[2] / "fixtures/format-1.json").read_bytes()


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.gif").write_bytes(b"GIF89a old")
    return tmp_path / "old.gif"


def write(path, kind=GIF, inputs=(), content=b"GIF89a new"):
    with writing(path, kind, inputs) as file:
        file.write(content)


def test_a_file_of_its_own_kind_is_replaced_through_its_link_with_its_permissions(old):
    old.chmod(0o640)
    (link := old.with_name("link.gif")).symlink_to(old)
    write(link)
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"GIF89a new", 0o640)
    assert link.is_symlink()


@pytest.mark.parametrize(
    "content", [b"", A_REPLAY, A_REPLAY[:200], b"\xef\xbb\xbf" + A_REPLAY.replace(b"\n", b"\r\n")]
)
def test_a_replay_may_replace_an_empty_file_or_a_replay_however_it_was_saved(old, content):
    old.write_bytes(content)
    write(old, REPLAY, content=b"new")
    assert old.read_bytes() == b"new"


@pytest.mark.parametrize("kind", [PNG, GIF, REPLAY], ids=lambda kind: kind.name)
@pytest.mark.parametrize("content", [b'{"format": "mine"}', b'X = {"format": "warpbrood replay"}'])
def test_a_file_of_another_kind_is_left(old, kind, content):
    old.write_bytes(content)
    with pytest.raises(WriteError, match=f"is not {kind.name}"):
        write(old, kind)
    assert old.read_bytes() == content


def test_an_input_is_left_under_any_of_its_names_and_so_is_a_file_in_an_input_folder(old):
    (twin := old.with_name("twin.gif")).hardlink_to(old)
    for read in (old, twin, old.parent):
        with pytest.raises(WriteError, match="also reads it"):
            write(old, inputs=[old.with_name("absent"), read])
    assert old.read_bytes() == b"GIF89a old"


def test_a_read_only_file_a_pipe_and_a_loop_of_links_are_left(old):
    old.chmod(0o444)
    os.mkfifo(pipe := old.with_name("pipe"))
    (loop := old.with_name("loop")).symlink_to(loop)
    for path, cause in ((old, "read-only"), (pipe, "not an ordinary file"), (loop, "links")):
        with pytest.raises(WriteError, match=cause):
            write(path)


def test_a_full_disk_or_an_error_half_way_leaves_the_old_file_and_no_other(old, full_disk):
    with full_disk(100), pytest.raises(WriteError, match="cannot write"):
        write(old, content=bytes(1000))
    with pytest.raises(KeyboardInterrupt), writing(old, GIF) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"GIF89a old"]


def test_a_file_that_appears_while_the_output_is_made_is_left(tmp_path):
    with pytest.raises(WriteError), writing(path := tmp_path / "a.gif", GIF):
        path.write_text("notes")
    assert path.read_text() == "notes"


def test_drafts_of_a_killed_game_go_and_those_of_a_running_one_stay(tmp_path):
    killed, running, own = f".draft-{'a' * 32}", f".draft-{'b' * 32}", ".draft-of-my-novel"
    for name in (killed, running, own):
        (tmp_path / name).touch()
    for name in (killed, own):
        os.utime(tmp_path / name, (0, 0))
    write(tmp_path / "a.gif")
    assert {path.name for path in tmp_path.iterdir()} == {running, own, "a.gif"}


def test_a_kept_text_comes_back_exactly_and_only_its_owner_can_read_it(home):
    keep_text("ab" * 8, text := " é\r\n\ud800 ")
    assert (kept_text("ab" * 8), kept_text("cd" * 8)) == (text, None)
    assert [path.stat().st_mode & 0o077 for path in home.rglob("*.json")] == [0]


def test_a_digest_is_never_a_path(home):
    keep_text("ab" * 8, "text")
    (home / "other.json").write_text('"private"')
    assert kept_text("../other") is None
