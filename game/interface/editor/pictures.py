"""A picture of each letter for the palette: the game's sprite, or what its terrain draws."""

from components.level import AIR, ROCK
from game.editor.grid import Rows
from game.editor.pieces import DIRECTED
from game.interface.editor.marks import Marks, put
from game.interface.editor.preview import Preview
from game.interface.widgets import Box, Ui, fill, outline
from game.interface.widgets.plates import rock
from game.interface.widgets.theme import BLUE
from game.levels.legend import LEGEND

AREAS = "currents", "brittle rock", "door"
SAMPLE_SIZE = 28


class Pictures:
    def __init__(self, preview: Preview) -> None:
        self.bugs = preview.run.catalogue.bugs
        self.marks: dict[str, Marks] = {}
        for letter, symbol in LEGEND.items():
            if symbol.kind in (*AREAS, *DIRECTED):
                self.marks[letter] = preview.marks_of(_sample(letter))

    def draw(self, ui: Ui, letter: str, x: int, y: int, room: int, facing: int = 0) -> None:
        """By its centre. One that is larger than `room` is scaled down."""
        hud, symbol, square = ui.hud, LEGEND[letter], Box(x, y, 0, 0).inset(2 - min(room, 26) // 2)
        if letter in self.marks:
            # A current is faint, so as to hide nothing in flight.
            for _ in range(3 if symbol.kind == "currents" else 1):
                put(hud, self.marks[letter], min(1.0, room / SAMPLE_SIZE), x, y)
        elif letter == ROCK:
            rock(ui, square)
        elif letter == AIR:
            fill(ui, square, BLUE.deep)
            outline(hud, square, BLUE.mid)
            for across, up in ((2, 3), (6, 6), (7, 2), (3, 7)):
                side = square.width / 10
                hud.rect(square.x + across * side, square.y + up * side, 1, 1, BLUE.pale, 0.8)
        else:
            sprite = {"portals": f"portal_{symbol.number}", "start": "ship"}.get(
                symbol.kind, symbol.kind
            )
            sprite = self.bugs[symbol.name].sprite if symbol.kind == "bug" else sprite
            scale = min(1.0, room / ui.frame.art[sprite][0].longest_side)
            hud.sprite(sprite, x, y, facing * (sprite == "ship"), scale)


def _sample(letter: str) -> Rows:
    """Three cells of a line, or three by three of an area, in a rim of air."""
    symbol = LEGEND[letter]
    lines = ("xxx",), ("..x", ".x.", "x.."), ("x",) * 3, ("x..", ".x.", "..x")
    shape = ("xxx",) * 3 if symbol.kind in AREAS else lines[symbol.number % len(lines)]
    rim = AIR * (len(shape[0]) + 2)
    return rim, *(AIR + row.replace("x", letter) + AIR for row in shape), rim
