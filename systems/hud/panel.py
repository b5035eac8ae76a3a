"""A part of the HUD. It turns faint while anything in the cave is under it."""

from systems.frame.frame import Frame

MARGIN = 5
"""Between the HUD and the screen's edge."""
FAINT = 0.2
CLEARANCE = 4
"""It starts to fade when something is this near."""
HOLD = 0.5
"""The seconds for which it stays faint, so that passing things cannot make it flicker."""
FADE_OUT, FADE_IN = 0.08, 0.3


class Panel:
    def __init__(self, faintest: float = FAINT) -> None:
        self.faintest = faintest
        self.alpha: float | None = None
        self.faint_until = -1.0

    def update(
        self, frame: Frame, dt: float, left: float, bottom: float, width: float, height: float
    ) -> float:
        """Give its box on the screen, each frame. Returns the alpha to draw it with."""
        across, up = width / 2 + CLEARANCE, height / 2 + CLEARANCE
        x, y = frame.left + left + width / 2, frame.bottom + bottom + height / 2
        for figure in frame.figures.values():
            radius = figure.picture.longest_side / 2
            if abs(figure.y - y) < up + radius and abs(figure.x - x) < across + radius:
                self.faint_until = frame.time + HOLD
                break
        faint = frame.time < self.faint_until
        if self.alpha is None:
            self.alpha = self.faintest if faint else 1.0
        change = -dt / FADE_OUT if faint else dt / FADE_IN
        self.alpha = min(1.0, max(self.faintest, self.alpha + change))
        # In steps, since text is cached by its alpha.
        return round(self.alpha * 10) / 10
