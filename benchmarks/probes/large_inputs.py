"""The Trials' and the Raid's commands and screens, on small inputs and on large ones."""

from functools import partial

from msgspec.structs import replace

from benchmarks.probes import commands
from benchmarks.probes.clock import once
from benchmarks.probes.player import Player
from benchmarks.probes.rig import open_game
from game.levels.file import read_level, text_of
from game.levels.packs import own_folder
from resources import FOLDER

SIDE = 128


def store_levels(count):
    """The campaign's levels over and over, and `largest.toml`: one of them in a cave of 128x128."""
    designs = list(map(read_level, sorted((FOLDER / "levels").rglob("*.toml"))))
    own_folder().mkdir()
    for number in range(count):
        design = replace(designs[number % len(designs)], name=f"Copy {number}")
        (own_folder() / f"{number}.toml").write_text(text_of(design))
    rows = [row.ljust(SIDE, "#") for row in designs[0].rows]
    rows = ["#" * SIDE, *["#" + "." * (SIDE - 2) + "#"] * (SIDE - len(rows) - 1), *rows]
    (own_folder() / "largest.toml").write_text(text_of(replace(designs[0], rows=tuple(rows))))


def command(levels, *words):
    """With so many levels of the player's own. A word that ends in .toml is one of them."""
    store_levels(int(levels))
    return commands.command(*(own_folder() / w if w.endswith(".toml") else w for w in words))


def page(name, levels="1"):
    """The longest wait for a frame, on opening a page from the title and leafing through it.

    The levels come once the game is open, so it has read none of them ahead.
    """
    game = Player(*open_game())
    store_levels(int(levels))
    game.wait(1)
    game.frames.clear()
    if name.endswith(".toml"):
        game.pressing = once(partial(game.shell.router.edit, own_folder() / name))
    else:
        game.pressing = once(partial(game.shell.router.open_page, name.replace("_", " ")))
    game.frame()
    game.do(*("right", "down") * 12)
    return max(frame.milliseconds for frame in game.frames)
