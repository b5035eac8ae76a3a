"""A star that leaves the screen comes back on the opposite edge, and at warp throws a streak."""

import esper

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Star, StarField, Warp, ticks
from resources.chance import pick
from resources.palette import STREAKS
from systems.world import the

STREAK_WARP = 0.9
STREAK_TICKS = ticks(0.25)


class Wrap(esper.Processor):
    def process(self, dt: float) -> None:
        # Python compares two floats much faster than a float and an int.
        width, height = float(CANVAS_WIDTH), float(CANVAS_HEIGHT)
        for _, star in esper.get_component(Star):
            if star.streak_ticks:
                star.streak_ticks -= 1
            if 0.0 <= star.x <= width and 0.0 <= star.y <= height:
                continue
            star.x %= width
            star.y %= height
            if the(Warp).speed > STREAK_WARP:
                star.streak_ticks = STREAK_TICKS
                star.streak_color = pick(the(StarField).rng, STREAKS)
