"""The moving pictures on the cards and in How to play."""

import struct

from components import Stage
from game.interface.flight.choice import PICTURE_HEIGHT
from game.interface.menus.how_to_play import PICTURE
from game.interface.widgets import Box, diagrams, draw_diagram
from game.mods.mod import mod_at
from game.start import Start
from resources.pictures import Picture
from systems import the
from tests.game.interface.tour import clear_stage

CARD = Box(100, 60, 94, PICTURE_HEIGHT)
MINE = """
from components import Upgrade

def setup(app):
    app.add_upgrade(Upgrade("mine", "A long line. " * 5, "up_arc", {}))
"""


def test_each_is_of_an_upgrade_or_a_sheet_and_stays_in_its_frame(game):
    ui, upgrades = game.shell.ui, game.shell.session.run.catalogue.upgrades
    for name, diagram in diagrams().items():
        box = CARD if name in upgrades else PICTURE
        assert name in upgrades or name.startswith("how to ")
        for time in (None, *(step / 10 for step in range(int(diagram.length * 10)))):
            draw_diagram(ui, diagram, box, time)
            kinds, numbers = ui.hud.take()
            for kind, (x, y, width, height, *_) in zip(
                kinds, struct.iter_unpack("8f", numbers), strict=True
            ):
                corners = [(x, y), (x + width - 1, y + height - 1)]
                for corner in corners if isinstance(kind, Picture) else corners[:1]:
                    assert box.inset(-1).holds(*corner), f"{name} leaves its frame at {time}"


def test_an_upgrade_with_no_diagram_has_its_icon_on_a_card(open_game, write_mod):
    game = open_game([mod_at(write_mod(MINE))])
    game.shell.play(Start("test", "raid", edition=1))
    clear_stage(game, "Choice")
    the(Stage).offer = ("mine",)
    game.shell.router.fly(game.shell.session.driver)
    game.wait(0.6)
    assert "MINE" in game.words() and game.sprites().count("up_arc") == 2
