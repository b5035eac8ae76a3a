"""An explosion is a few puffs that swell, cool and shrink, inside a widening ring."""

from cmath import rect

import esper

from components import Explosion, Lifetime, Position
from resources.palette import ORANGE, PLUM, RED, WHITE, YELLOW
from systems.frame.frame import Frame
from systems.spawn import EXPLOSION_TICKS
from systems.world import the

PUFFS = 6
HEATS = (
    (PLUM, 1.05, 1.0),
    (RED, 1.0, 0.72),
    (ORANGE, 0.82, 0.6),
    (YELLOW, 0.62, 0.46),
    (WHITE, 0.42, 0.33),
)
"""From the outside in: a colour, its share of a puff's radius, and the age at which it is gone."""


class Fireballs(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, (blast, at, life) in esper.get_components(Explosion, Position, Lifetime):
            if not frame.shows(at.x, at.y, blast.radius * 6):
                continue
            age = min(1.0, max(0.0, 1 - (life.ticks + 1 - frame.blend) / EXPLOSION_TICKS))
            swell = 1 - (1 - age) ** 4
            frame.lights.glow(at.x, at.y, blast.radius * 5.5, ORANGE, (1 - age) ** 1.5)
            frame.world.ring(at.x, at.y, blast.radius * 2.4 * swell, WHITE, 0.8 - age * 1.4)

            puffs = [(0j, 0.8)]
            for puff in range(PUFFS):
                angle, size = entity + puff * 1.05, 0.42 + 0.09 * ((entity + puff * 2) % 3)
                puffs.append((rect(blast.radius * (1.25 - size) * swell, angle), size))
            for color, share, gone in HEATS:
                if age < gone:
                    girth = blast.radius * share * min(1, 0.5 + age * 6) * (1 - (age / gone) ** 3)
                    for offset, size in puffs:
                        frame.world.disc(
                            at.x + offset.real, at.y + offset.imag, girth * size, color
                        )
