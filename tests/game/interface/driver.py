"""Plays the game as a person does, through presses and time alone."""

from collections import deque

from game.input.pad import Pad
from game.interface.shell import Shell
from game.pilot import SKILLS, Pilot
from game.progress.player import Player
from game.storage.report import Reporter
from game.storage.settings import Settings

KEYS = {"confirm": "enter", "back": "escape", "pause": "escape", "other": "tab"}
BUTTONS = {"confirm": "a", "back": "b", "pause": "start", "other": "x"}


def launch(mods=(), pilot="none"):
    reporter = Reporter()
    return Shell(mods, reporter, pilot, Player(reporter, Settings()))


class Driver:
    """Has a keyboard and no window. A subclass that has a window replaces `do` and `frame`."""

    def __init__(self, shell):
        self.shell = shell

    @property
    def at(self):
        return type(self.shell.screen).__name__

    @property
    def labels(self):
        return [item.label for item in self.shell.screen.menu.items]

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

    def tap(self, *controls, pad=None):
        for control in controls:
            self.shell.press(control, pad)
            self.shell.release(control, pad)
            self.frame()

    def do(self, *commands):
        self.tap(*(f"key:{KEYS.get(command, command)}" for command in commands))

    def go_to(self, label):
        """By the fewest presses."""
        menu = self.shell.screen.menu
        ways, waiting = {menu.index: ()}, deque([menu.index])
        while waiting:
            index = waiting.popleft()
            if menu.items[index].label == label:
                self.do(*ways[index])
                return menu.item
            for command in ("down", "up", "right", "left"):
                if (other := menu.neighbour(index, command)) not in (None, *ways):
                    ways[other] = (*ways[index], command)
                    waiting.append(other)
        raise AssertionError(f"cannot reach {label} in {self.labels}")

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
            self.do("confirm")

    def leave(self, label):
        """Choose something, and say yes if the game asks whether to lose the run."""
        self.choose(label)
        if self.at == "Confirm":
            self.choose(self.labels[-1])

    def other(self, prompt):
        """The chosen item's second action, which the screen calls `prompt`."""
        self.do("other")

    def go_on(self, prompt, command="confirm"):
        """A command that has a prompt, on a screen where the mouse's buttons are a seat's."""
        self.do(command)

    def take_seat(self):
        self.do("left", "right")

    def place_of(self, label):
        """The canvas pixel at which a click would choose something that is in view."""
        box = next(spot.box for spot in self.shell.ui.pointer.spots if spot.label == label)
        return box.x + min(20, box.width // 2), box.middle_y

    def crash(self):
        """Fly straight on, and wait for the result to show."""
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
        return " ".join(self._drawn("text"))

    def sprites(self):
        """The names of those on the next frame's HUD."""
        return self._drawn("sprite")

    def _drawn(self, kind):
        hud, drawn = self.shell.session.run.frame.hud, []
        draw = getattr(hud, kind)
        setattr(
            hud, kind, lambda what, *how, **more: drawn.append(what) or draw(what, *how, **more)
        )
        self.frame()
        delattr(hud, kind)
        return drawn


def fly_turns(game, turns):
    """Press each at its tick, in a Trial."""
    for tick, side in turns:
        while game.at == "TrialPlaying" and game.shell.session.run.progress.ticks < tick:
            game.frame()
        game.do("left" if side > 0 else "right")


class PadDriver(Driver):
    def do(self, *commands):
        buttons = (f"pad:{BUTTONS.get(command, f'dp{command}')}" for command in commands)
        self.tap(*buttons, pad=self.shell.ui.pad or Pad())


class MouseDriver(Driver):
    """It clicks only on what the last frame showed, and scrolls with the wheel to find it."""

    def click(self, label):
        self.shell.point(*self.place_of(label))
        self.tap("mouse:left")

    def go_to(self, label):
        for _ in range(40):
            self.frame()
            if self._shows(label):
                self.shell.point(*self.place_of(label))
                return self.shell.screen.menu.item
            self.tap("mouse:down")
        raise AssertionError(f"cannot reach {label} in {self.labels}")

    def do(self, *commands):
        buttons = {"confirm": "left", "back": "right", "pause": "middle"}
        arrows = {"left": "◀", "right": "▶"}
        for command in commands:
            if self._shows(arrows.get(command)):
                self.click(arrows[command])
            else:
                self.tap(f"mouse:{buttons.get(command, command)}")

    def other(self, prompt):
        self.click(prompt)

    def go_on(self, prompt, command="confirm"):
        self.click(prompt)

    def take_seat(self):
        self.shell.point(160, 170)
        self.do("left", "right")

    def _shows(self, label):
        return any(spot.label == label for spot in self.shell.ui.pointer.spots)
