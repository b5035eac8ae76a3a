"""Crawlers keep to the rock, and creep along it towards the nearest ship."""

import esper

from components import Cave, Crawl, Hitbox, Position, Progress, Velocity
from systems.bugs.timers import is_busy
from systems.geometry import scaled
from systems.physics.bounce import outward
from systems.physics.contact import touches
from systems.seats import nearest_ship, ship_position
from systems.world import the

FEEL_EVERY = 6
"""The ticks between its looks at the rock."""
GRIP = 8.0


class Crawling(esper.Processor):
    needs = Crawl

    def process(self, dt: float) -> None:
        crawlers = esper.get_components(Crawl, Position, Velocity, Hitbox)
        feeling = the(Progress).ticks % FEEL_EVERY == 0
        for entity, (crawl, at, velocity, hitbox) in crawlers:
            if is_busy(entity) or not feeling:
                continue
            cave, ship = the(Cave), ship_position(nearest_ship(at))
            out_x, out_y = outward(cave, at, hitbox.radius)
            if not (out_x or out_y):
                velocity.x, velocity.y = scaled(velocity.x, velocity.y, crawl.speed)
                continue
            ahead = (ship.y - at.y) * out_x - (ship.x - at.x) * out_y
            along = crawl.speed if ahead > 0 else -crawl.speed
            lift = GRIP if touches(cave, at.x, at.y, hitbox.radius + 1.5) else -GRIP
            velocity.x = out_x * lift - out_y * along
            velocity.y = out_y * lift + out_x * along
