"""A turn is free if its shot hits, and dear if that misses."""

import esper

from components import HEADINGS, Handling, Ship, ShipKind, ShotJudged, Turn, Upgrade
from resources.looks import Burst
from resources.palette import YOURS
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.seats import current_ship, ship_position
from systems.world import the

TURN = Turn(cost=0.0, miss_cost=1.4)
WORD_TIME = 0.5
SAVED = Burst("ring", "c", size=13, life=0.25)
BACKFIRE = Burst("cloud", "S", size=3.5, count=3, reach=7, life=0.4)
CHIME = Tone("sine", (1760, 2637), 0.16, 0.13, fade=2, steps=True)
COUGH = Tone("noise", (700, 200), 0.12, 0.2, fade=2, cutoff=1400)


class MiserLook(esper.Processor):
    """FREE shows under the ship after a hit. After a miss its engine coughs."""

    def __init__(self) -> None:
        self.particles = Particles()
        self.free_until: dict[int, float] = {}

    def process(self, dt: float) -> None:
        frame, ship = the(Frame), current_ship()
        at = complex(*frame.place(ship_position()))
        for judged in frame.happened(ShotJudged):
            if judged.ship == ship:
                self.free_until[ship] = frame.time + WORD_TIME * judged.hit
                tail = at - 9 * complex(*HEADINGS[the(Ship).heading])
                self.particles.burst(frame, *((at, SAVED) if judged.hit else (tail, BACKFIRE)))
                frame.play("miser_free" if judged.hit else "miser_miss", at.real)
        if (left := self.free_until.get(ship, 0.0) - frame.time) > 0:
            frame.world.text("FREE", at.real, at.imag - 18, YOURS, "center", alpha=min(1, left * 6))


def setup(app: Registry) -> None:
    line = "A turn that hits is free. One that misses costs more."
    rule = Upgrade("miser ship", line, "ship_miser", looks=[MiserLook])
    app.add_ship(ShipKind("miser", "ship_miser", Handling(TURN, TURN), line, rule))
    app.add_sound("miser_free", CHIME)
    app.add_sound("miser_miss", COUGH)
