"""Pictures of every screen, to look at: `uv run python -m scripts.screens FOLDER`.

It writes a sheet for each of VARIANTS, and each screen by itself in a folder beside the sheet.
"""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image

from game.desktop.offscreen import offscreen_painter
from tests.game.interface.driver import Driver, launch
from tests.game.interface.gallery import gallery

VARIANTS = {
    "plain": {},
    "larger-text": {"large_text": True},
    "high-contrast": {"high_contrast": True},
}
WAITS = {"HowToPlay": 1.1, "Choice": 0.4}
"""Seconds until each of these screens has a shot in its diagram."""
COLUMNS, GAP, SCALE = 6, 4, 2


def pictures(painter, options):
    with tempfile.TemporaryDirectory() as home:
        os.environ["WARPBROOD_HOME"] = home
        with closing(launch()) as shell:
            vars(shell.options).update(options)
            game = Driver(shell)
            for _ in gallery(game):
                game.wait(WAITS.get(game.at, 0))
                shell.painter = painter
                game.frame()
                shell.painter = None
                yield game.at, painter.snapshot(1)


def sheet_of(images):
    width, height = (side + GAP for side in images[0].size)
    sheet = Image.new("RGB", (width * COLUMNS, height * -(-len(images) // COLUMNS)), "grey")
    for number, image in enumerate(images):
        row, column = divmod(number, COLUMNS)
        sheet.paste(image, (column * width + GAP // 2, row * height + GAP // 2))
    return sheet.resize((sheet.width * SCALE, sheet.height * SCALE), Image.Resampling.NEAREST)


def main(folder, *variants):
    painter = offscreen_painter()
    for variant in variants or VARIANTS:
        singles, images = Path(folder, variant), []
        singles.mkdir(parents=True, exist_ok=True)
        for number, (name, image) in enumerate(pictures(painter, VARIANTS[variant])):
            image.save(singles / f"{number:02}-{name}.png")
            images.append(image)
        sheet_of(images).save(Path(folder, f"{variant}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
