"""Its shots hit harder the faster it flies, and it has no top speed."""

from cmath import rect
from itertools import pairwise

import esper

from components import HEADINGS, Handling, Ship, ShipKind, Turn, Upgrade
from resources.palette import BLUE, ICE, YOURS
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.seats import current_ship, ship_position
from systems.ship.turns import speed_damage
from systems.world import the

TURN = Turn(cost=1.35)
HANDLING = Handling(TURN, TURN, capped=False, speed_per_damage=20.0)
MOST_SHOWN = 4
WORD_TIME = 1.2
BOW_WAVE = [rect(1, step * 0.3) for step in range(-3, 4)]
SURGE = Tone("saw", (220, 440, 880), 0.35, 0.16, attack=0.05, cutoff=(900, 5000), detune=0.3)


class CometLook(esper.Processor):
    """Each point of damage that its speed adds is a bow wave, and lengthens its tails."""

    def __init__(self) -> None:
        self.powers: dict[int, tuple[int, float]] = {}
        """Each ship's added damage, and when that last changed."""

    def process(self, dt: float) -> None:
        frame, ship = the(Frame), current_ship()
        at, power = complex(*frame.place(ship_position())), speed_damage(ship)
        before, since = self.powers.setdefault(ship, (power, -WORD_TIME))
        shown = min(power, MOST_SHOWN)
        if power != before:
            self.powers[ship] = power, frame.time
        if power > before:
            frame.play("comet_power", at.real, pitch=2 ** ((shown - 1) / 4))
        if frame.time - since < WORD_TIME:
            frame.world.text(f"POWER {1 + power}", at.real, at.imag - 22, YOURS, "center")
        if shown:
            _blaze(frame, at, complex(*HEADINGS[the(Ship).heading]), shown)


def _blaze(frame: Frame, at: complex, ahead: complex, power: int) -> None:
    frame.lights.glow(at.real, at.imag, 24 + 8 * power, BLUE, 0.6)
    for wave in range(power):
        points = [at + ahead * way * (10 + 2 * wave) for way in BOW_WAVE]
        for start, end in pairwise(points):
            frame.world.line(start.real, start.imag, end.real, end.imag, ICE, 0.9 - 0.18 * wave)
    way = ahead * 7 * power
    for side in (-1, 1):
        tip = at + ahead * complex(-7, 5.5 * side) - way
        frame.effects.draw(Shape.BOLT, tip.real, tip.imag, 1.2, YOURS, way.real, way.imag)


def setup(app: Registry) -> None:
    line = "Hits harder the faster it flies. No top speed."
    rule = Upgrade("comet ship", line, "ship_comet", looks=[CometLook])
    app.add_ship(ShipKind("comet", "ship_comet", HANDLING, line, rule))
    app.add_sound("comet_power", SURGE)
