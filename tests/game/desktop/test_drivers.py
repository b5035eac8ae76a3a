"""Players' graphics drivers are stricter than llvmpipe, and round differently."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from resources import FOLDER

STAGES = {"vertex_shader": "vert", "geometry_shader": "geom", "fragment_shader": "frag"}
MOST_VARYINGS = 31
"""Vectors from one stage to the next, on a Mac."""


@pytest.fixture
def programs(painter, monkeypatch):
    """The sources of each program that the game compiles, and of the largest nebula allowed."""
    from arcade.gl.backends.opengl.glsl import ShaderSource

    from systems.render.painter import Painter

    ctx, compiled = painter.ctx, []

    def note(*, defines=None, compile=ctx.program, **given):
        sources = {STAGES[stage]: given[stage] for stage in STAGES if given.get(stage)}
        compiled.append(
            {
                stage: "\n".join(ShaderSource.apply_defines(text.splitlines(), defines or {}))
                for stage, text in sources.items()
            }
        )
        return compile(defines=defines, **given)

    monkeypatch.setattr(ctx, "program", note)
    fresh = Painter(ctx)
    fresh.nebula._shader((1,) * 16)
    # These are compiled only once a mod has a shader.
    fresh.mod_passes.compile(fresh.mod_passes._blur)
    return compiled


def test_every_shader_is_valid_glsl_and_passes_on_no_more_than_a_mac_allows(programs, tmp_path):
    seen = "\n".join(text for program in programs for text in program.values())
    for path in (FOLDER / "shaders").iterdir():
        lines = [
            line for line in path.read_text("utf-8").splitlines() if not re.search("#|//", line)
        ]
        assert max(lines, key=len) in seen, f"{path.name} was not compiled"

    for program in programs:
        for stage, text in program.items():
            (tmp_path / f"shader.{stage}").write_text(text, encoding="utf-8")
        command = ["glslangValidator", "-l", "-i", *(f"shader.{stage}" for stage in program)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, re.findall("ERROR.*", done.stdout)
        # The last list of the syntax tree names what the fragment shader takes in.
        objects = done.stdout.rpartition("Linker Objects")[2]
        varyings = re.findall(r"'(?!gl_)\w+' \(.*\bin (?:(\d+)-element array)?", objects)
        assert 0 < sum(int(length or 1) for length in varyings) <= MOST_VARYINGS


ONE_FRAME = """
import sys
from game.desktop.offscreen import offscreen_painter
from game.start import Start
from tests.game.interface.driver import launch

shell, painter = launch(pilot="expert"), offscreen_painter(headless=False)
assert painter.ctx.info.RENDERER.startswith(sys.argv[1])
shell.play(Start("drivers", "raid"))
for _ in range(240):
    shell.show(1 / 60)
shell.painter = painter
shell.show(1 / 60)
painter.snapshot(1).save(sys.argv[2])
"""


def test_a_frame_on_softpipe_matches_llvmpipes(tmp_path):
    def frame(driver):
        env = os.environ | {"LIBGL_ALWAYS_SOFTWARE": "1", "GALLIUM_DRIVER": driver}
        env |= {"WARPBROOD_HOME": str(tmp_path / driver)}
        command = [sys.executable, "-c", ONE_FRAME, driver, tmp_path / f"{driver}.png"]
        subprocess.run(command, env=env, cwd=FOLDER.parent, check=True, timeout=120)
        return np.array(Image.open(tmp_path / f"{driver}.png"), int)

    expected = frame("llvmpipe")
    difference = np.abs(frame("softpipe") - expected).max(axis=2)
    assert expected.std() > 10
    assert difference.mean() < 1
    assert (difference > 16).mean() < 0.002
