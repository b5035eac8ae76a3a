import shutil
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from game.mods.finding import known_mods
from game.progress.player import Player
from game.storage.report import Reporter
from game.storage.settings import Settings
from game.storage.settings.options import Options
from tests.game.storage.helpers import FIXTURES, points

RELEASED = FIXTURES / "0.1.0"


def test_a_players_folder_from_0_1_0_opens_whole(home):
    shutil.copytree(RELEASED / "home", home)
    with closing(Player(Reporter(), Settings())) as player:
        assert player.options == Options(music=35, shake=50)
        assert "key:j" in player.keymap.bindings["left"]
        assert not known_mods(player.settings)["courier"].enabled
        assert points(player.scores) == [12300, 1600, 1000, 1000]
        assert "giant killer" in player.scores.achievements()
        assert (player.difficulty, player.scores.fact("initials")) == ("easy", "ABC")
        assert len(player.raids.saved()) == 2
        assert not player.reporter.told and not player.settings.problems


def test_no_search_and_replace_has_touched_the_released_files():
    digest = sha256()
    for path in sorted(RELEASED.glob("*/**/*"), key=Path.as_posix):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(RELEASED).as_posix().encode() + path.read_bytes())
    assert digest.hexdigest().startswith("d7190d62b9a3a39a")
