"""Two players who never look at the screen. Nothing worth beating should lose to them."""

from components import DT, LEFT, RIGHT, Progress, Tuning, ticks
from game.input.controls import Controls
from systems import the

MASH_TICKS = ticks(0.13)


class Holding:
    """Holds Left down, so the keyboard's own repeat makes the turns."""

    def __init__(self) -> None:
        self.controls: Controls | None = None

    def turn(self) -> int:
        tick = the(Progress).ticks
        if self.controls is None:
            self.controls = Controls(the(Tuning))
            self.controls.press("key", "left", tick * DT)
        return self.controls.take(tick * DT).turn


class Mashing:
    """Presses Left and Right in turn, about as fast as two fingers can."""

    def turn(self) -> int:
        presses, since = divmod(the(Progress).ticks, MASH_TICKS)
        return 0 if since else (LEFT, RIGHT)[presses % 2]
