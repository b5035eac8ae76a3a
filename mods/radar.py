"""A HUD widget: a radar of targets beyond the screen, and the seconds until you hit something."""

from math import cos, hypot, sin

import esper

from components import Health, Position, Ship, Velocity
from game import App
from systems import Frame, Hud, cast_ray, nearby, the

X, Y, RADIUS = 25, 56, 20
LOOK_AHEAD = 2.0
INK, MOSS, LIME = (10, 8, 20), (18, 108, 62), (170, 255, 110)
WHITE, YELLOW, RED = (255, 241, 232), (255, 226, 80), (240, 56, 80)


class Radar(esper.Processor):
    def __init__(self, reach: float) -> None:
        self.reach = reach

    def process(self, dt: float) -> None:
        frame = the(Frame)
        hud, scale = frame.hud, (RADIUS - 1) / self.reach
        for _, (_, ship, velocity) in esper.get_components(Ship, Position, Velocity):
            hud.disc(X, Y, RADIUS, INK, 0.8)
            hud.ring(X, Y, RADIUS / 2, MOSS, 0.6)
            for lag in range(8):
                angle = lag * 0.06 - frame.time * 2
                hud.line(X, Y, X + cos(angle) * RADIUS, Y + sin(angle) * RADIUS, MOSS, 1 - lag / 8)
            hud.ring(X, Y, RADIUS, MOSS)
            for target in nearby(ship.x, ship.y, self.reach, Health):
                at = esper.component_for_entity(target, Position)
                hud.rect(X + (at.x - ship.x) * scale, Y + (at.y - ship.y) * scale, 2, 2, LIME)
            hud.disc(X, Y, 1, WHITE)

            if hit := cast_ray(ship.x, ship.y, velocity.x * LOOK_AHEAD, velocity.y * LOOK_AHEAD):
                seconds = hit.distance / (hypot(velocity.x, velocity.y) or 1)
                color = RED if seconds < 0.7 else YELLOW
                hud.text(f"IMPACT {seconds:.1f}", X - RADIUS, Y + RADIUS + 4, color)
                frame.world.ring(hit.x, hit.y, 2 + seconds * 4, color, 1 - seconds / LOOK_AHEAD)


def setup(app: App) -> None:
    reach = app.setting("range", 320, "How far the radar sees, in pixels.")
    app.add_system(Radar(max(reach, 40)), after=Hud, phase="frame")
