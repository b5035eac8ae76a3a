"""Each star is a line from where it was to where it is, dim enough never to pass for a bullet."""

from functools import lru_cache

import esper

from components import CANVAS_WIDTH, DT, Color, Star, StarField
from systems.frame.comfort import DIMMED
from systems.frame.frame import Frame
from systems.sky.wrap import STREAK_TICKS
from systems.world import the

EXPOSURE = 4 * DT
"""How long ago the tail of the line is."""
STAR_ALPHA = 0.26
STREAK_ALPHA = 0.08
NEBULA_SPEED = 70.0
HAZE = (130, 160, 255)
"""Stars are seen through the nebula, half in this colour."""


class StarLines(esper.Processor):
    def __init__(self, brightness: float = 1.0) -> None:
        self.brightness = brightness

    def process(self, dt: float) -> None:
        frame, field, warp = the(Frame), the(StarField), the(Frame).warp
        dx, dy = field.x * warp, field.y * warp
        if frame.comfort.reduced_motion or frame.comfort.high_contrast:
            return
        x, y = frame.travelled
        frame.travelled = x - dx * NEBULA_SPEED * dt, y - dy * NEBULA_SPEED * dt
        if frame.painter:
            frame.painter.sky(frame)

        streak = frame.sky.streak
        lag = (1 - frame.blend) * DT
        # A star that has shrunk to a point has no tail to fade, so it is drawn brighter.
        brightness = self.brightness * (DIMMED if frame.comfort.dim_background else 1)
        alpha = STAR_ALPHA * brightness * (2.6 - 1.6 * warp)
        reach_x, reach_y = field.x * CANVAS_WIDTH * 1.2, field.y * CANVAS_WIDTH * 1.2
        for _, star in esper.get_component(Star):
            vx, vy = dx * star.speed, dy * star.speed
            x, y = star.x - vx * lag, star.y - vy * lag
            streak(x - vx * EXPOSURE, y - vy * EXPOSURE, x, y, _bluer(star.color), alpha)
            if star.streak_ticks:
                fade = STREAK_ALPHA * brightness * star.streak_ticks / STREAK_TICKS
                streak(x + reach_x, y + reach_y, x, y, star.streak_color, fade)


@lru_cache(maxsize=16)
def _bluer(color: Color) -> Color:
    red, green, blue = ((part + haze) // 2 for part, haze in zip(color, HAZE, strict=True))
    return red, green, blue
