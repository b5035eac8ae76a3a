"""Takes the manual's pictures, or those named: `uv run python scripts/pictures.py [NAME...]`."""

import os
import tempfile
from pathlib import Path

import click
from PIL import Image

from components import (
    DT,
    TICK_RATE,
    Attack,
    BossFight,
    Bullet,
    Danger,
    Explosion,
    Glob,
    Health,
    Lifetime,
    Progress,
    Stage,
    ticks,
)
from components.level import Design
from game.desktop.offscreen import offscreen_painter
from game.editor.document import new_level
from game.editor.grid import pasted
from game.input.script import parse_turns
from game.interface.shell import Shell
from game.levels.file import read_level
from game.modes.trial import WORLDS, trial_start
from game.replay.gif import FPS, shared_palette
from game.simulation.stages.planning import stock_catalogue
from game.start import Party, ShipStart, Start, one_ship
from game.storage.report import Reporter
from resources.font import SMALL, advance, glyph
from resources.palette import INK
from resources.pictures import built_in
from systems import Frame, cast_ray, find, ship_position, the
from tests.flashes import LIMIT, flashing_share

FOLDER = Path(__file__).parents[1] / "docs/pictures"
SEED = "moss"

FIRST_BUILD = "lance", "arc"
SMALL_BUILD = (*FIRST_BUILD, "trident", "ricochet", "long barrel") * 2
RAILGUN_BUILD = (*FIRST_BUILD, "capacitor", "long barrel", "salvo", "domino", "trident", "fork") * 2
TRAILER = (
    ("engine ducts", "fern", FIRST_BUILD, 4.2, 3.4),
    ("crystal mine", "moss", RAILGUN_BUILD, 16.6, 3.4),
    ("the queen", "reed", SMALL_BUILD, 26.4, 3.2),
)
"""Each clip's stage, seed, upgrades, start and length in seconds, as the expert flies it.

They were picked by eye, so pick again if the rules or the pilot change.
"""
CLIP_COLORS = 108
"""Fewer make the nebula coarse, and more take the file past 4 MB."""
BANNER_SECONDS = 5
"""A stage's name is shown in the first frames that are drawn, however late those come."""

home = tempfile.TemporaryDirectory()
os.environ["WARPBROOD_HOME"] = home.name

painter = offscreen_painter()


def flying(start):
    shell = Shell([], Reporter(), "expert")
    shell.play(start)
    return shell


def wait(shell, seconds):
    for _ in range(ticks(seconds)):
        shell.show(DT)


def picture(shell, dt=DT):
    shell.painter = painter
    shell.show(dt)
    shell.painter = None
    return painter.snapshot(1)


def things_in_view():
    """A score for how much is going on, in which a boss, a kill and a warning count for more."""
    frame = the(Frame)
    fireballs = [find(entity, Lifetime).ticks for entity, _ in frame.in_view(Explosion, -35)]
    warnings = [a for _, (_, a) in frame.in_view(Attack, -22) if 0 < a.warning_ticks < 40]
    things = sum(len(frame.in_view(kind, -22)) for kind in (Health, Glob, Danger))
    things += 50 * len(frame.in_view(BossFight, -50))
    return things + 4 * (25 in fireballs) + 3 * len(warnings) + bool(frame.in_view(Bullet, -22))


def busiest(start):
    """The frame with most in view, just after a kill, in the first 30 s."""
    shell, most, best = flying(start), -1, None
    for tick in range(ticks(30)):
        shell.show(DT)
        if tick > ticks(4) and things_in_view() > most:
            most, best = things_in_view(), picture(shell)
    return best


def clip(stage, seed, upgrades, begin, seconds):
    shell = flying(Start(seed, "raid", stage_name=stage, alone=True, ships=one_ship(*upgrades)))
    for _ in shell.session.driver.fly_until(ticks(begin - BANNER_SECONDS)):
        pass
    while the(Progress).ticks < ticks(begin):
        shell.show(DT)
    frames = [picture(shell, 1 / FPS) for _ in range(round(seconds * FPS))]
    palette = shared_palette(frames, CLIP_COLORS)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def save_trailer():
    """A lossless WebP, which is a third of a GIF's size."""
    frames = [frame.convert("RGB") for one in TRAILER for frame in clip(*one)]
    # The meter takes 60 frames a second. The last second shows it the loop's seam.
    shown = range(ticks(len(frames) / FPS + 1))
    if flashing_share(frames[tick * FPS // TICK_RATE % len(frames)] for tick in shown) >= LIMIT:
        raise click.ClickException("the trailer flashes: pick other clips")
    first, *rest = (enlarged(frame, 2) for frame in frames)
    first.save(
        FOLDER / "trailer.webp",
        append_images=rest,
        duration=1000 // FPS,
        lossless=True,
        quality=100,
        method=4,
    )


def power_failure():
    """Three moments after a generator is destroyed."""
    shell = flying(Start(SEED, "raid", stage=1))
    while not the(Progress).generators_destroyed:
        shell.show(DT)
    for seconds in (0.2, 0.8, 1.6):
        wait(shell, seconds)
        yield picture(shell)


def stages(bosses):
    for stage in sorted(stock_catalogue().sectors.values(), key=lambda stage: stage.deck):
        if bool(stage.boss) == bosses:
            yield busiest(Start(SEED, "raid", stage_name=stage.name))


def title():
    shell = Shell([], Reporter())
    shell.ui.taught = True
    shell.title(SEED)
    wait(shell, 7)
    return picture(shell)


def training():
    """As the left turn's aim line meets a pod."""
    shell = Shell([], Reporter())
    shell.play(Start("training", "training"))
    ray = None
    while not (ray and ray.entity):
        shell.show(DT)
        ray = cast_ray(ship_position().x, ship_position().y, 100, 100)
    wait(shell, 0.1)
    return picture(shell)


def shop():
    shell = Shell([], Reporter())
    seat = ShipStart(upgrades=("lance", "arc", "arc", "pirouette", "ricochet"), hull=3, scrap=60)
    shell.play(Start(SEED, "raid", stage=2, ships=(seat,)))
    the(Stage).cleared_ticks = 0
    while not the(Stage).stop:
        shell.show(DT)
    wait(shell, 3)
    return picture(shell)


def hive():
    shell = Shell([], Reporter())
    shell.play(Start(SEED, "raid", stage=4, picks="RLL"))
    the(Stage).cleared_ticks, driver = 0, shell.session.driver
    while driver.run.stop != "map":
        driver.tick()
    shell.router.fly(driver)
    wait(shell, 1)
    return picture(shell)


def page(name, presses, seconds):
    shell = Shell([], Reporter())
    shell.options.open_everything = True
    shell.title(SEED)
    shell.router.open_page(name)
    for key in presses.split():
        shell.press(f"key:{key}")
        shell.release(f"key:{key}")
    wait(shell, seconds)
    return picture(shell)


def hangar():
    return page("raid", "right up up up", 1.4), page("codex", "tab tab right right", 5)


def editor():
    rows, shell = new_level().rows, Shell([], Reporter())
    parts = {(15, 8): "-----", (21, 12): "o", (27, 10): "o", (28, 16): "o", (27, 7): "."}
    parts |= {(10, 2): "####### .####.. ..##...", (14, 18): "..###... .######. ########"}
    parts |= {(6, 6): "p", (34, 14): "p", (31, 3): "%%% %%% %%%", (23, 2): "! ! ! : : :"}
    parts |= {(4, 17): ">>>>>>>> " * 3, (4, 10): "666666"}
    for corner, part in parts.items():
        rows = pasted(rows, tuple(part.split()), corner)
    line = tuple(parse_turns("40L,90R,168R"))
    shell.title(SEED)
    shell.router.edit(Path(home.name) / "level.toml", Design(rows, "Bank shot", line=line))
    shell.screen.document.settle(shell.session.run)
    shell.screen.tools.choose("-")
    shell.screen.tools.move_to((19, 8))
    wait(shell, 1)
    return picture(shell)


def party():
    ships = tuple(ShipStart(color=seat, pilot="steady") for seat in range(4))
    shell = flying(Start(SEED, "dogfight", ships=ships, party=Party(arenas=("Whirlpool",))))
    wait(shell, 16.2)
    return picture(shell)


def campaign():
    """The third and the sixth level of each world."""
    for _, folder, _ in WORLDS:
        for path in sorted(folder.glob("*.toml"))[2::3]:
            shell = Shell([], Reporter())
            shell.ui.taught = True
            shell.play(trial_start(read_level(path)))
            wait(shell, 0.3)
            yield picture(shell)


def labelled(sprite, name):
    card, image = Image.new("RGB", (66, 36), (22, 20, 58)), built_in(sprite)[0].image
    card.paste(image, (33 - image.width // 2, 14 - image.height // 2), image)
    x = 32 - SMALL.width(name.upper()) // 2
    for letter in name.upper():
        shape, bottom = glyph(letter)
        card.paste(shape.image, (x, 33 - bottom - shape.image.height), shape.image)
        x += advance(letter, SMALL)
    return card


def bugs():
    catalogue = stock_catalogue()
    bosses = {sector.boss for sector in catalogue.sectors.values()}
    return [
        labelled(bug.sprite, bug.name) for bug in catalogue.bugs.values() if bug.name not in bosses
    ]


def enlarged(image, scale):
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def save_sheet(name, take, columns, scale):
    taken = take()
    images = [taken] if isinstance(taken, Image.Image) else list(taken)
    width, height = (side + 2 for side in images[0].size)
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (width * columns - 2, height * rows - 2), INK)
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    enlarged(sheet, scale).save(FOLDER / f"{name}.png", optimize=True)


SHEETS = {
    "bugs": (bugs, 5, 3),
    "title": (title, 1, 2),
    "training": (training, 1, 2),
    "shop": (shop, 1, 2),
    "hangar": (hangar, 2, 2),
    "editor": (editor, 1, 3),
    "trials": (lambda: page("trials", "down right right", 1), 1, 3),
    "party": (party, 1, 3),
    "campaign": (campaign, 4, 1),
    "map": (hive, 1, 3),
    "places": (lambda: stages(bosses=False), 3, 1),
    "bosses": (lambda: stages(bosses=True), 3, 1),
    "power-failure": (power_failure, 3, 1),
}
"""By name: what takes its picture or pictures, its columns and its scale."""
NAMES = *SHEETS, "trailer"


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names):
    for name in names or NAMES:
        if name == "trailer":
            save_trailer()
        else:
            save_sheet(name, *SHEETS[name])


if __name__ == "__main__":
    main()
