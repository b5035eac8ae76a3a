"""Part of a replay as an animated GIF."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from components import CANVAS_WIDTH, DT, ticks
from game.replay.driver import ReplayDriver
from game.replay.playback import Playback
from game.simulation.shaders import show_shaders
from resources.palette import LETTERS

if TYPE_CHECKING:
    from systems.render.painter import Painter

FPS = 25
"""A GIF counts in hundredths of a second, so this rate is exact."""
WARM_UP = 1.5
"""Trails, sparks and the camera need the seconds that came just before."""
PALETTE_EVERY = 10 * FPS
"""Frames share a palette, or the nebula would shimmer; at most this many are held at once."""
EXACT = list(LETTERS.values())
"""Always in the palette: sprites and letters cover too few pixels to be chosen over the nebula."""


def film(
    playback: Playback, painter: "Painter", begin: float, count: int, scale: int = 1
) -> Iterator[Image.Image]:
    """Frames from a time on. There is no hit-stop, so a second of frames is a second of the run."""
    for _ in playback.until(ticks(begin - WARM_UP)):
        pass
    driver, run = ReplayDriver(playback), playback.run

    def show(dt: float) -> None:
        driver.advance(dt)
        run.frame.hit_stop = 0.0
        show_shaders(run, run.frame, painter.mod_passes.compile)
        run.frame.finish()

    for _ in range(ticks(begin) - playback.tick):
        show(DT)
    for number in range(count):
        run.frame.painter = painter
        show(1 / FPS if number else 0.0)
        yield painter.snapshot(scale)


def write_gif(file: BinaryIO, frames: Iterable[Image.Image], scale: int) -> None:
    """A frame at a time: Image.save would hold them all."""
    for number, frame in enumerate(_indexed(iter(frames))):
        frame = frame.resize((frame.width * scale, frame.height * scale), Image.Resampling.NEAREST)
        if number == 0:
            file.writelines(GifImagePlugin.getheader(frame, info={"loop": 0})[0])
        own_palette = number >= PALETTE_EVERY
        file.writelines(
            GifImagePlugin.getdata(frame, duration=1000 // FPS, include_color_table=own_palette)
        )
    file.write(b";")


def _indexed(frames: Iterator[Image.Image]) -> Iterator[Image.Image]:
    for first in frames:
        # Of frames that are larger than the canvas, fewer are held to choose the palette from.
        held = max(1, PALETTE_EVERY // max(1, first.width // CANVAS_WIDTH) ** 2)
        batch = [first, *islice(frames, held - 1)]
        palette = shared_palette(batch)
        for frame in chain(batch, islice(frames, PALETTE_EVERY - held)):
            yield frame.quantize(palette=palette, dither=Image.Dither.NONE)


def shared_palette(frames: list[Image.Image], colors: int = 256) -> Image.Image:
    """An image whose palette suits all of these frames."""
    stride = len(frames) // 4 * 2 + 1
    sample = np.concatenate([np.asarray(frame).reshape(-1, 3)[::stride] for frame in frames])
    palette = Image.fromarray(sample[None]).quantize(
        colors - len(EXACT), Image.Quantize.MAXCOVERAGE, kmeans=len(sample) // 6
    )
    palette.putpalette([*chain(*EXACT), *(palette.getpalette() or ())][:768])
    return palette
