"""Shows where a shot must fly."""

from resources.palette import PODS
from systems.frame.frame import Frame

SPACING = 12.0
SPEED = 26.0
WING = -3 + 3j


def draw_guide(frame: Frame, start: complex, end: complex, alpha: float = 0.8) -> None:
    """Green arrowheads, which run from `start` to `end` and brighten as they go."""
    span = abs(end - start)
    way = (end - start) / (span or 1)
    left = SPACING - frame.motion_time * SPEED % SPACING
    while left < span:
        tip = end - way * left
        shown = alpha * min(1.0, (span - left) / 40)
        for wing in (tip + way * WING, tip + way * WING.conjugate()):
            frame.world.line(wing.real, wing.imag, tip.real, tip.imag, PODS, shown)
        left += SPACING
