"""Easing, and the fade from one screen to the next."""

FADE_TIME = 0.22
DARKEST = 0.72
LEAST_GAP = 0.42
"""Seconds between two fades. However fast screens change, they never flash three times a second."""


def ease_out(share: float) -> float:
    """From 0 to 1, quickly at first."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


class Fade:
    """A new screen starts dark, and brightens."""

    def __init__(self) -> None:
        self.since = FADE_TIME + LEAST_GAP
        """Seconds since it began to brighten. Below 0, it is still waiting to."""

    def start(self) -> None:
        if self.since > 0:
            self.since = min(0.0, self.since - LEAST_GAP)

    def finish(self) -> None:
        self.since = max(self.since, FADE_TIME)

    def advance(self, dt: float) -> None:
        self.since += dt

    @property
    def light(self) -> float:
        """From 0 to 1. Large pictures come up with it, so a page's first frame loads none."""
        return min(1.0, max(0.0, self.since / FADE_TIME))

    @property
    def darkness(self) -> float:
        return DARKEST * (1 - self.light)
