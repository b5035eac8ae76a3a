"""What a Raid and the menus will need, made a little in each frame of a menu."""

from collections.abc import Iterator
from contextlib import suppress
from string import ascii_letters, ascii_uppercase, digits

from game.interface.widgets import Ui
from game.levels.file import read_level
from game.levels.limits import LevelError
from game.levels.packs import own_pack
from game.replay.background import AHEAD_SLICE, work_for
from game.simulation.editions import raid_base
from resources.font import BOLD, HEADING, LARGE, SMALL, advance, glyph
from resources.looks import look_of
from resources.pictures import Art, built_in, small_sprites
from systems import content

SETTLED = 0.3
"""Seconds after which a screen has made all that it needs itself."""
STOP_SPRITES = "shop_wall", "shop_keeper", "shop_rays", "map_hive", "map_node", "map_small_node"
LETTERS = {
    SMALL: ascii_letters,
    LARGE: ascii_letters,
    BOLD: ascii_uppercase,
    HEADING: ascii_uppercase,
}


class Preloading:
    """It only fills caches. Whatever it has not reached is made when it is first used."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.steps = _steps()

    def work(self) -> None:
        screen = self.ui.screen
        if screen.music == "title" and screen.age > SETTLED:
            work_for(AHEAD_SLICE, self.steps)


def _steps() -> Iterator[object]:
    for package, names in content.every_file().items():
        yield from (content.module_of(package, name) for name in names)
    yield raid_base()
    for face, letters in LETTERS.items():
        for letter in letters + digits + ".,'%+-":
            yield advance(letter, face), glyph(letter, face, True), glyph(letter, face, False)
    for name in (*small_sprites(), *STOP_SPRITES):
        # A file that an artist has spoilt is reported when it is drawn.
        with suppress(OSError, ValueError):
            yield built_in(name), look_of(Art(), name)
    for path in own_pack().files():
        with suppress(LevelError):
            read_level(path)
        yield None
