"""Where the ship has flown in one try of a level, and where it turned."""

from components import Color
from game.simulation.run import Run
from resources.palette import YOURS
from systems import Frame, ship_position

JUMP = 24
"""The ship has gone through a portal if it is further than this from where it was."""
BEND = 1e-3
FAINT = 0.3


class FlownPath:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.legs: list[tuple[complex, complex]] = []
        self.turns: list[complex] = []
        self.end = complex(*run.level.spawn)

    def follow(self) -> None:
        """Once a frame."""
        at = ship_position()
        last, self.end = self.end, complex(at.x, at.y)
        self.turns += [last] * (self.run.progress.turns - len(self.turns))
        if not 0 < abs(step := self.end - last) < JUMP:
            return
        if self.legs and self.legs[-1][1] == last:
            start = self.legs[-1][0]
            turned = step / (last - start)
            if abs(turned / abs(turned) - 1) < BEND:
                last = self.legs.pop()[0]
        self.legs.append((last, self.end))

    def draw(self, frame: Frame, color: Color = YOURS) -> None:
        for start, end in self.legs:
            frame.world.line(start.real, start.imag, end.real, end.imag, color, FAINT)
        for turn in self.turns:
            frame.world.ring(turn.real, turn.imag, 2, color, FAINT * 1.5)
