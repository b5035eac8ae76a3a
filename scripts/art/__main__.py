"""Runs the painting scripts, and saves what they paint as sprites."""

from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import click
from PIL import Image

from resources import FOLDER
from scripts.art.kit.sheet import Sheet

PREVIEW_SCALE = 4
PREVIEW_WIDTH = 400
PREVIEW_BACKGROUND = (44, 32, 84)


@click.command()
@click.argument("patterns", nargs=-1)
@click.option("--preview", type=Path, help="Also save them all, enlarged, as this one image.")
def main(patterns: tuple[str, ...], preview: Path | None) -> None:
    """Paint the sprites whose names match PATTERNS, such as 'title_*', or else all of them.

    It overwrites their files.
    """
    painted: list[Image.Image] = []
    for found in iter_modules([str(Path(__file__).parent)]):
        module = import_module(f"scripts.art.{found.name}")
        for name, paint in getattr(module, "PICTURES", {}).items():
            if any(fnmatch(name, pattern) for pattern in patterns or ["*"]):
                result = paint()
                sheets = [result] if isinstance(result, Sheet) else result
                frames = [sheet.image() for sheet in sheets]
                click.echo(save(frames, FOLDER / "sprites" / module.SPRITE_FOLDER, name))
                painted += frames
    if not painted:
        raise click.UsageError("no sprite has such a name")
    if preview:
        contact_sheet(painted).save(preview)


def save(frames: list[Image.Image], folder: Path, name: str) -> Path:
    """Frames go side by side, and the file's name counts them: "ship@8.png"."""
    width, height = frames[0].size
    strip = Image.new("RGBA", (width * len(frames), height))
    for number, frame in enumerate(frames):
        strip.paste(frame, (number * width, 0))
    for old in [*folder.glob(f"{name}.png"), *folder.glob(f"{name}@*.png")]:
        old.unlink()
    path = folder / (f"{name}@{len(frames)}.png" if len(frames) > 1 else f"{name}.png")
    strip.save(path, optimize=True)
    return path


def contact_sheet(images: list[Image.Image]) -> Image.Image:
    places = []
    x = y = bottom = 0
    for image in images:
        if x + image.width > PREVIEW_WIDTH:
            x, y = 0, bottom
        places.append((x, y))
        x, bottom = x + image.width + 2, max(bottom, y + image.height + 2)
    sheet = Image.new("RGB", (PREVIEW_WIDTH, bottom), PREVIEW_BACKGROUND)
    for image, place in zip(images, places, strict=True):
        sheet.paste(image, place, image)
    size = sheet.width * PREVIEW_SCALE, sheet.height * PREVIEW_SCALE
    return sheet.resize(size, Image.Resampling.NEAREST)


if __name__ == "__main__":
    main()
