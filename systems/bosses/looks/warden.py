"""The Warden: six legs, two claws, a shield of bone, and wing cases over its soft back."""

from cmath import rect
from math import ceil, exp, pi, sin, tau

import esper

from components import Attacked, BossFight, BossHit, Danger, Position, Velocity
from resources.looks import Burst
from resources.palette import INK, PODS
from resources.sound.effects import boom, clank
from resources.sound.tone import Tone
from systems.bosses.fights.warden import BACK_BEHIND, Warden, stuck_share
from systems.bosses.puppet import Puppet, knee, on_side
from systems.parts.plain_bosses import WOUND

SOUNDS = {
    "attack_slam": (*boom(0.7, 0.5), clank(140, 0.5, 0.3), Tone("noise", 1800, 0.9, 0.1, 0.1)),
}

# Places on its left side: so far ahead, and so far out.
HIPS = (4 + 9j, -2 + 10j, -8 + 9j)
FEET = (9 + 31j, -8 + 33j, -25 + 27j)
THIGH, SHIN = 13.0, 15.0
STRIDE = 5.0
SHOULDER, ARM = 8 + 10j, 12.0
HINGE = -7 + 4j
CASE_LENGTH = 11.0
"""From a wing case's hinge to its middle."""

FALL_TICKS = 26
COUNTDOWN_DOTS, COUNTDOWN_RADIUS = 16, 14.0

SLAM = (
    Burst("cloud", "N", size=7, count=5, reach=30, life=0.55),
    Burst("drop", "n", size=2, count=16, reach=60, life=0.7),
    Burst("spark", "t", count=12, reach=50, life=0.4),
)
DUST = Burst("cloud", "N", size=4, reach=8, life=0.45)
THROE = (Burst("cloud", "e", size=9, life=0.5), Burst("spark", "t", count=8, reach=40))
THROES_A_SECOND, DUSTS_A_SECOND = 2.5, 15.0


class WardenLook(esper.Processor):
    needs = Warden

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.gait = 0.0
        self.spread = 0.0
        """How far its wing cases are open, from 0 to 1."""
        self.gape = 0.0
        """The same for its claws."""
        self.beat = 0
        self.falling: set[int] = set()

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        rows = esper.get_components(Warden, BossFight, Position, Velocity)
        for boss, (warden, fight, position, velocity) in rows:
            self.puppet.boss = boss
            at, way = complex(*frame.place(position)), complex(*warden.facing)
            dying = fight.death_share
            straining = warden.doing in ("aiming", "stuck") or dying > 0
            speed = abs(complex(velocity.x, velocity.y))
            self.gait += dt * (16 if straining else min(30, 3 + speed * 0.3))
            easing = 1 - exp(-12 * dt)
            self.spread += ((warden.doing == "stuck" or dying > 0) - self.spread) * easing
            self.gape += (straining - self.gape) * easing
            if straining:
                at += way * 1j * sin(frame.motion_time * 38) * 0.8

            for side in (1, -1):
                self._legs(at, way, side, dying)
                self._claw(at, way, side, fight.hurt < (0.6 if side > 0 else 0.85))
            self._body(at, way, fight, dying)
            self._countdown(at - way * BACK_BEHIND, stuck_share(warden))
            self._effects(boss, warden, at, way, dying)
        self._falling_rocks()

    def _falling_rocks(self) -> None:
        """Each drops from towards the viewer in the end of its warning, and breaks as it lands."""
        falling, self.falling = self.falling, set()
        for entity, (rock, at) in esper.get_components(Danger, Position):
            if rock.cause == "rockfall" and 0 < rock.warning_ticks < FALL_TICKS:
                self.falling.add(entity)
                height = rock.warning_ticks / FALL_TICKS
                world, y = self.puppet.frame.world, at.y + 30 * height
                world.sprite("warden_rock", at.x, y, entity, 1 + height / 2, alpha=1 - height**3)
            elif entity in falling:
                self.puppet.shatter("warden_rock", complex(at.x, at.y))

    def _legs(self, at: complex, way: complex, side: int, dying: float) -> None:
        for number, (hip, foot) in enumerate(zip(HIPS, FEET, strict=True)):
            step = sin(self.gait + pi * (number + (side > 0))) * STRIDE
            hip, foot = at + way * on_side(side, hip), at + way * on_side(side, foot + step)
            joint = knee(hip, foot, THIGH, SHIN, -side)
            attached = dying < 0.15 + 0.2 * number + 0.1 * (side > 0)
            push = way * side * 100j
            for sprite, start, end in (("warden_shin", joint, foot), ("warden_thigh", hip, joint)):
                key, middle = (sprite, side, number), (start + end) / 2
                self.puppet.breakable(key, attached, sprite, middle, end - start, side > 0, push)

    def _claw(self, at: complex, way: complex, side: int, attached: bool) -> None:
        shoulder = at + way * on_side(side, SHOULDER)
        sway = 0.08 * sin(self.gait / 2 + side)
        elbow = shoulder + way * rect(ARM, side * (1.05 + 0.35 * self.gape + sway))
        point = way * rect(1, side * (0.55 * self.gape - 0.2 + sway))
        self.puppet.bone("warden_thigh", shoulder, elbow, side > 0)
        claw = "warden_claw", elbow + point * 9, point, side > 0
        self.puppet.breakable(("claw", side), attached, *claw, push=way * side * 80j)

    def _body(self, at: complex, way: complex, fight: BossFight, dying: float) -> None:
        puppet, hurt = self.puppet, fight.hurt
        puppet.part("warden_back", at - way * 16, way, self.spread > 0.3)
        for side in (1, -1):
            out = way * rect(1, -side * 1.35 * self.spread)
            middle = at + way * on_side(side, HINGE) - out * CASE_LENGTH
            case = "warden_case", middle, out, (side > 0) + 2 * (hurt > 0.4 - 0.25 * side)
            puppet.breakable(("case", side), dying < 0.05, *case, push=way * side * 90j)
        puppet.part("warden_chest", at - way * 2, way)
        for side in (1, -1):
            horn = (
                "warden_horn",
                at + way * on_side(side, 1 + 12j),
                way * rect(1, side * 2.2),
                side > 0,
            )
            puppet.breakable(("horn", side), hurt < 0.3 + 0.15 * side, *horn, push=way * side * 80j)
        shield = "warden_shield", at + way * (13 - 2 * self.gape), way, min(2, fight.phase)
        puppet.breakable("shield", dying < 0.8, *shield, push=way * 60)

    def _countdown(self, back: complex, share: float) -> None:
        """Dots round its bared back go out as it works itself free."""
        world = self.puppet.frame.world
        for dot in range(ceil(share * COUNTDOWN_DOTS)):
            at = back + 1j * rect(COUNTDOWN_RADIUS, dot * tau / COUNTDOWN_DOTS)
            world.disc(at.real, at.imag, 2, INK)
            world.disc(at.real, at.imag, 1, PODS)

    def _effects(self, boss: int, warden: Warden, at: complex, way: complex, dying: float) -> None:
        puppet, frame = self.puppet, self.puppet.frame
        for slam in frame.happened(Attacked):
            if slam.entity == boss and slam.how == "slam":
                puppet.burst(complex(slam.x, slam.y), *SLAM)
                frame.jolt(5)
        for hit in frame.happened(BossHit):
            puppet.burst(complex(hit.x, hit.y), *WOUND)
        rate = THROES_A_SECOND if dying else DUSTS_A_SECOND
        beat, self.beat = self.beat, int(frame.time * rate)
        if beat != self.beat and dying:
            puppet.burst(at + rect(12, self.beat * 2.4), *THROE)
        elif beat != self.beat and warden.doing in ("aiming", "charging"):
            puppet.burst(at + way * on_side(self.beat % 2 * 2 - 1, FEET[2]), DUST)
