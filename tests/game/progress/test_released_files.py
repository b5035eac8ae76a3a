"""All that Warpbrood 0.1.0 stored opens whole, and still does after the game's code has changed."""

import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.mods.finding import choose_mods
from game.mods.mod import mod_at
from game.replay import gif
from game.replay.files import read
from game.replay.library import BESTS, RECENT, listed, stored
from game.replay.playback import Playback, playable, verify
from game.replay.viewer import Viewer
from game.start import Start
from game.storage.scores import Board
from game.storage.settings import Settings
from systems import ship_position

ROOT = Path(__file__).parents[3]
RELEASED = ROOT / "tests/fixtures/0.1.0"
REPLAYS = sorted(RELEASED.glob("**/replays/**/*.json"))
MODS = [path for path in sorted(RELEASED.glob("mods/*/*")) if path.is_dir() or path.suffix == ".py"]
each_replay = pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)


@pytest.fixture
def mods():
    return [mod_at(path) for path in MODS]


@pytest.fixture
def used_home(home):
    return shutil.copytree(RELEASED / "home", home)


@each_replay
def test_a_replay_verifies(path, mods):
    verify(read(path), mods)


@each_replay
def test_a_replay_seeks_races_and_films(path, mods, launch, painter):
    replay = read(path)
    own, tick = playable(replay, mods), replay.tick_of(replay.starts[-1]) + 5
    with closing(Viewer(replay, own)) as viewer:
        viewer.seek(min(tick, replay.result.ticks))
        while viewer.target is not None:
            viewer.advance(1.0 if viewer.steps else 0.0)
        assert viewer.problem is None and viewer.run.stage_start.score == replay.starts[-1].score

    game = launch(own)
    game.start(game.rivals.challenge(replay, "", own))
    game.rivals.draw(game.run)
    track = game.rivals.ghost.track
    assert track.problem is None and track.poses[0][:2] == (ship_position().x, ship_position().y)

    with closing(Playback(replay, own)) as playback:
        first, second = gif.film(playback, painter, 0.0, 2)
    assert first != second


@pytest.mark.usefixtures("used_home")
@pytest.mark.parametrize(
    ("seed", "stage", "names"),
    [("deep", "engine ducts", []), ("cold", "ice hold", ["courier", "ice_hold"])],
)
def test_a_saved_raid_continues_at_its_stage_in_one_replay(launch, seed, stage, names):
    game = launch(choose_mods(Settings(), names))
    (raid,) = [raid for raid in game.player.raids.saved() if raid.stage.seed == seed]
    game.continue_raid(raid)
    assert (game.run.stage.name, game.run.progress.ticks) == (stage, raid.stage.tally.ticks)
    assert game.run.stage_start.ships[0].upgrades and not game.notices
    game.to_tick(raid.ticks + 70)
    game.close()

    replay = read(Path(listed(RECENT)[0]))
    assert (replay.seed, replay.starts[0].stage, replay.practice) == (seed, 0, False)
    assert "not-a-real-token" not in Path(listed(RECENT)[0]).read_text()
    game = launch(game.mods)
    game.go_on()
    assert (game.run.progress.ticks, game.notices) == (raid.ticks + 70, "")
    if names:
        verify(replay, game.mods)


@pytest.mark.usefixtures("used_home")
def test_the_scores_ghosts_achievements_and_reached_stages_are_there(launch):
    game = launch()
    scores = game.player.scores
    best = scores.top(Board("classic"))[0]
    assert (scores.totals()["runs"], best.score, best.seed) == (10, 12_300, "moss")
    assert (len(scores.achievements()), len(game.player.raids.reached(1))) == (12, 5)
    assert {stored(entry.replay).parent.name for entry in scores.seed_bests()} == {BESTS}
    game.start(Start("moss"))
    game.rivals.draw(game.run)
    assert game.rivals.ghost.rival.result.score == best.score and game.rivals.ghost.track.poses
    assert not game.notices


NEW_UPGRADE = """
from components import Boost, Upgrade

def setup(app):
    app.add_upgrade(Upgrade("aaa", "New.", "up_trim", boosts=[Boost("speed_per_turn", 0.5)]))
"""
ASKS_FOR_IT = """
from components import RunStarted
from systems import gain

def setup(app):
    app.on(RunStarted, lambda event: gain("aaa"))
"""


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"))
    if count:
        path.write_text(text, "utf-8")
    return count


@pytest.mark.usefixtures("painter")
def test_all_this_holds_after_components_change_and_an_upgrade_is_added(tmp_path, request):
    copy = tmp_path / "changed"
    for part in ("components", "resources", "systems", "game", "mods", "tests"):
        shutil.copytree(ROOT / part, copy / part)
    shutil.copy(ROOT / "pyproject.toml", copy)
    source = [
        path for part in ("components", "systems", "game") for path in (copy / part).rglob("*.py")
    ]
    assert sum(edit(path, r"\bDice\b", "Chance") for path in source)
    assert sum(
        edit(path, r"\n    worth: int = 0\n", r"\g<0>    scars: int = 7\n") for path in source
    )
    (copy / "systems/upgrades/aaa.py").write_text(NEW_UPGRADE)

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=copy, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    (copy / "asks.py").write_text(ASKS_FOR_IT)
    python("-m", "game", "sim", "--mod", "asks.py", "--ticks", "1")
    python("-m", "game", "sim", "--mode", "raid", "--upgrade", "aaa", "--ticks", "1")
    # The whole Raid takes as long as all the rest, and the shorter ones have the same parts.
    chosen = f"not ({request.node.name} or verifies[raid-won-easy])"
    python("-m", "pytest", "-q", "-x", str(Path(__file__).relative_to(ROOT)), "-k", chosen)
    python(
        "-m",
        "pytest",
        "-q",
        "-x",
        "tests/game/replay/test_pinned.py",
        "-k",
        "format-2-raid-1-hatchery or format-2-raid-2-start",
    )
