"""The Queen: a crowned skull, two scythes, six legs, and a belly full of eggs."""

from cmath import rect
from math import exp, pi, sin

import esper

from components import (
    LEFT,
    Attacked,
    BossFight,
    BossHit,
    Danger,
    Opening,
    PartOf,
    Position,
    Velocity,
)
from resources.looks import Burst
from resources.palette import HURTS, PODS
from resources.sound.effects import boom, clank
from resources.sound.tone import Tone
from systems.bosses.fights.prism import light_paths
from systems.bosses.fights.queen import scythes, throat
from systems.bosses.fights.queen.fight import BREACH_TICK, HATCH_TICK
from systems.bosses.fights.queen.state import (
    BELLY_BEHIND,
    BROOD,
    HEAD_AHEAD,
    MORTAR,
    MOUTH_AHEAD,
    SCYTHES,
    THROAT,
    Queen,
)
from systems.bosses.looks.guides import draw_guide
from systems.bosses.puppet import Puppet, knee, on_side
from systems.frame.easing import smoothstep
from systems.parts.plain_bosses import WOUND
from systems.raid import shelling
from systems.world import find

SOUNDS = {
    "attack_cocoon": (*boom(0.9, 0.4), Tone("saw", (300, 900, 700, 200), 1.6, 0.2, fm=(1.5, 2))),
    "attack_egg": (Tone("sine", (120, 420, 180), 0.3, 0.35, tremolo=(22, 0.6)),),
    "attack_breath": (Tone("noise", (2500, 500), 0.6, 0.4), Tone("saw", (150, 60), 0.5, 0.25)),
    "attack_lob": (Tone("sine", (90, 520), 0.22, 0.35, drive=2),),
    "attack_scythe": (Tone("noise", (1500, 11000), 0.45, 0.3, attack=0.25), clank(620, 0.5, 0.15)),
    "attack_breach": (*boom(1.6, 0.6), clank(90, 0.9, 0.3)),
}

# Places on her left side: so far ahead, and so far out.
HIPS = (3 + 12j, -3 + 12j, -8 + 9j)
FEET = (7 + 46j, -15 + 46j, -37 + 38j)
THIGH, SHIN, STRIDE = 17.0, 23.0, 6.0
SHOULDER, ARM, BLADE = 8 + 12j, 17.0, 16.0
"""BLADE is from the elbow to the middle of the scythe."""
STRETCH = 9.0
"""The arm that she is slashing with is so much longer."""
JAW = 7 + 9j
HORNS = ((-7 + 12j, 2.0), (-11 + 7j, 2.6))
"""Where each grows from her skull, and its angle."""
SACS = (-11 + 7j, -11 - 7j, 0 + 13j, 0 - 13j, -2 + 0j, 8 + 6j, 8 - 6j)
LAID = 2
"""So many of them go in her first phase, and the rest in her third."""

# The angles of an arm and of its scythe, as real and imaginary parts, from ahead outwards.
FOLDED, READY, SPREAD, ACROSS, THROWN = 0.5 - 1.6j, 1.0 + 0.1j, 1.5 + 0.8j, 0.1 - 1.0j, 1.4 + 1.2j

EFFECTS = {
    "cocoon": (Burst("ring", "T", size=90, life=0.7), Burst("drop", "t", 2, 30, 90, 0.9)),
    "egg": (Burst("drop", "g", size=1.6, count=8, reach=20),),
    "lob": (Burst("cloud", "e", size=6, life=0.35),),
    "shatter": (Burst("gem", "p", 2, 12, 36, 0.6), Burst("spark", "w", count=10, reach=30)),
    "breach": (Burst("cloud", "N", 13, 9, 50, 0.9), Burst("drop", "n", 2.6, 40, 130, 1.0)),
}
JOLTS = {"cocoon": 6, "breath": 2, "scythe": 3, "breach": 9}
THROE = (Burst("cloud", "e", size=9, life=0.5), Burst("drop", "l", 1.8, 8, 50, 0.6))
THROES_A_SECOND = 2.5
BELLY_BURST = (Burst("cloud", "e", 12, 5, 26, 0.8), Burst("drop", "l", 2.4, 30, 90, 0.9))


class QueenLook(esper.Processor):
    needs = Queen

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.gait = 0.0
        self.gape = 0.0
        """How far her jaws are open, from 0 to 1."""
        self.flinch = 0.0
        self.arms = {1: FOLDED, -1: FOLDED}
        self.beat = 0
        self.had_belly = False

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        rows = esper.get_components(Queen, BossFight, Position, Velocity)
        for boss, (queen, fight, position, velocity) in rows:
            at, way = complex(*frame.place(position)), complex(*queen.facing)
            dying = fight.death_share
            grown = (
                smoothstep((fight.ticks - HATCH_TICK) / 70) if fight.state == "entering" else 1.0
            )
            screams = fight.state != "fighting" and grown > 0.5
            speed = abs(complex(velocity.x, velocity.y))
            self.gait += dt * (14 if screams else min(26, 3 + speed * 0.25))
            self.gape += ((screams or queen.doing == "gaping") - self.gape) * (1 - exp(-10 * dt))
            self.flinch *= exp(-5 * dt)
            at -= way * 5 * self.flinch
            if screams:
                at += way * 1j * sin(frame.motion_time * 36) * 0.9

            self._guides(queen, fight, at, way)
            if grown:
                for side in (1, -1):
                    self._legs(at, way, side, grown, dying)
                    self._arm(queen, fight, at, side, dt)
                self._belly(queen, fight, at, grown)
                self.puppet.part("queen_chest", at, way)
                self._head(fight, at + way * (HEAD_AHEAD - 8 * (1 - grown)), way)
                frame.lights.glow(at.real, at.imag, 90, (120, 30, 80))
            self._cocoon(fight, at)
            self._spot(queen, fight, at + way * MOUTH_AHEAD)
            self._shells(boss, complex(*queen.home))
            self._effects(boss, at, dying)

    def _legs(self, at: complex, way: complex, side: int, grown: float, dying: float) -> None:
        for number, (hip, foot) in enumerate(zip(HIPS, FEET, strict=True)):
            foot += sin(self.gait + pi * (number + (side > 0))) * STRIDE
            foot = hip + (foot - hip) * (0.3 + 0.7 * smoothstep(grown * 2 - number * 0.5))
            hip, foot = at + way * on_side(side, hip), at + way * on_side(side, foot)
            joint = knee(hip, foot, THIGH, SHIN, -side)
            attached = dying < (0.78, 0.3, 0.1)[number] + 0.1 * (side > 0)
            for sprite, start, end in (("queen_shin", joint, foot), ("queen_thigh", hip, joint)):
                bone = sprite, (start + end) / 2, end - start, side > 0
                self.puppet.breakable((sprite, side, number), attached, *bone, way * side * 80j)

    def _arm(self, queen: Queen, fight: BossFight, at: complex, side: int, dt: float) -> None:
        way, last = complex(*queen.facing), fight.phase == SCYTHES
        in_use = last and scythes.scythe_in_use(fight) == side
        easing = 1 - exp(-dt * (20 if queen.doing == "slashing" else 7))
        self.arms[side] += (_arm_pose(queen, fight, in_use) - self.arms[side]) * easing
        sway = 0.07 * sin(self.gait / 2 + side)
        out = way * rect(1, side * (self.arms[side].real + sway))
        point = way * rect(1, side * (self.arms[side].imag + sway))
        elbow = at + way * on_side(side, SHOULDER) + out * (ARM + STRETCH * in_use)
        for joint in (elbow - out * STRETCH, elbow) if in_use else (elbow,):
            self.puppet.bone("queen_thigh", joint - out * ARM, joint)
        lost = fight.state == "dying" or (last and side == LEFT and not in_use)
        blade = "queen_scythe", elbow + point * BLADE, point, side > 0
        self.puppet.breakable(("scythe", side), not lost, *blade, way * side * 110j)

    def _belly(self, queen: Queen, fight: BossFight, at: complex, grown: float) -> None:
        puppet, tail, attached = self.puppet, complex(*queen.tail), fight.phase < SCYTHES
        breath = sin(puppet.frame.motion_time * 2.4) * 0.8
        middle = at - tail * (BELLY_BEHIND - 10 * (1 - grown) + breath)
        puppet.breakable("belly", attached, "queen_belly", middle, tail, push=-tail * 70)
        if self.had_belly and not attached:
            puppet.burst(middle, *BELLY_BURST)
        self.had_belly = attached
        burst = LAID * _done(fight, BROOD) + (len(SACS) - LAID) * _done(fight, MORTAR)
        bare = fight.phase == MORTAR and queen.spot > 0
        for number, place in enumerate(SACS if attached else ()):
            puppet.part(
                "queen_sac", middle + tail * place, pose=2 if number + 0.5 < burst else bare
            )

    def _head(self, fight: BossFight, at: complex, way: complex) -> None:
        puppet, hurt = self.puppet, _done(fight, THROAT)
        whole = fight.state != "dying" or fight.ticks < BREACH_TICK
        for side in (1, -1):
            point = way * rect(1, side * (0.75 * self.gape + 0.06 * sin(self.gait)))
            jaw = "queen_jaw", at + way * on_side(side, JAW) + point * 9, point, side > 0
            puppet.breakable(("jaw", side), whole, *jaw, way * side * 90j)
            for number, (root, angle) in enumerate(HORNS):
                point = way * rect(1, side * angle)
                attached = whole and (side < 0 or hurt < 0.3 + 0.6 * number)
                horn = "queen_horn", at + way * on_side(side, root) + point * 7, point
                puppet.breakable(("horn", side, number), attached, *horn, push=point * 90)
        puppet.breakable("crown", whole, "queen_horn", at - way * 20, -way, push=-way * 90)
        puppet.part("queen_skull", at, way, hurt > 0.5)

    def _cocoon(self, fight: BossFight, at: complex) -> None:
        """It beats ever harder, and then its halves fly apart."""
        shut = fight.state == "entering" and fight.ticks < HATCH_TICK
        gap = fight.ticks / HATCH_TICK * (1.5 + 1.5 * sin(self.puppet.frame.motion_time * 13))
        if shut:
            self.puppet.frame.world.glow(at.real + 8, at.imag, 70, HURTS, 0.5)
        for pose, side in enumerate((1j, -1j)):
            half = "queen_cocoon", at + 8 + side * gap * shut, 1, pose
            self.puppet.breakable(("cocoon", pose), shut, *half, side * 150)

    def _guides(self, queen: Queen, fight: BossFight, at: complex, way: complex) -> None:
        frame, spot = self.puppet.frame, find(queen.spot, Position)
        if spot and fight.phase == THROAT:
            draw_guide(frame, at + way * throat.LINE_LENGTH, at + way * (MOUTH_AHEAD + 16))
        elif spot and fight.phase == MORTAR:
            for bend, end in light_paths(spot):
                mirror, back = complex(*bend), complex(*end) - complex(*bend)
                draw_guide(frame, mirror + back * min(1, 90 / abs(back or 1)), mirror)
                draw_guide(frame, mirror, complex(spot.x, spot.y), 0.5)

    def _spot(self, queen: Queen, fight: BossFight, mouth: complex) -> None:
        frame, spot = self.puppet.frame, find(queen.spot, Position)
        if spot and fight.phase != MORTAR:
            at = complex(*frame.place(spot))
            if esper.component_for_entity(queen.spot, Opening).open:
                frame.world.glow(at.real, at.imag, 16, PODS, 0.35)
                self.puppet.part("queen_spot", at, pose=int(frame.motion_time * 4))
            else:
                self.puppet.part("queen_sac", at)
        elif fight.state != "entering":
            self.puppet.part(
                "queen_ember", mouth + (complex(*queen.facing) * 2), pose=self.gape > 0.5
            )

    def _shells(self, boss: int, home: complex) -> None:
        """Each arches from her belly to its mark, and is biggest at the top."""
        for _, (_, part, danger, at) in esper.get_components(
            shelling.Shell, PartOf, Danger, Position
        ):
            if part.whole == boss and danger.warning_ticks:
                share = 1 - danger.warning_ticks / shelling.WARNING_TICKS
                height = 4 * share * (1 - share)
                over = home + (complex(at.x, at.y) - home) * share + 60j * height
                self.puppet.frame.world.glow(over.real, over.imag, 5 + 6 * height, HURTS, 0.9)

    def _effects(self, boss: int, at: complex, dying: float) -> None:
        puppet, frame = self.puppet, self.puppet.frame
        for move in frame.happened(Attacked):
            if move.entity == boss:
                puppet.burst(complex(move.x, move.y), *EFFECTS.get(move.how, ()))
                frame.jolt(JOLTS.get(move.how, 0))
        for hit in frame.happened(BossHit):
            puppet.burst(complex(hit.x, hit.y), *WOUND)
            self.flinch = 1.0
        beat, self.beat = self.beat, int(frame.time * THROES_A_SECOND)
        if dying and beat != self.beat:
            puppet.burst(at + rect(15, self.beat * 2.4), *THROE)


def _arm_pose(queen: Queen, fight: BossFight, in_use: bool) -> complex:
    if fight.state == "entering" and fight.ticks < HATCH_TICK + 40:
        return FOLDED
    if fight.state != "fighting" or queen.doing in ("gaping", "reeling"):
        return SPREAD
    winding = queen.doing == "rearing" or (
        queen.doing == "slashing" and queen.ticks < scythes.LUNGE_TICKS
    )
    if in_use and queen.doing != "waiting":
        return ACROSS if winding else THROWN
    return READY


def _done(fight: BossFight, phase: int) -> float:
    """The share of a phase that is behind her."""
    return min(1.0, max(0.0, len(fight.phases) - fight.phases_left - phase))
