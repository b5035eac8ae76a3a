"""The shots of a zigzag's second turn are heavy."""

import esper

from components import Fired, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.drawing import draw_path, on_ship
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, paint
from systems.builds.turn_shots import TEAL
from systems.content import Registry
from systems.parts.maneuvers import ZIGZAG_TIME, is_turning, maneuvers, ticks_since_turn

NAME = "haymaker"
EXTRA_DAMAGE = (1, 2, 3)
PUNCH = Tracer(TEAL, NAME)


def punch(fired: Fired) -> None:
    if is_turning("zigzag"):
        add_damage(fired.bullet, by_level(NAME, EXTRA_DAMAGE))
        paint(fired.bullet, PUNCH)


class WindUp(esper.Processor):
    """While a turn back would be a zigzag, chevrons point to that side."""

    def process(self, dt: float) -> None:
        side = -maneuvers().side
        if side and ticks_since_turn() <= ticks(ZIGZAG_TIME):
            for out in (11, 14):
                corners = (3, out), (0, out + 3), (-3, out)
                draw_path([on_ship(ahead, side * left) for ahead, left in corners], TEAL)


def setup(app: Registry) -> None:
    cards = [f"A zigzag's shots do +{damage} damage." for damage in EXTRA_DAMAGE]
    app.add_upgrade(
        Upgrade(
            NAME,
            "The second turn of a zigzag hits hard.",
            "up_haymaker",
            {Fired: punch},
            LEVELS,
            looks=[WindUp],
            family="zigzag",
            price=55,
            cards=cards,
        )
    )
    app.add_sound(NAME, Tone("square", (520, 90), 0.13, 0.2, cutoff=(4000, 500), drive=2))
