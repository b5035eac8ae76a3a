"""Takes the manual's pictures: `uv run python scripts/pictures.py`."""

import os
import tempfile
from pathlib import Path

from PIL import Image

from components import (
    DT,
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
from game.replay.gif import FPS, write_gif
from game.simulation.stages.planning import stock_catalogue
from game.start import Party, ShipStart, Start
from game.storage.report import Reporter
from resources.font import SMALL, advance, glyph
from resources.palette import INK
from resources.pictures import built_in
from systems import Frame, cast_ray, find, ship_position, the

FOLDER = Path(__file__).parents[1] / "docs/pictures"
SEED = "moss"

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


def power_failure():
    """From a second before a generator is destroyed, at the GIF's rate."""
    start = Start(SEED, "raid", stage=1)
    shell = flying(start)
    while not the(Progress).generators_destroyed:
        shell.show(DT)
    begin = the(Progress).ticks - ticks(1)
    shell = flying(start)
    while the(Progress).ticks < begin:
        shell.show(DT)
    return [picture(shell, 1 / FPS) for _ in range(8 * FPS)]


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


def save(name, images, columns, scale):
    width, height = (side + 2 for side in images[0].size)
    rows = -(-len(images) // columns)
    sheet = Image.new("RGB", (width * columns - 2, height * rows - 2), INK)
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    size = sheet.width * scale, sheet.height * scale
    sheet.resize(size, Image.Resampling.NEAREST).save(FOLDER / f"{name}.png", optimize=True)


catalogue = stock_catalogue()
bosses = {sector.boss for sector in catalogue.sectors.values()}
bugs = [bug for bug in catalogue.bugs.values() if bug.name not in bosses]
save("bugs", [labelled(bug.sprite, bug.name) for bug in bugs], 5, 3)
for screen in (title, training, shop):
    save(screen.__name__, [screen()], 1, 2)

save("hangar", [page("raid", "right up up up", 1.4), page("codex", "tab tab right right", 5)], 2, 2)
save("editor", [editor()], 1, 3)
save("trials", [page("trials", "down right right", 1)], 1, 3)
save("party", [party()], 1, 3)
save("campaign", list(campaign()), 4, 1)
save("map", [hive()], 1, 3)
save("classic", [busiest(Start(SEED))], 1, 3)
stages = sorted(catalogue.sectors.values(), key=lambda stage: stage.deck)
for name, boss in (("places", False), ("bosses", True)):
    starts = [Start(SEED, "raid", stage_name=one.name) for one in stages if bool(one.boss) == boss]
    save(name, list(map(busiest, starts)), 3, 1)
film = power_failure()
save("power-failure", [film[round(seconds * FPS)] for seconds in (1.2, 2.4, 7.9)], 3, 1)
with (FOLDER / "power-failure.gif").open("wb") as file:
    write_gif(file, film[: round(3.5 * FPS)], 2)
