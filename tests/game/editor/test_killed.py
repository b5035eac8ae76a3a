from benchmarks.kills_in_play import kill_once


def test_an_editor_that_is_killed_as_it_saves_keeps_every_edit_that_it_showed(tmp_path):
    shown, problems = kill_once("editor", tmp_path, delay=0.2)
    assert shown and not problems
    assert [path.name for path in tmp_path.glob("levels/*.toml")] == ["killed.toml"]
