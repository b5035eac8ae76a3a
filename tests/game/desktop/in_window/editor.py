"""A level is built, cleared and shared, and then flown by a player who has only its code."""

import pytest

from game.editor.grid import Area
from game.levels.file import read_level
from game.levels.packs import own_pack
from tests.game.interface.editing import Buttons, Mouse, build_a_level

X_BUTTONS = {"left": 1, "right": 3}


class RealMouse(Mouse):
    def point(self, x, y):
        left, top = self.game.window.get_location()
        self.game.x("mousemove", left + x, top + 179 - y)

    def button(self, name, down):
        self.game.x("mousedown" if down else "mouseup", X_BUTTONS[name])
        self.game.frame()

    def choose(self, *labels):
        self.game.frame(0.1)
        self.click(*labels)

    def to_my_levels(self):
        self.choose("SKIP", "TRIALS", "MY LEVELS, EDITOR")

    def turn_left(self):
        self.button("left", True)
        self.button("left", False)

    def copy_code(self):
        self.command("code")

    launch = turn_left


class RealPad(Buttons):
    def __init__(self, rig):
        super().__init__(rig, "pad")
        rig.device, rig.tap = "pad", self.tap
        rig.plug()

    def tap(self, control):
        self.game.push(control.removeprefix("pad:"))
        self.game.frame(0.1)

    def choose(self, *labels):
        self.game.choose(*labels)

    def to_my_levels(self):
        self.choose("SKIP", "TRIALS")
        self.game.do("other")

    def turn_left(self):
        self.tap("pad:leftshoulder")

    def copy_code(self):
        self.command("back")
        self.choose("COPY CODE")

    def launch(self):
        self.tap("pad:a")


@pytest.mark.parametrize("device", [RealMouse, RealPad])
def test_one_device_alone_builds_clears_shares_and_flies(open_rig, device, monkeypatch, tmp_path):
    hands = device(rig := open_rig())
    hands.to_my_levels()
    hands.choose("NEW LEVEL")
    build_a_level(hands)
    brittle = hands.editor.view.box_of(Area(20, 12, 2, 2))
    red, green, blue = rig.picture().getpixel((brittle.middle_x, 180 - brittle.middle_y))
    assert red > green > blue > 80
    hands.command("fly")
    hands.turn_left()
    rig.until("Editor", 5)
    rig.frame()
    hands.copy_code()
    code, [made] = rig.window.get_clipboard_text(), map(read_level, own_pack().files())
    rig.pad.plug(False)
    rig.close()

    monkeypatch.setenv("WARPBROOD_HOME", str(tmp_path / "fresh"))
    hands = device(rig := open_rig())
    rig.window.set_clipboard_text(code)
    hands.to_my_levels()
    hands.choose("PASTE A CODE")
    rig.frame(0.1)
    hands.choose(made.name)
    hands.launch()
    hands.turn_left()
    rig.wait(1)
    run = rig.shell.session.run
    assert run.outcome == "won" and run.level.design == made and len(made.line) == 1
