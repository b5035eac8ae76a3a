"""Plays the game as a person does, through presses and time alone."""

from game.interface.shell import Shell
from game.pilot import SKILLS, Pilot
from game.progress.player import Player
from game.storage.report import Reporter
from game.storage.settings import Settings

KEYS = {"confirm": "enter", "back": "escape", "pause": "escape", "other": "tab"}


def launch(mods=(), pilot="none"):
    reporter = Reporter()
    return Shell(mods, reporter, pilot, Player(reporter, Settings()))


class Driver:
    """Has no window. A subclass that has one replaces `do` and `frame`."""

    def __init__(self, shell):
        self.shell = shell

    @property
    def at(self):
        return type(self.shell.screen).__name__

    @property
    def labels(self):
        return [item.label.strip() for item in self.shell.screen.menu.items]

    @property
    def scores(self):
        return self.shell.player.scores

    def frame(self, dt=1 / 60):
        self.shell.show(dt)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.frame(0.1)

    def until(self, screen, seconds=120):
        for _ in range(seconds * 10):
            if self.at == screen:
                return
            self.frame(0.1)
        raise AssertionError(f"still at {self.at}, not {screen}")

    def tap(self, *controls):
        for control in controls:
            self.shell.press(control)
            self.shell.screen.release(control)
            self.frame()

    def do(self, *commands):
        self.tap(*(f"key:{KEYS.get(command, command)}" for command in commands))

    def go_to(self, label):
        menu = self.shell.screen.menu
        for _ in menu.items:
            if menu.item.label.strip() == label:
                return menu.item
            self.do("down" if self.labels.index(label) > menu.index else "up")
        raise AssertionError(f"cannot reach {label} in {self.labels}")

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
            self.do("confirm")

    def crash(self):
        """Fly straight on, and wait for the result's panel."""
        self.until("Result")
        self.wait(1.6)

    def fly_well(self, done, seconds=120):
        """Press the keys that the expert pilot would."""
        pilot = Pilot(SKILLS["expert"], "driver")
        for _ in range(seconds * 60):
            if done() or self.at != "Playing":
                return
            self.shell.session.run.frame.hit_stop = 0.0
            if turn := pilot.take().turn:
                self.do("left" if turn > 0 else "right")
            else:
                self.frame()
        raise AssertionError("the pilot ran out of time")

    def words(self):
        """All that the next frame says."""
        hud, said = self.shell.session.run.frame.hud, []
        write = hud.text
        hud.text = lambda text, *how, **more: said.append(text) or write(text, *how, **more)
        self.frame()
        del hud.text
        return " ".join(said)
