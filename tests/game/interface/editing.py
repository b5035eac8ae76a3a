"""Works the editor as a person does, with one device alone."""

from game.editor.grid import Area
from game.interface.editor.controls import SELECTED
from game.levels.packs import free_path
from tests.game.interface.driver import MouseDriver, PadDriver


class Buttons:
    """The keyboard or a pad. `game` is a Driver, or the Rig of the real window."""

    def __init__(self, game, device):
        self.game, self.device = game, device

    def open(self, design=None):
        self.game.shell.router.edit(free_path("test"), design)
        self.game.frame()
        return self.editor

    @property
    def editor(self):
        return self.game.shell.screen

    def tap(self, control):
        self.game.tap(control)

    def command(self, *commands):
        for command in commands:
            self.tap(next(one for one in SELECTED[command] if one.startswith(self.device)))

    def use(self, tool):
        while self.editor.tools.tool != tool:
            self.command(tool if self.device == "key" else "next tool")

    def take(self, piece):
        self.command("pieces")
        self.game.choose(piece)

    def go(self, cell):
        for axis, ways in enumerate((("left", "right"), ("up", "down"))):
            steps = cell[axis] - self.editor.tools.cursor[axis]
            self.command(*[ways[steps > 0]] * abs(steps))

    def stroke(self, *cells, command="draw"):
        """One cell for the brush, and two for a line, a box or a move."""
        for cell in cells:
            self.go(cell)
            self.command(command)


class Mouse(Buttons):
    def __init__(self, game):
        super().__init__(game, "mouse")

    def point(self, x, y):
        self.game.shell.point(x, y)
        self.game.frame()

    def button(self, name, down):
        (self.game.shell.press if down else self.game.shell.release)(f"mouse:{name}")
        self.game.frame()

    def click(self, *labels):
        for label in labels:
            spots = self.game.shell.ui.pointer.spots
            box = next(spot.box for spot in spots if spot.label == label)
            self.point(box.x + min(20, box.width // 2), box.middle_y)
            self.button("left", True)
            self.button("left", False)

    def command(self, *commands):
        self.click(*map(str.upper, commands))

    use = command

    def take(self, piece):
        self.click(piece.lower())

    def go(self, cell):
        box = self.editor.view.box_of(Area(*cell))
        self.point(box.middle_x, box.middle_y)

    def stroke(self, *cells, command="draw"):
        button = "left" if command == "draw" else "right"
        self.go(cells[0])
        self.button(button, True)
        self.go(cells[-1])
        self.button(button, False)


def build_a_level(hands):
    """From a new one, with every tool. One early turn to the left clears it."""
    hands.use("box")
    hands.stroke((20, 12), (21, 13))
    hands.use("fill")
    hands.take("BRITTLE ROCK")
    hands.stroke((21, 13))
    hands.use("line")
    hands.take("MIRROR")
    hands.stroke((22, 11), (24, 9))
    hands.use("brush")
    hands.stroke((27, 7), command="erase")
    hands.use("select")
    hands.stroke((24, 9), (22, 11))
    hands.command("mirror", "copy")
    hands.stroke((18, 11))
    hands.command("back", "back")
    hands.take("POD")
    hands.stroke((12, 10))
    rows = hands.editor.document.design.rows
    assert [row[12:25] for row in rows[9:14]] == [
        "......\\...\\..",
        "o......\\...\\.",
        "........\\...\\",
        "........%%...",
        "........%%...",
    ]


def tour_of_the_editor(game):
    """From My levels, and back to it."""
    device = getattr(game, "device", "pad" if isinstance(game, PadDriver) else "key")
    hands = Mouse(game) if isinstance(game, MouseDriver) else Buttons(game, device)
    yield game.choose("NEW LEVEL")
    yield hands.command("pieces")
    game.choose("POD")
    yield hands.command("fly")
    game.do("pause")
    yield hands.command("back")
    game.choose("LEAVE")
