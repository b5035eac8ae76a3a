"""The Prism: a moth of crystal, with a green heart in a gem, six blades for wings, and tails."""

from cmath import phase, rect
from math import exp, sin, tau

import esper

from components import Attacked, BossFight, BossHit, Opening, Position
from resources.looks import Burst
from resources.palette import ORANGE, PINK, PODS, VIOLET, WHITE, YELLOW
from resources.sound.effects import bell
from resources.sound.tone import Tone
from systems.bosses.fights.prism import RADIUS, Prism, light_paths
from systems.bosses.looks.guides import draw_guide
from systems.bosses.puppet import Puppet
from systems.frame.easing import smoothstep
from systems.parts.plain_bosses import WOUND
from systems.seats import to_ship

SOUNDS = {
    "attack_shatter": (
        Tone("noise", (9000, 5000), 0.35, 0.2, fade=2.5, floor=2500),
        *(bell(pitch, 0.3, 0.08, n * 0.04) for n, pitch in enumerate((2637, 3520, 2093, 3136))),
    ),
}

WINGS = ((2.25, 0), (1.6, 1), (0.95, 0))
"""Each one's angle from the way that it faces, and 1 if it is long."""
WING_ROOT, WING_BONE = 10.0, 10.0
TAILS, BEADS, BEAD_GAP = (-0.45, 0.0, 0.45), 4, 6.0
TURN_EASING = 2.5
SHATTER = (
    Burst("spark", "w", count=14, reach=36, life=0.5),
    Burst("drop", "s", size=1.8, count=14, reach=30, life=0.7),
)
SPECTRUM = (PINK, ORANGE, YELLOW, PODS, VIOLET)
RAYS = 15
NEAR = 65.0
"""A way in that is further than this from the ship fades."""


class PrismLook(esper.Processor):
    needs = Prism

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.way = -1j
        self.folded = 1.0
        """How far its wings are wrapped round its heart, from 0 to 1."""
        self.flared = 0.0

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        rows = esper.get_components(Prism, BossFight, Position, Opening)
        for boss, (prism, fight, position, opening) in rows:
            self.puppet.boss = boss
            at = complex(*frame.place(position))
            dying = fight.death_share
            grown = smoothstep(fight.entrance_share * 2 - 0.8)
            entering = fight.state == "entering"
            folded = 1 - grown if entering else float(not (opening.open or dying))
            easing = 1 - exp(-8 * dt)
            self.folded += (folded - self.folded) * easing
            self.flared += ((prism.firing or dying > 0) - self.flared) * easing
            turn = phase((complex(*to_ship(position)) or 1) / self.way)
            self.way *= rect(1, turn * (1 - exp(-TURN_EASING * dt)))

            if fight.state in ("fighting", "dying"):
                self._light(at, position, dying)
            if dying:
                self._rays(at, dying)
                at += rect(dying * 1.6, frame.motion_time * 41)
            self._tails(at, grown, fight.hurt)
            self._wings(at, fight.hurt, dying)
            self._body(at, fight, dying)
            self._effects(boss)

    def _light(self, at: complex, position: Position, dying: float) -> None:
        """The ways in. In its death the mirrors send its own light back along them."""
        frame = self.puppet.frame
        ship = at + complex(*to_ship(position))
        for bend, end in light_paths(position):
            if dying:
                frame.world.streak(*end, *bend, WHITE, dying)
                frame.world.line(*bend, at.real, at.imag, WHITE, dying)
            else:
                away = min(abs(complex(*place) - ship) for place in (bend, end))
                shown = (0.9 - 0.7 * smoothstep((away - NEAR) / NEAR)) * (1 - 0.65 * self.folded)
                frame.world.line(at.real, at.imag, *bend, PODS, shown * 0.5)
                draw_guide(frame, complex(*end), complex(*bend), shown)

    def _rays(self, at: complex, dying: float) -> None:
        frame = self.puppet.frame
        for number in range(int(RAYS * dying) + 1):
            length = 130 * smoothstep((dying * RAYS - number) / 3)
            angle = number * 0.382 * tau + frame.motion_time * 0.25
            for spread, color in enumerate(SPECTRUM):
                tip = at + rect(RADIUS + length, angle + spread * 0.028)
                frame.world.streak(tip.real, tip.imag, at.real, at.imag, color)

    def _tails(self, at: complex, grown: float, hurt: float) -> None:
        time = self.puppet.frame.motion_time
        for tail, angle in enumerate(TAILS):
            way = -self.way * rect(1, angle)
            place = at + way * 11
            for bead in range(BEADS):
                way *= rect(1, sin(time * 3 - bead * 0.9 + tail) * 0.24)
                place += way * BEAD_GAP * grown
                attached = hurt < 1.02 - (bead * len(TAILS) + tail) * 0.08
                part = "prism_bead", place, way
                self.puppet.breakable(("bead", tail, bead), attached, *part, push=way * 80)

    def _body(self, at: complex, fight: BossFight, dying: float) -> None:
        puppet, way = self.puppet, self.way
        puppet.breakable("head", dying < 0.6, "prism_head", at + way * 19, way, push=way * 90)
        puppet.part("prism_gem", at, way, int(fight.hurt * 2.9))
        puppet.part("prism_heart", at, pose=self.folded > 0.5)

    def _wings(self, at: complex, hurt: float, dying: float) -> None:
        time, puppet = self.puppet.frame.motion_time, self.puppet
        for number, (angle, long) in enumerate(WINGS):
            for side in (1, -1):
                beat = sin(time * 2.6 - number * 0.7) * 0.16 * (1 - self.flared)
                out = self.way * rect(1, side * (angle + beat - 0.3 * self.flared))
                joint = at + out * (WING_ROOT + WING_BONE * (1 - 0.3 * self.folded))
                point = out * rect(1, side * (0.3 + beat - 0.4 * self.flared + 1.8 * self.folded))
                lost = hurt > 0.5 + 0.17 * side if number == 0 else False
                attached = not lost and dying < 0.12 * (2 * number + (side > 0)) + 0.1
                puppet.bone("prism_bone", at + out * (WING_ROOT + 4), joint + out)
                sprite, reach = ("prism_wing", 13) if long else ("prism_blade", 9)
                wing = sprite, joint + point * reach, point, side > 0
                puppet.breakable((number, side), attached, *wing, push=out * 110)

    def _effects(self, boss: int) -> None:
        frame = self.puppet.frame
        for event in frame.happened(Attacked):
            if event.entity == boss and event.how == "shatter":
                self.puppet.burst(complex(event.x, event.y), *SHATTER)
        for hit in frame.happened(BossHit):
            self.puppet.burst(complex(hit.x, hit.y), *WOUND)
