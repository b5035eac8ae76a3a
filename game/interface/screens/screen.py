"""What every screen does."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import MENU, action_of
from game.interface.screens.widgets import prompts
from systems import Canvas, Frame

if TYPE_CHECKING:
    from game.interface.shell import Shell

REPEATED = ("up", "down", "left", "right")
REPEAT_DELAY, REPEAT_PERIOD = 0.4, 0.09


class Screen:
    idle = False
    """Whether nothing moves here, so that a few frames a second will do."""
    music = "title"
    """Or "flight", or "paused"."""
    typing = False
    """Whether it wants every key for itself."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.age = 0.0
        self.held: str | None = None
        self.repeat_at = 0.0

    def show(self, dt: float) -> Frame:
        """Let time pass, and draw."""
        self.age += dt
        if self.held and self.age >= self.repeat_at and self.shell.options.key_repeat:
            self.repeat_at = self.age + REPEAT_PERIOD
            self.repeat(action_of(self.held, MENU) or "")
        frame = self.backdrop(dt)
        frame.hud.large = self.shell.options.large_text
        self.draw(frame.hud)
        return frame

    def backdrop(self, dt: float) -> Frame:
        """The world behind this screen, and behind any page that is opened from it."""
        raise NotImplementedError

    def draw(self, hud: Canvas) -> None:
        """The screen's own words and boxes."""

    def press(self, control: str) -> None:
        command = action_of(control, MENU)
        # A stick that is pushed one way leans another way too.
        if control.startswith("pad:stick") and (self.held or "").startswith("pad:stick"):
            return
        self.held = control if command in REPEATED else None
        self.repeat_at = self.age + REPEAT_DELAY
        if command:
            self.command(command)

    def release(self, control: str) -> None:
        if control == self.held:
            self.held = None

    def command(self, command: str) -> None:
        """A press, as one of the commands in `bindings.MENU`."""

    def repeat(self, command: str) -> None:
        """A direction is being held."""
        self.command(command)

    def refresh(self) -> None:
        """A page that was opened from here has closed, and may have changed something."""

    def text(self, typed: str) -> None:
        """Letters that were typed or pasted."""

    def interrupt(self) -> None:
        """The window lost focus, or the pad in use was unplugged."""
        self.held = None

    def prompt(self, hud: Canvas, does: Mapping[str, str], y: int = 4) -> None:
        """Show each command's control and what it does. Each can be clicked."""
        shown = {each: self.shell.label(each) for each in does}
        if self.shell.device != "mouse":
            shown = {each: control for each, control in shown.items() if control}
        boxes = prompts(hud, [(control, does[each]) for each, control in shown.items()], y)
        for command, (x, width) in zip(shown, boxes, strict=True):
            self.shell.pointer.spot(x, y - 3, width, 12, partial(self.command, command))
