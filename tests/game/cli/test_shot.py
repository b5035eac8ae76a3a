import numpy as np
import pytest
from PIL import Image

from tests.systems.helpers import ARENA

STAMP = """
    import esper
    from components import Progress
    from systems import Frame, the

    class Stamp(esper.Processor):
        def process(self, dt):
            frame, ticks = the(Frame), divmod(the(Progress).ticks, 256)
            frame.hud.rect(0, 179, 1, 1, (*ticks, round(frame.time * 60)))

    def setup(app):
        app.add_system(Stamp, phase="frame")
"""


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)


def stamped_tick(path):
    high, low, _ = Image.open(path).getpixel((0, 0))
    return high * 256 + low


def test_shot_is_the_frame_at_a_tick_four_times_the_canvas(warpbrood, write_mod, tmp_path, home):
    done = warpbrood("shot", "a b.PNG", "--ticks", 100, "--mod", write_mod(STAMP))
    assert (done.returncode, done.stderr) == (0, "")
    pixels = np.array(Image.open(tmp_path / "a b.PNG"))
    assert pixels.shape == (720, 1280, 3)
    assert (pixels == pixels[::4, ::4].repeat(4, axis=0).repeat(4, axis=1)).all()
    assert len(np.unique(pixels[::4, ::4].reshape(-1, 3), axis=0)) > 200
    assert list(pixels[0, 0]) == [0, 100, 100], "the tick, and the frames' clock in ticks"
    assert not home.exists()


def test_count_writes_successive_frames_past_the_end_of_the_run(warpbrood, write_mod, tmp_path):
    mods = "--mod", ARENA, "--mod", write_mod(STAMP)
    warpbrood("shot", "f.png", "--seed=a", "--ticks=303", "--count=16", "--scale=1", *mods)
    paths = sorted(tmp_path.glob("*.png"))
    assert [path.name for path in paths] == [f"f-{number:04}.png" for number in range(1, 17)]
    ticks = [stamped_tick(path) for path in paths]
    assert ticks[:3] == [303, 304, 305]
    assert ticks[-1] == ticks[-8]
    assert len({path.read_bytes() for path in paths[-4:]}) == 4


def test_folder_that_does_not_exist_is_status_1_and_one_line(warpbrood):
    done = warpbrood("shot", "absent/a.png")
    assert done.returncode == 1
    assert done.stderr == "warpbrood: cannot write absent/a.png: No such file or directory\n"


def test_failed_mod_is_status_1_and_the_picture_is_still_made(warpbrood, write_mod, tmp_path):
    done = warpbrood("shot", "a.png", "--mod", write_mod("def setup(app): 1 / 0"))
    assert done.returncode == 1
    assert (tmp_path / "a.png").exists()
