"""The Lock: an eye in a toothed dial, eight shuttered faces, and eight arms that end in keys."""

from cmath import rect
from math import exp, sin, tau

import esper

from components import Attacked, BossFight, Danger, Position
from resources.looks import Burst
from resources.palette import HURTS, PODS
from resources.sound.effects import bell, clank
from resources.sound.tone import Tone
from systems.bosses.fights.lock import (
    FACE_OUT,
    FACES,
    SWIPE_RADIUS,
    SWIPE_TICKS,
    SWIPE_WARNING,
    Lock,
)
from systems.bosses.looks.guides import draw_guide
from systems.bosses.puppet import Puppet
from systems.frame.easing import smoothstep
from systems.parts.dangers import mark
from systems.parts.plain_bosses import WOUND
from systems.physics.queries import free_share
from systems.seats import to_ship
from systems.world import find

SOUNDS = {
    "attack_unlock": (clank(520, 0.12, 0.25), bell(880, 0.5, 0.22, 0.08)),
    "attack_relock": (
        clank(110, 0.4, 0.4),
        Tone("square", (220, 155), 0.35, 0.16, 0.05, steps=True, cutoff=1400),
    ),
    "lock_swipe": (Tone("noise", (600, 4200, 900), 0.4, 0.3, attack=0.1, tremolo=(22, 0.7)),),
    "lock_latch": (clank(260, 0.2, 0.3), Tone("noise", 2500, 0.06, 0.2)),
}

SHUT, LIT, OPEN, NEXT = range(4)
"""The poses of a face."""
GUIDE_LENGTH = 140.0
ARRIVES_FROM = 150.0
"""In its entrance each face slides in from this far along its own line."""
ARM_ROOT, ARM, KEY = 20.0, 12.0, 15.0
LOSES_ARMS = (0, 3, 6, 1, 4, 7, 2, 5)
LATCH = (Burst("spark", "t", count=7, reach=22, life=0.3),)
SWIPE = (Burst("ring", "h", size=SWIPE_RADIUS + 4, count=2, life=0.3, over=0.2),)
RELOCK = (Burst("ring", "h", size=30, life=0.5), Burst("spark", "h", count=12, reach=34))


class LockLook(esper.Processor):
    needs = Lock

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.dial = 0.0
        """The dial's angle, in faces. It turns to the one that is lit."""
        self.spin = 0.0
        """The angle of all of it, which turns only in its death."""
        self.gaze = 0j
        self.clench = 1.0
        self.latched = 0
        self.swung = False
        self.worst = 0.0
        """The most that it has been hurt: locking a face again grows no arm back."""

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        for boss, (lock, fight, position) in esper.get_components(Lock, BossFight, Position):
            self.puppet.boss = boss
            at, fighting = complex(position.x, position.y), fight.state == "fighting"
            fighting = fighting and bool(lock.order)
            built = fight.entrance_share
            dying = fight.death_share
            easing = 1 - exp(-7 * dt)
            turn = (lock.lit - self.dial + 4) % FACES - 4 if fighting else 0.0
            self.dial += turn * easing if fighting else 5 * dt
            self.spin += dying * 9 * dt * (not frame.comfort.reduced_motion)
            self.clench += ((built < 0.8 or lock.grace_ticks > 36) - self.clench) * easing
            self.worst = max(self.worst, fight.hurt)

            if fighting:
                self._guide(at, lock.lit)
            self._arms(at, self._swipe(at, lock), dying)
            self.puppet.part("lock_dial", at, rect(1, self.dial * tau / FACES + self.spin))
            self._faces(at, lock, fighting, built, dying)
            way = complex(*to_ship(position))
            self.gaze += (way / (abs(way) or 1) - self.gaze) * easing
            self._eye(at, fight, built)
            self._effects(boss, at, lock)

    def _guide(self, at: complex, face: int) -> None:
        way = rect(1, face * tau / FACES)
        end, far = at + way * (FACE_OUT + 9), way * GUIDE_LENGTH
        far *= free_share((end.real, end.imag), far.real, far.imag)
        draw_guide(self.puppet.frame, end + far, end)

    def _swipe(self, at: complex, lock: Lock) -> float:
        """The angle by which its arms are wound back, or have swung round."""
        if (arms := find(lock.swipe, Danger)) is None:
            self.swung = False
            return 0.0
        frame, due = self.puppet.frame, 1 - arms.warning_ticks / SWIPE_WARNING
        mark(frame, at, 0j, arms.radius, due)
        if arms.warning_ticks:
            return 0.5 * smoothstep(due)
        if not self.swung:
            self.swung = True
            frame.play("lock_swipe", at.real)
            self.puppet.burst(at, *SWIPE)
        return 0.5 - (0.5 + tau) * (1 - (arms.active_ticks or 0) / SWIPE_TICKS)

    def _arms(self, at: complex, swing: float, dying: float) -> None:
        time = self.puppet.frame.motion_time
        for number, arm in enumerate(LOSES_ARMS):
            out = rect(1, (arm + 0.5) * tau / FACES + self.spin + swing)
            wave = sin(time * (2 + 9 * (dying > 0)) + arm * 2.4) * 0.22
            elbow = at + out * (ARM_ROOT + rect(ARM, wave + 0.7 * self.clench - 0.15))
            point = out * rect(1, 0.55 + 2 * wave + 1.4 * self.clench)
            attached = self.worst < 0.3 + 0.18 * number and dying < 0.04 * number + 0.01
            self.puppet.bone("lock_arm", at + out * ARM_ROOT, elbow)
            key = "lock_key", elbow + point * KEY / 2, point
            self.puppet.breakable(("key", arm), attached, *key, push=out * 110)

    def _faces(self, at: complex, lock: Lock, fighting: bool, built: float, dying: float) -> None:
        poses = dict.fromkeys(range(FACES), OPEN if dying else SHUT)
        if fighting:
            poses |= dict.fromkeys(lock.order[len(lock.opened) + 1 :][:1], NEXT)
            poses |= dict.fromkeys(lock.open_faces, OPEN) | {lock.lit: LIT}
        for face, pose in poses.items():
            out = rect(1, face * tau / FACES + self.spin)
            arrived = min(1.0, (built - face * 0.08) / 0.2)
            if arrived <= 0:
                continue
            away = ARRIVES_FROM * (1 - arrived * arrived) + 2 * (pose == LIT)
            place = at + out * (FACE_OUT + away)
            if arrived == 1 and face >= self.latched:
                self.latched = face + 1
                self._latch(place, face)
            attached = dying < 0.3 + 0.08 * (face * 3 % FACES)
            self.puppet.breakable(face, attached, "lock_face", place, out, pose, out * 260)
            if pose in (LIT, OPEN) and attached:
                color = PODS if pose == LIT else HURTS
                self.puppet.frame.world.glow(place.real, place.imag, 18, color, 0.2)

    def _latch(self, place: complex, face: int) -> None:
        self.puppet.burst(place, *LATCH)
        self.puppet.frame.play("lock_latch", place.real, 1 + face / 12)
        self.puppet.frame.jolt(1.5)

    def _eye(self, at: complex, fight: BossFight, built: float) -> None:
        awake = 0.0 if fight.state == "resting" else smoothstep((built - 0.8) * 6)
        self.puppet.part("lock_eye", at, pose=int(self.worst * 2.9))
        self.puppet.part("lock_pupil", at + self.gaze * 4.4, pose=fight.state == "dying")
        if awake < 1:
            self.puppet.part("lock_lid", at, pose=awake > 0.3)

    def _effects(self, boss: int, at: complex, lock: Lock) -> None:
        for event in self.puppet.frame.happened(Attacked):
            if event.entity == boss and event.how == "unlock":
                self.puppet.burst(complex(event.x, event.y), *WOUND)
            elif event.entity == boss and event.how == "relock":
                self.puppet.burst(at + rect(FACE_OUT, lock.lit * tau / FACES), *RELOCK)
                self.puppet.frame.jolt(3)
