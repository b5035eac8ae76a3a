"""What every screen does."""

from typing import TYPE_CHECKING

from game.bindings import MENU, action_of
from systems import Frame

if TYPE_CHECKING:
    from game.shell import Shell


class Screen:
    idle = False
    """Whether nothing moves here, so that a few frames a second will do."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def show(self, dt: float) -> Frame:
        """Let time pass, and draw."""
        raise NotImplementedError

    def press(self, control: str) -> None:
        if command := action_of(control, MENU):
            self.command(command)

    def release(self, control: str) -> None:
        """A control was let go."""

    def command(self, command: str) -> None:
        """A press, as one of the commands in `bindings.MENU`."""

    def interrupt(self) -> None:
        """The window lost focus, or the pad in use was unplugged."""
