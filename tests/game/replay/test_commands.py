"""The commands, and the pictures that they and the keys make."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import wait
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from game.cli import warpbrood as cli
from game.replay import gif
from game.replay.files import encode, read, save
from game.replay.library import BESTS, RECENT, listed
from game.replay.playback import Playback, verify
from game.start import Start, one_ship

OTHER_RULES = Path(__file__).parents[2] / "fixtures/format-1.json"


@pytest.fixture
def file(flown, tmp_path):
    save(tmp_path / "run.json", flown)
    return tmp_path / "run.json"


def invoke(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


def test_sim_records_the_run_that_it_prints(tmp_path):
    path = tmp_path / "new folder" / "run.json"
    done = invoke("sim", "--seed", "x", "--turns", "30L,45R", "--json", "--record", path)
    printed, replay = json.loads(done.stdout), read(path)
    assert replay.inputs == "30L 15R"
    assert (replay.result.ticks, replay.result.checksum) == (printed["ticks"], printed["checksum"])
    assert not listed(RECENT, BESTS)


def test_a_file_saved_again_by_an_editor_verifies_and_nothing_is_written(warpbrood, file, home):
    text = json.dumps(json.loads(file.read_text()), indent=8)
    file.write_text(text, "utf-8-sig", newline="\r\n")
    done = warpbrood("replay", file, "--verify")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Verified: classic on seed 'test'")
    assert not home.exists()


def test_other_rules_exit_1_with_one_line_that_lists_the_result(warpbrood):
    done = warpbrood("replay", OTHER_RULES, "--verify")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "other rules" in line and "score 1200" in line


@pytest.mark.parametrize("name", ["absent.json", ".", "empty.json"])
@pytest.mark.parametrize("how", [[], ["--verify"], ["--gif", "out.gif"]])
def test_a_file_that_cannot_be_read_exits_1(tmp_path, name, how):
    (tmp_path / "empty.json").touch()
    done = invoke("replay", tmp_path / name, *how)
    assert done.exit_code == 1 and len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    "options",
    [
        "--from 1",
        "--gif out.png",
        "--gif out.gif --from 13",
        "--gif out.gif --from nan",
        "--gif out.gif --from 2 --to 2",
        "--gif out.gif --scale 0",
    ],
)
def test_wrong_usage_exits_2(file, options):
    assert invoke("replay", file, *options.split()).exit_code == 2


def test_a_practice_from_a_later_stage_does_not_verify_as_a_won_raid():
    done = invoke("replay", OTHER_RULES.with_name("queen-practice.json"), "--verify")
    assert "practice won at" in done.stdout and "practice from the queen" in done.stdout


@pytest.mark.parametrize(
    "start",
    [
        Start("test", "raid", stage_name="hatchery"),
        Start("test", "raid", ships=one_ship("lance")),
        Start("test", score=5000),
        Start("test", practice=True),
    ],
    ids=["a later stage", "upgrades", "points", "bouncing rock"],
)
def test_nor_does_any_other_advantage_go_unsaid(record, tmp_path, start):
    save(tmp_path / "run.json", record(start, "none", ticks=1))
    assert "practice left at" in invoke("replay", tmp_path / "run.json", "--verify").stdout


@pytest.mark.parametrize("out", ["notes.gif", "run.gif"])
def test_a_gif_replaces_neither_its_replay_nor_a_file_of_another_kind(file, tmp_path, out):
    (tmp_path / "notes.gif").write_text("my notes")
    file = file.rename(tmp_path / "run.gif")
    before = (tmp_path / out).read_bytes()
    done = invoke("replay", file, "--gif", tmp_path / out)
    assert done.exit_code == 1 and "choose another name" in done.stderr
    assert (tmp_path / out).read_bytes() == before


def test_a_ghost_and_another_seed_is_wrong_usage(file):
    done = invoke("play", "--ghost", file, "--seed", "other")
    assert done.exit_code == 2 and "another seed" in done.stderr


def test_a_gif_has_sharp_pixels_at_the_right_speed(warpbrood, file, tmp_path):
    done = warpbrood("replay", file, "--gif", "out.gif", "--from", 4, "--to", 5, "--scale", 3)
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "out.gif") as made:
        assert (made.size, made.n_frames, made.info["duration"]) == ((960, 540), 25, 40)
        first = np.asarray(made.convert("RGB"))
        made.seek(24)
        last = np.asarray(made.convert("RGB"))
    assert (first == first[::3, ::3].repeat(3, 0).repeat(3, 1)).all()
    assert (first != last).any(axis=2).mean() > 0.2


def test_a_second_of_gif_is_a_second_of_the_run(painter, flown):
    playback = Playback(flown, [])
    begin = flown.kills[2] / 60 - 0.5
    ticks = [playback.tick for _ in gif.film(playback, painter, begin, gif.FPS + 1)]
    playback.close()
    assert (ticks[0], ticks[-1]) == (flown.kills[2] - 30, flown.kills[2] + 30)


def test_later_frames_of_a_long_gif_keep_their_own_colours(tmp_path, monkeypatch):
    monkeypatch.setattr(gif, "PALETTE_EVERY", 1)
    colours = [(200, 0, 100), (0, 120, 200)]
    with (tmp_path / "out.gif").open("wb") as out:
        gif.write_gif(out, [Image.new("RGB", (8, 8), colour) for colour in colours], 1)
    with Image.open(tmp_path / "out.gif") as made:
        made.seek(1)
        assert made.convert("RGB").getpixel((4, 4)) == colours[1]


def test_one_key_saves_a_screenshot_and_one_a_gif_while_play_goes_on(painted_shell, film, home):
    shell = painted_shell
    shell.play(Start("test"))
    shown = film(shell, 24)[-1]
    shell.press("key:f12")
    shell.press("key:f9")
    film(shell, 2)
    assert shell.session.run.progress.ticks == 26 and not shell.replays.sharing.filming.done()
    wait(shell.replays.sharing.jobs)
    film(shell, 1)
    (png,), (clip,) = ((home / "pictures").glob(kind) for kind in ("*.png", "*.gif"))
    assert {f"Saved {png}", f"Saved {clip}"} <= set(shell.reporter.notices)
    with Image.open(png) as still, Image.open(clip) as moving:
        assert still.tobytes() == shown.resize((1280, 720), Image.Resampling.NEAREST).tobytes()
        assert moving.n_frames == 10


@pytest.mark.usefixtures("display")
def test_a_race_with_real_keys_through_a_pause_and_a_stall_verifies(file, tmp_path):
    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], check=True, capture_output=True, timeout=60)

    mine = tmp_path / "mine.json"
    options = ["--ghost", file, "--record", mine, "--window", "320x180"]
    with subprocess.Popen([sys.executable, "-m", "game", "play", *options]) as game:
        try:
            xdotool("search --sync --onlyvisible --name Warpbrood windowfocus --sync")
            xdotool("key Right sleep 0.5 key Escape sleep 0.2 key Return sleep 1.6 keydown Left")
            game.send_signal(signal.SIGSTOP)
            time.sleep(0.3)
            game.send_signal(signal.SIGCONT)
            xdotool("sleep 0.3 keyup Left")
            for _ in range(100):
                if not mine.exists():
                    xdotool("key Return Left Right sleep 0.3")
        finally:
            game.terminate()
    replay = read(mine)
    assert (replay.seed, replay.result.outcome) == ("test", "crashed") and replay.result.turns
    verify(replay)
    assert encode(replay) in [Path(path).read_bytes() for path in listed(RECENT, BESTS)]
