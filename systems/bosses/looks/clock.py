"""The Clock: an eye in a dial, a spike for each hour that it has left, and arms of vertebrae."""

from cmath import phase, rect
from math import ceil, exp, sin, tau

import esper

from components import BossFight, BossHit, Danger, Position
from resources.looks import Burst
from resources.palette import HURTS, PINK
from resources.sound.effects import bell, clank
from resources.sound.tone import Tone
from systems.bosses.fights.clock import (
    ARM_RADIUS,
    ARM_STEP,
    JEWEL_OUT,
    LONG,
    RADIUS,
    WARNING_TICKS,
    Clock,
)
from systems.bosses.puppet import Puppet
from systems.frame.easing import smoothstep
from systems.geometry import NOTCHES
from systems.parts.dangers import mark
from systems.parts.plain_bosses import WOUND
from systems.seats import to_ship

SOUNDS = {
    "attack_tick": (clank(900, 0.07, 0.2), Tone("noise", 4000, 0.03, 0.1)),
    "attack_tock": (clank(600, 0.09, 0.2), Tone("noise", 2200, 0.03, 0.1)),
    "clock_bell": (bell(220, 1.6, 0.3), bell(523, 1.1, 0.12), clank(110, 0.9, 0.2)),
}

HOURS = 12
RIM = 34
NOTCH = tau / NOTCHES
LINKS, LINK_LENGTH, BLADE_LENGTH = 6, 14.0, 30.0
COGS = tuple(rect(31, tau * (0.125 + quarter / 4)) for quarter in range(4))
STROKE = Burst("ring", "T", size=70, life=0.8)
SPRUNG = (Burst("spark", "t", count=10, reach=60, life=0.5), Burst("cloud", "e", size=8))


class ClockLook(esper.Processor):
    needs = Clock

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.arms: list[complex] = []
        """From the hub to each one's tip. They stay as they were while they are drawn in."""
        self.reach = 0.0
        """How far they are out, from 0 to 1."""
        self.gaze = 0j
        self.strokes = 0

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        for _, (clock, fight, position) in esper.get_components(Clock, BossFight, Position):
            at = complex(position.x, position.y)
            woken = fight.entrance_share
            dying = fight.death_share
            self._scale(at, woken)
            self._move_arms(clock, at, dying, dt)
            for number, way in enumerate(self.arms):
                self._arm(number, at, way, dying)
            racing = woken < 1 or fight.state != "fighting"
            turned = frame.motion_time * 20 if racing else phase(complex(*clock.pointing)) * -12
            if dying:
                at += rect(dying * 1.5, frame.motion_time * 40)
            self._works(at, fight, int(turned), woken, dying)
            self._eye(at, complex(*to_ship(position)), woken, dying, dt)
            if woken > 0.8:
                self._jewel(clock, at, dying)
            self._strike(at, int(woken * 3.5) + int(dying * 6))

    def _scale(self, at: complex, woken: float) -> None:
        """A mark on the floor for each place that an arm can stop at."""
        world = self.puppet.frame.world
        for notch in range(int(NOTCHES * min(1.0, woken * 1.3))):
            way = rect(1, tau / 4 - notch * NOTCH)
            near, far = at + way * (LONG - (19 if notch % 2 else 25)), at + way * (LONG - 14)
            world.line(near.real, near.imag, far.real, far.imag, PINK, 0.35)

    def _move_arms(self, clock: Clock, at: complex, dying: float, dt: float) -> None:
        """In its death they run backwards, faster and faster."""
        arms = [esper.component_for_entity(arm, Danger) for arm in clock.arms]
        if dying:
            calm = self.puppet.frame.comfort.reduced_motion
            self.arms = [way * rect(1, (0.5 if calm else 5 * dying) * dt) for way in self.arms]
        elif not arms:
            self.reach = max(0.0, self.reach - dt * 1.5)
        else:
            self.arms = [complex(arm.dx, arm.dy) for arm in arms]
            due = 1 - arms[0].warning_ticks / WARNING_TICKS
            self.reach = smoothstep(due * 3 - 2)
            for way in self.arms:
                if due < 1:
                    mark(self.puppet.frame, at, way, ARM_RADIUS + 2, due)
                else:
                    self._next_step(at, way)

    def _next_step(self, at: complex, arm: complex) -> None:
        """Hatch what an arm will sweep with the next turn, and put arrows on it."""
        world, step = self.puppet.frame.world, rect(1, ARM_STEP * NOTCH)
        way, reach = arm / abs(arm), round(abs(arm))
        for out in range(RIM, reach - 2, 4):
            start, end = at + way * out, at + way * step * out
            world.line(start.real, start.imag, end.real, end.imag, HURTS, 0.3)
        near, far = at + way * step * RIM, at + way * step * (reach - 2)
        world.line(near.real, near.imag, far.real, far.imag, HURTS)
        for out in range(reach - 14, 50, -24):
            middle = way * rect(1, ARM_STEP * NOTCH * 0.72)
            tip = at + middle * out
            for side in (1, -1):
                end = tip + middle * complex(3 * side, -3 * ARM_STEP)
                world.line(tip.real, tip.imag, end.real, end.imag, PINK)

    def _arm(self, arm: int, at: complex, whole: complex, dying: float) -> None:
        """It slides out from under the dial."""
        puppet, way, tip = self.puppet, whole / abs(whole), (abs(whole) + 2) * self.reach
        push = way * (40 + 60j)
        for link in range(LINKS):
            out = tip - BLADE_LENGTH - LINK_LENGTH * (link + 0.5) + 2
            if out > RADIUS / 2:
                attached = dying < 0.2 + 0.07 * link + 0.023 * arm
                puppet.breakable((arm, link), attached, "clock_link", at + way * out, way, 0, push)
                if attached and link % 2:
                    puppet.part("clock_joint", at + way * (out + LINK_LENGTH / 2))
        if tip > RADIUS:
            blade = "clock_blade", at + way * (tip - 18), way
            puppet.breakable((arm, "blade"), dying < 0.12 + 0.023 * arm, *blade, push=push)

    def _works(self, at: complex, fight: BossFight, step: int, woken: float, dying: float) -> None:
        puppet, lost = self.puppet, HOURS - ceil(HOURS * (1 - fight.hurt) - 1e-6)
        for number, cog in enumerate(COGS):
            place = at + cog * (0.4 + 0.6 * smoothstep(woken * 4))
            attached = dying < 0.1 + 0.17 * number
            puppet.breakable(cog, attached, "clock_cog", place, 1, -step, push=cog * 3.5)
        for hour in range(HOURS):
            way = rect(1, tau / 4 - hour * tau / HOURS)
            place = at + way * (14 + 15 * smoothstep((woken - 0.2) * 22 - hour))
            puppet.breakable(hour, hour >= lost, "clock_spike", place, way, push=way * 90)
        puppet.breakable("gear", dying < 0.85, "clock_gear", at, 1, step)
        puppet.part("clock_dial", at, pose=fight.phase)

    def _eye(self, at: complex, to_ship: complex, woken: float, dying: float, dt: float) -> None:
        wanted = rect(3, dying * 30) if dying else to_ship / (abs(to_ship) or 1) * 3.4
        self.gaze += (wanted - self.gaze) * (1 - exp(-14 * dt))
        blink = sin(self.puppet.frame.motion_time * 1.7) > 0.99
        shut = round(
            3 * max(1 - smoothstep(woken * 6 - 4.5), smoothstep(dying * 8 - 6.5), blink * 0.7)
        )
        self.puppet.part("clock_iris", at + self.gaze)
        self.puppet.part("clock_lids", at, pose=shut)

    def _jewel(self, clock: Clock, at: complex, dying: float) -> None:
        puppet, frame = self.puppet, self.puppet.frame
        pose = 2 + int(frame.motion_time * 4) % 2
        if clock.shut_ticks or not clock.arms:
            pose = 0 < clock.shut_ticks < 30
        way = complex(*clock.jewel_way)
        puppet.breakable("jewel", not dying, "clock_jewel", at + way * JEWEL_OUT, 1, pose, way * 80)
        for hit in frame.happened(BossHit):
            puppet.burst(complex(hit.x, hit.y), *WOUND)
            frame.play("clock_bell", at.real)

    def _strike(self, at: complex, strokes: int) -> None:
        """Three times as it wakes, and then lower and lower as it dies."""
        if strokes == self.strokes + 1:
            self.puppet.burst(at, STROKE, *SPRUNG * (strokes > 3))
            self.puppet.frame.play("clock_bell", at.real, pitch=0.88 ** max(0, strokes - 3))
            self.puppet.frame.jolt(2)
        self.strokes = strokes
