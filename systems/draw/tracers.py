"""A bullet is a bolt with a white core, and casts a little light.

Damage thickens it, and marks to each side show a wider reach. An aimed shot also grows with its
ship's build: longer, then with an arrowhead, then wound in lightning, then with bolts beside it.
"""

from math import sin, sqrt

import esper

from components import Bullet, Color, Hitbox, Shot, Velocity
from components.party import Seat
from components.terrain import TerrainMet
from resources.palette import BLUE, ICE, YOURS
from systems.builds.drawing import draw_bolt, draw_path
from systems.builds.grades import build_grade
from systems.builds.shots import Tracer
from systems.esper_internals import every_entity
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.seats import shooter
from systems.world import the

TAIL_TIME, TAIL_PER_GRADE, LONGEST_TAIL = 0.07, 0.025, 0.18
WIDTH, WIDTH_PER_DAMAGE, WIDEST = 1.8, 0.6, 3.6
"""From a bolt's middle to its edge."""
PLAIN_REACH = 3.0
"""A shot that reaches further than this shows it."""
COIL_STEP = 5.0
CROWD = 8
"""Among more bullets than this, all but the aimed ones are thinner, so that they hide nothing."""
MOST_BOLTS = 64
"""Further bullets get a thin tail and no light, which costs far less."""
PLAIN = Tracer(YOURS)


class Tracers(esper.Processor):
    def __init__(self) -> None:
        self.ages: dict[int, float] = {}

    def process(self, dt: float) -> None:
        frame, ages = the(Frame), {}
        for met in frame.happened(TerrainMet):
            self.ages.pop(met.entity, None)
        bullets, entities = frame.in_view(Bullet, 24), every_entity()
        party = bool(esper.get_component(Seat))
        thinning = sqrt(CROWD / max(CROWD, len(bullets)))
        for number, (entity, (position, bullet)) in enumerate(bullets):
            parts = entities[entity]
            if not (velocity := parts.get(Velocity)):
                continue
            tracer, aimed = parts.get(Tracer, PLAIN), Shot in parts and parts[Shot].aimed
            color = seat_color(shooter(entity)) if party else tracer.color
            grade = build_grade(shooter(entity)) if aimed else 0
            longest = TAIL_TIME * tracer.tail + TAIL_PER_GRADE * grade
            # A new bullet's tail must not reach back through the ship, a mirror or a portal.
            age = ages[entity] = min(LONGEST_TAIL, longest, self.ages.get(entity, -dt) + dt)
            (x, y), dx, dy = frame.place(position), velocity.x * age, velocity.y * age
            if number >= MOST_BOLTS and not aimed:
                frame.world.streak(x - dx, y - dy, x, y, color)
                continue
            width = min(WIDEST, WIDTH + WIDTH_PER_DAMAGE * max(0, bullet.damage - 1))
            width *= 1 if aimed else thinning
            if aimed and (dx or dy):
                _draw_grade(frame, entity, complex(x, y), complex(dx, dy), grade, color)
            frame.effects.draw(Shape.BOLT, x - dx, y - dy, width * tracer.width, color, dx, dy)
            if aimed or (tracer.width >= 1 and number < CROWD):
                frame.lights.glow(x, y, 18 + 4 * grade, BLUE, 0.8)
        self.ages = ages


def _draw_grade(
    frame: Frame, entity: int, head: complex, way: complex, grade: int, color: Color
) -> None:
    ahead, hitbox = way / abs(way), esper.try_component(entity, Hitbox)
    reach = hitbox.reach if hitbox else 0.0
    if grade >= 1 or reach > PLAIN_REACH:
        barb, tip = max(reach, 3.0 + grade), head + ahead * 3
        for side in (1j, -1j):
            draw_bolt(tip - ahead * barb * (1.5 - side), tip, 1.0 + grade / 5, color)
    if grade >= 2:
        steps, phase = int(abs(way) / COIL_STEP) + 1, frame.motion_time * 30
        for side in (5j, -5j):
            coil = [
                head - way * n / steps + ahead * side * sin(phase + n * 1.4) for n in range(steps)
            ]
            draw_path(coil, ICE, 0.85)
    if grade >= 3:
        for side in (10j, -10j):
            beside = head + ahead * side
            draw_bolt(beside - way * 0.8, beside - way * 0.35, 1.1, BLUE)
