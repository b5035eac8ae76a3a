"""The canvas is scaled by whole numbers, with bars round it, and stays sharp."""

import ctypes

import numpy as np
import pytest

from components import DT
from game.start import Start


@pytest.fixture
def present(painter):
    """What a window of a size shows."""
    from pyglet import gl

    window = painter.ctx.window

    def shown(width, height):
        window.set_size(width, height)
        window.dispatch_events()
        window.flip()
        painter.present(width, height)
        pixels = np.full((height, width, 4), 99, np.uint8)
        target = pixels.ctypes.data_as(ctypes.c_void_p)
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, target)
        return pixels[..., :3]

    yield shown
    window.set_size(320, 180)


@pytest.mark.parametrize(
    ("width", "height", "scale"),
    [(320, 180, 1), (639, 400, 1), (1280, 720, 4), (1366, 768, 4), (701, 1001, 2), (1920, 1080, 6)],
)
def test_window_shows_the_canvas_at_a_whole_scale_between_black_bars(
    painted, present, width, height, scale
):
    canvas = painted.look().repeat(scale, axis=0).repeat(scale, axis=1)
    expected = np.zeros((height, width, 3))
    left, bottom = (width - 320 * scale) // 2, (height - 180 * scale) // 2
    expected[bottom : bottom + 180 * scale, left : left + 320 * scale] = canvas
    assert canvas.std() > 10
    assert (present(width, height) == expected).all()


def test_world_scrolls_by_parts_of_its_pixels_and_stays_sharp(painted_shell, present):
    painted_shell.ui.taught = True
    painted_shell.play(Start("scroll"))
    phases = set()
    for _ in range(12):
        painted_shell.show(DT)
        # Clear of the ship and the HUD, which keep to the screen's own pixels.
        world = present(1280, 720)[200:520, 40:440].astype(int)
        (phase,) = set(np.flatnonzero(np.diff(world, axis=1).any(axis=(0, 2))) % 4)
        phases.add(phase)
    assert len(phases) > 2


@pytest.mark.parametrize("remainder", [(0, 0), (0.3, 0.7), (0.95, 0.4)])
def test_a_gpus_upscale_gives_the_same_pixels_as_a_software_drivers(
    painted, painter, present, monkeypatch, remainder
):
    painted.look()
    painter.remainder = remainder
    in_software = present(1000, 600)
    assert painter.window_upscale is not painter.upscale
    monkeypatch.setattr(painter, "window_upscale", painter.upscale)
    assert (present(1000, 600) == in_software).all()
