"""A mod's shader over the finished picture."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from components import DT
from game.start import Start
from systems.frame.shader import Shader
from tests.systems.render.test_scaling import present  # noqa: F401

INVERT = "vec3 shade(vec2 uv) {\n    return 1.0 - picture(uv);\n}\n"
SAME = "vec3 shade(vec2 uv) { return picture(uv); }"
HALVE = "vec3 shade(vec2 uv) { return picture(uv) / 2.0; }"
FLAT = "uniform vec3 colour = vec3(0, 0, 1);\nvec3 shade(vec2 uv) { return colour; }"
BROKEN = "#version 330\n/* é\n */\nvec3 shade(vec2 uv) {\n    return pictur(uv);\n}\n"


@pytest.fixture
def shader(mod, tmp_path):
    """Saves a shader, and a mod that adds it."""

    def write(glsl, name="trial", arguments="", more=""):
        (tmp_path / f"{name}.glsl").write_text(glsl, encoding="utf-8")
        source = f"def setup(app):\n    shader = app.add_shader('{name}.glsl', {arguments})\n"
        return mod(f"{source}    {more}", name)

    return write


@pytest.fixture
def seen(watching, painter):
    """Starts a painted game with these mods."""

    def start(*paths):
        desk = watching(*paths)
        desk.shell.painter = painter
        desk.shell.show(DT)
        return desk

    return start


def pixels(painter, scale=1):
    return np.array(painter.snapshot(scale), int)


def colours(painter):
    return {colour for _, colour in painter.snapshot(1).getcolors(10**6)}


@pytest.mark.parametrize("kinds", [("", ""), ("coarse=True", ""), ("coarse=True", "coarse=True")])
def test_passes_chain_over_the_world_and_the_hud(seen, shader, painter, kinds):
    seen(shader(INVERT, "a", kinds[0]), shader(HALVE, "b", kinds[1]))
    painter.remainder = 0.0, 1.0
    shaded, painter.shaders = pixels(painter, 2), []
    assert abs(shaded - (255 - pixels(painter, 2)) / 2).max() <= 1


@pytest.mark.parametrize("arguments", ["", "coarse=True"])
def test_the_window_shows_it_between_its_bars(seen, shader, present, arguments):  # noqa: F811
    seen(shader(FLAT, arguments=arguments))
    expected = np.zeros((400, 700, 3))
    expected[20:380, 30:670] = 0, 0, 255
    assert (present(700, 400) == expected).all()


def test_it_has_the_sizes_the_time_and_a_blur(seen, shader, painter):
    glsl = """uniform float time;
        vec3 shade(vec2 uv) {
            if (uv.x > 0.5) return blurred(uv);
            return vec3(window_size.x / canvas_size.x, time * 60.0, 0) / 255.0;
        }"""
    seen(shader(glsl)).frames(4)
    shown, painter.shaders = pixels(painter, 3), []
    plain = pixels(painter, 3)[:, 480:]
    assert tuple(shown[0, 0]) == (3, 5, 0)
    assert shown[:, 480:].mean() == pytest.approx(plain.mean(), abs=2)
    assert abs(np.diff(shown[:, 480:], axis=1)).max() < 30 < abs(np.diff(plain, axis=1)).max()


def test_a_frame_system_sets_uniforms_and_the_next_run_begins_afresh(seen, shader, painter):
    change = "lambda: the(Progress).ticks == 2 and shader.set(colour=(1, 0, 0))"
    desk = seen(shader(FLAT, more=f"app.add_system({change}, phase='frame')"))
    assert colours(painter) == {(0, 0, 255)}
    desk.frames(2)
    assert colours(painter) == {(255, 0, 0)}
    desk.shell.play(Start("test"))
    desk.frames(1)
    assert colours(painter) == {(0, 0, 255)}


def test_arrays_whole_numbers_and_switches_can_be_set(seen, shader, painter):
    glsl = """uniform vec2 spots[3], unused; uniform int which; uniform bool lit;
        vec3 shade(vec2 uv) { return vec3(spots[which] + spots[2], lit); }"""
    seen(shader(glsl, arguments="spots=[(0, 0), (1, 0)], which=1, lit=True, unused=(1, 2)"))
    assert colours(painter) == {(255, 0, 255)}


@pytest.mark.parametrize(
    "more", ["shader.on = False", "app.add_system(lambda: 1/0, phase='frame')"]
)
def test_it_goes_when_switched_off_or_when_its_mods_drawing_fails(seen, shader, painter, more):
    seen(shader(FLAT, more=more))
    assert len(colours(painter)) > 9


def test_one_that_does_not_compile_fails_on_its_line_and_the_others_stay(seen, shader, painter):
    desk = seen(shader(BROKEN), shader(FLAT, "z"))
    desk.frames(2)
    [failure] = desk.shell.session.run.failures
    assert "Mod trial failed at trial.glsl:5: " in desk.notices and "pictur" in failure.cause
    assert colours(painter) == {(0, 0, 255)}


@pytest.mark.parametrize(
    "log",
    [
        "0:31(2): warning: unused\n0:33(12): error: no such thing\n0:34(1): error: more",
        "0:33(1): preprocessor error: no such thing",
        "0(31) : warning C7050: unused\n0(33) : error C1008: no such thing",
        "WARNING: 0:31: unused\nERROR: 0:33: no such thing \nERROR: 0:34: more",
        "Fragment shader failed to compile:\nERROR: 0:33: error(#143) no such thing\n",
    ],
)
def test_each_drivers_log_gives_the_line(log):
    error = Shader(Path("a.glsl"), BROKEN).error_from(f"Error compiling (0): {log}", 28)
    assert (error.line, str(error)) == (5, "no such thing")


@pytest.mark.parametrize(
    ("glsl", "arguments", "cause"),
    [
        ("void main() {}", "", "needs a function `vec3 shade(vec2 uv)`"),
        (FLAT, "color=(1, 1, 1)", "did you mean colour?"),
        (FLAT, "colour=1", "declared as vec3, and cannot be 1"),
        (FLAT, "colour='red'", "cannot be 'red'"),
        (FLAT, "time=1", "the game sets time"),
        (f"uniform mat2 turn;{SAME}", "turn=1", "cannot be set"),
        (f"uniform float few[2];{SAME}", "few=[1, 2, 3]", "declared as float[2]"),
    ],
)
def test_a_mistake_in_the_call_is_refused_with_no_gl(fly, shader, glsl, arguments, cause):
    [failure] = fly(shader(glsl, arguments=arguments)).failures
    assert (Path(failure.file).name, failure.line, cause in failure.cause) == ("trial.py", 3, True)


def test_a_save_reloads_it_and_a_broken_one_keeps_the_last_good(seen, shader, painter, tmp_path):
    desk, file = seen(shader(INVERT)), tmp_path / "trial.glsl"
    for glsl in (FLAT, BROKEN, BROKEN + " "):
        file.write_text(glsl, encoding="utf-8")
        desk.watcher.apply({file})
        for _ in range(3):
            desk.frames(1)
            assert colours(painter) == {(0, 0, 255)}
    assert "trial.glsl:5" in desk.notices
    desk.shell.retry()
    desk.frames(1)
    assert colours(painter) == {(0, 0, 255)}


@pytest.mark.usefixtures("painter")
def test_shots_and_gifs_have_it_at_their_full_size(cli, shader, tmp_path, monkeypatch):
    monkeypatch.setenv("ARCADE_HEADLESS", "True")  # The commands set it, and this takes it back.
    stripes = shader("vec3 shade(vec2 uv) { return vec3(int(gl_FragCoord.x) % 2); }")
    replay, png, gif = (tmp_path / name for name in ("run.json", "out.png", "out.gif"))
    cli("sim", "--mod", stripes, "--ticks", 6, "--record", replay)
    cli("replay", replay, "--mod", stripes, "--gif", gif)
    cli("shot", png, "--mod", stripes, "--scale", 2)
    for file in (png, gif):
        with Image.open(file) as image:
            assert image.size == (640, 360)
            assert list(np.array(image.convert("L"))[0, :4]) == [0, 255, 0, 255]
    assert cli("shot", png, "--mod", shader(BROKEN)).exit_code == 1


def test_one_that_is_under_the_hud_goes_first_and_spares_it(seen, shader, painter):
    seen(shader(INVERT, "a", "coarse=True"), shader(FLAT, "b", "under_hud=True"))
    shaded, painter.shaders = pixels(painter), []
    flat = (shaded == (255, 255, 0)).all(axis=2)
    spared = (abs(255 - shaded - pixels(painter)) <= 1).all(axis=2)
    assert flat.mean() > 0.7 and (spared & ~flat).sum() > 200
