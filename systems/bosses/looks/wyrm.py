"""The Wyrm: a horned skull with two jaws, a long row of plated segments with legs, and a sting."""

from cmath import rect
from math import exp, sin

import esper

from components import Attacked, BossFight, BossHit, Position
from resources.looks import Burst
from resources.palette import HURTS
from resources.sound.effects import boom, clank
from resources.sound.tone import Tone
from systems.bosses.fights.wyrm import RUMBLE_TICKS, WIDEST_COIL, Wyrm
from systems.bosses.puppet import Puppet
from systems.parts.plain_bosses import WOUND

SOUNDS = {
    "attack_erupt": (*boom(1.2, 0.5), Tone("saw", (70, 190, 60), 1.2, 0.25, vibrato=(22, 2))),
    "attack_lunge": (Tone("noise", (1500, 5000, 800), 0.9, 0.22, attack=0.1, tremolo=(24, 0.8)),),
    "attack_crush": (*boom(0.6, 0.5), clank(110, 0.3, 0.3), clank(85, 0.4, 0.3, 0.08)),
}

PLAIN, EYED, TORN, SMALL = range(4)
"""A segment's poses."""
HIP, CHEEK = 7j, 10j
"""How far out to its left they are."""
RUBBLE = (
    Burst("cloud", "N", size=10, count=6, reach=28, life=0.8),
    Burst("drop", "n", size=2, count=22, reach=70, life=0.8),
)
DUST = Burst("drop", "n", size=1.6, count=3, reach=34, life=0.6)
POP = (Burst("cloud", "e", size=9, life=0.45), Burst("drop", "l", size=1.8, count=6, reach=36))


class WyrmLook(esper.Processor):
    needs = Wyrm

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.burrow: complex | None = None
        self.body: list[tuple[complex, complex]] = []
        """The place and the direction of each segment, in the last frame."""
        self.gait = 0.0
        self.gape = 0.0
        """How far its jaws are open, from 0 to 1."""
        self.beat = 0

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        for _, (wyrm, fight, position) in esper.get_components(Wyrm, BossFight, Position):
            at = complex(*frame.place(position))
            self.burrow = self.burrow or at
            emerging = fight.state == "entering"
            self.puppet.breakable("burrow", emerging, "wyrm_burrow", self.burrow, 1)
            if emerging and fight.ticks < RUMBLE_TICKS:
                self._rumble(self.burrow)
                continue
            calm = wyrm.doing in ("crawling", "spent") and fight.state == "fighting"
            self.gait += dt * (7 if calm else 18)
            self.gape += ((not calm) - self.gape) * (1 - exp(-8 * dt))
            if wyrm.coil:
                self._coil(complex(*wyrm.coil))
            self._body(wyrm, fight, at)
            self._head(wyrm, fight, at)
            self._effects()

    def _rumble(self, burrow: complex) -> None:
        frame = self.puppet.frame
        beat, self.beat = self.beat, int(frame.time * 10)
        if beat != self.beat:
            self.puppet.burst(burrow, DUST)
            frame.jolt(1.5)

    def _coil(self, centre: complex) -> None:
        """Dashes go round the ring that its head will take."""
        frame = self.puppet.frame
        for dash in range(20):
            angle = dash * 0.314 + frame.motion_time * 0.6
            start, end = (centre + rect(WIDEST_COIL, angle + part) for part in (0, 0.17))
            frame.world.line(start.real, start.imag, end.real, end.imag, HURTS)

    def _body(self, wyrm: Wyrm, fight: BossFight, head: complex) -> None:
        puppet, frame = self.puppet, self.puppet.frame
        positions = [esper.component_for_entity(one, Position) for one in wyrm.segments]
        places = [complex(*frame.place(position)) for position in positions]
        for place, way in self.body[len(places) :]:
            puppet.shatter("wyrm_segment", place, way)
            puppet.burst(place, *POP)
            frame.play("kill", place.real, pitch=1.6 - len(places) / 25)
        ahead, behind = [head, *places], [*places[1:], *places[-1:]]
        ways = [(a - b) / (abs(a - b) or 1) for a, b in zip(ahead, behind, strict=False)]
        self.body = list(zip(places, ways, strict=True))

        shown = [
            (number, place, way)
            for number, (place, way) in reversed(list(enumerate(self.body)))
            if way and frame.shows(place.real, place.imag, 24)
        ]
        for number, place, way in shown:
            for side in (1, -1):
                toe = way * rect(1, side * (1.9 + 0.5 * sin(self.gait - number * 0.9)))
                leg = "wyrm_leg", place + way * side * HIP + toe * 3, toe, side > 0
                puppet.breakable((number, side), number not in wyrm.torn, *leg, push=toe * 70)
        for number, place, way in shown:
            if number == len(places) - 1:
                puppet.part("wyrm_sting", place, -way)
            else:
                puppet.part("wyrm_segment", place, way, _pose(wyrm, number))
        if fight.state == "fighting" and wyrm.ripeness:
            gland = complex(*frame.place(esper.component_for_entity(wyrm.gland, Position)))
            beat = wyrm.ripeness == 1 and int(frame.motion_time * 4) % 2
            puppet.part("wyrm_gland", gland, pose=int(wyrm.ripeness * 3) + beat)

    def _head(self, wyrm: Wyrm, fight: BossFight, at: complex) -> None:
        puppet, way = self.puppet, complex(*wyrm.facing)
        if wyrm.doing == "rearing" or fight.state == "dying":
            at += way * 1j * sin(puppet.frame.motion_time * 38) * 0.8
        for side in (1, -1):
            cheek = at + way * side * CHEEK
            hinge, root = cheek + way * 2, cheek - way * 6
            bite = way * rect(1, side * (0.7 * self.gape - 0.12 + 0.08 * sin(self.gait / 2)))
            whole = bool(wyrm.segments) and (side > 0 or fight.hurt < 0.85)
            jaw = "wyrm_jaw", hinge + bite * 10, bite, side > 0
            puppet.breakable(("jaw", side), whole, *jaw, push=bite * 80)
            out = way * rect(1, side * (2.5 - 0.5 * self.gape))
            horn = "wyrm_horn", root + out * 8, out, side < 0
            puppet.breakable(("horn", side), fight.hurt < 0.4 + 0.2 * side, *horn, push=out * 80)
        puppet.part("wyrm_skull", at, way, fight.phase)

    def _effects(self) -> None:
        puppet, frame = self.puppet, self.puppet.frame
        for move in frame.happened(Attacked):
            if move.how in ("erupt", "crush"):
                puppet.burst(complex(move.x, move.y), *RUBBLE)
                frame.jolt(5)
        for hit in frame.happened(BossHit):
            puppet.burst(complex(hit.x, hit.y), *WOUND)


def _pose(wyrm: Wyrm, number: int) -> int:
    if number in wyrm.torn:
        return TORN
    if number >= len(wyrm.segments) - 3:
        return SMALL
    return EYED if number % 3 == 2 else PLAIN
