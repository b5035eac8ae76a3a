"""At speed, a turn leaves a broad wave going on the way that the ship was."""

from dataclasses import dataclass

import esper

from components import Bullet, Lifetime, Turned, Upgrade, Velocity
from resources.palette import BLUE, ICE, YOURS
from resources.sound.tone import Tone
from systems.builds.drawing import draw_arc
from systems.builds.drones import owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.redline import FAST, is_fast
from systems.builds.shots import Tracer, fire_painted, scale_range, widen
from systems.builds.turn_shots import way_along
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import scaled
from systems.parts.spit_stopping import StopsSpit
from systems.world import the

NAME = "sonic boom"
HALF_WIDTH = (9, 13, 17)
RANGE = (0.5, 0.65, 0.8)
BARE_REACH = 3
"""How far to each side a plain shot hits."""
WAVE = Tracer(YOURS, "sonic_boom", tail=0.2, width=0.4)


@dataclass(slots=True)
class Wave:
    """Marks a bullet as a wave."""


def boom(turn: Turned) -> None:
    before = way_along(turn.heading - turn.side * turn.angle)
    if is_fast() and (wave := fire_painted(before, WAVE)):
        half_width = by_level(NAME, HALF_WIDTH)
        widen(wave, half_width - BARE_REACH)
        scale_range(wave, by_level(NAME, RANGE))
        esper.component_for_entity(wave, Bullet).pierces = True
        esper.add_component(wave, Wave())
        esper.add_component(wave, StopsSpit(half_width))


class Waves(esper.Processor):
    needs = Wave

    def process(self, dt: float) -> None:
        frame, radius = the(Frame), by_level(NAME, HALF_WIDTH) * 1.2
        for wave, _, at in owned(Wave):
            velocity = esper.component_for_entity(wave, Velocity)
            way = complex(*scaled(velocity.x, velocity.y))
            alpha = min(1.0, esper.component_for_entity(wave, Lifetime).ticks / 4)
            for behind, color in ((0, ICE), (4, YOURS), (8, BLUE)):
                centre = complex(*frame.place(at)) - way * (radius - 3 + behind)
                draw_arc(centre, way * radius, 1.0 - behind / 20, 0.9 - behind / 10, color, alpha)


def setup(app: Registry) -> None:
    line = "At speed, a turn throws a wave on ahead. It stops spit."
    cards = [f"From speed {FAST}, turns throw a wave {2 * HALF_WIDTH[0]} wide"]
    cards += [f"The wave is {2 * half} wide, and goes further." for half in HALF_WIDTH[1:]]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_sonic_boom",
            {Turned: boom},
            LEVELS,
            looks=[Waves],
            family="redline",
            price=50,
            cards=cards,
        )
    )
    thud = Tone("sine", (140, 45), 0.16, 0.2, fade=1.5)
    app.add_sound("sonic_boom", thud, Tone("noise", (1800, 300), 0.14, 0.12, fade=2))
