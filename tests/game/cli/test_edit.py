import pytest
from click import ClickException

from game.cli import edit as command
from game.levels.codes import code_of
from game.levels.file import read_level
from game.levels.packs import own_folder
from resources import FOLDER

CAMPAIGN = min((FOLDER / "levels").glob("*/*.toml"))


@pytest.fixture
def edit(monkeypatch):
    """Gives the document that the window would have shown."""
    shown = []
    monkeypatch.setattr(command, "show", lambda shell: shown.append(shell.screen.document))
    return lambda given: (command.edit.callback(given and str(given)), shown.pop())[1]


def test_a_missing_file_is_made_and_named_after_itself(edit, tmp_path):
    path = tmp_path / "new" / "bank_shot.toml"
    assert edit(path).design == read_level(path) and read_level(path).name == "Bank shot"


def test_with_no_file_a_new_level_goes_among_the_players(edit):
    assert edit(None).file.path.parent == own_folder()


@pytest.mark.parametrize(
    "given", [str, lambda path: read_level(path).name, lambda path: code_of(read_level(path))]
)
def test_the_campaigns_levels_open_as_copies(edit, given):
    document = edit(given(CAMPAIGN))
    assert document.design == read_level(CAMPAIGN) and document.file.path.parent == own_folder()


def test_a_bad_file_gets_one_line_and_stays_as_it_was(edit, tmp_path):
    path = tmp_path / "notes.toml"
    path.write_text(text := "version = 1\nmap = '''\n###\n#5#\n###\n'''\n")
    with pytest.raises(ClickException, match=r"notes\.toml: row 2, column 2"):
        edit(path)
    assert path.read_text() == text
    with pytest.raises(ClickException, match="not an ordinary file"):
        edit(tmp_path)
