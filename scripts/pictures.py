"""Takes the manual's pictures of Classic and the Raid: `uv run python scripts/pictures.py`."""

from pathlib import Path

from PIL import Image, ImageDraw

from components import DT, Explosion, Health, Lifetime, Progress, ticks
from game.desktop import opening_gl
from game.interface.shell import Shell
from game.modes.first_route import SECTORS
from game.simulation.planning import stock_catalogue
from game.start import Start
from game.storage.report import Reporter
from resources.font import kenney
from resources.palette import INK, WHITE
from resources.pictures import built_in
from systems import Frame, find, the

FOLDER = Path(__file__).parents[1] / "docs/pictures"
SEED = "moss"

with opening_gl(headless=True):
    from game.desktop.offscreen import offscreen_painter

    painter = offscreen_painter()


def flying(start):
    shell = Shell([], Reporter(), "expert")
    shell.play(start)
    return shell


def picture(shell):
    shell.painter = painter
    shell.show(DT)
    shell.painter = None
    return painter.snapshot(1)


def bustle():
    frame = the(Frame)
    fireballs = [find(entity, Lifetime).ticks for entity, _ in frame.in_view(Explosion, -35)]
    return len(frame.in_view(Health, -22)) + 3 * (22 in fireballs)


def busiest(start):
    """The frame with most in view, just after a kill, in the first 45 s."""
    shell, most, best = flying(start), -1, None
    for tick in range(ticks(45)):
        shell.show(DT)
        if tick > ticks(4) and bustle() > most:
            most, best = bustle(), picture(shell)
    return best


def power_failure():
    shell, frames = flying(Start(SEED, "raid", stage=1)), []
    while not the(Progress).generators_destroyed:
        shell.show(DT)
    for wait in (11, 70, 330):
        for _ in range(wait):
            shell.show(DT)
        frames.append(picture(shell))
    return frames


def labelled(sprite, name):
    card, image = Image.new("RGB", (66, 34), (32, 30, 58)), built_in(sprite)[0].image
    card.paste(image, (33 - image.width // 2, 12 - image.height // 2), image)
    pen = ImageDraw.Draw(card)
    pen.fontmode = "1"
    pen.text((33, 31), name.upper(), WHITE, kenney("Mini", 8), "ms")
    return card


def save(name, images, columns, scale):
    width, height = (side + 2 for side in images[0].size)
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (width * columns - 2, height * rows - 2), INK)
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    size = sheet.width * scale, sheet.height * scale
    sheet.resize(size, Image.Resampling.NEAREST).save(FOLDER / f"{name}.png", optimize=True)


stages = [busiest(Start(SEED, "raid", stage=stage)) for stage in range(len(SECTORS))]
save("classic", [busiest(Start(SEED))], 1, 3)
save("stages", stages, 2, 2)
save("power-failure", power_failure(), 3, 1)
catalogue = stock_catalogue()
bosses = {sector.boss for sector in catalogue.sectors.values()}
bugs = [bug for bug in catalogue.bugs.values() if bug.name not in bosses]
save("bugs", [labelled(bug.sprite, bug.name) for bug in bugs], 4, 3)
save(
    "upgrades",
    [labelled(upgrade.icon, upgrade.name) for upgrade in stock_catalogue().upgrades.values()],
    6,
    2,
)
