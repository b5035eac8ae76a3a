"""The Echo: a dart of bone, with wings of skin and a tail that counts the turns it has heard."""

from cmath import rect
from math import exp, sin, tau

import esper

from components import Attacked, BossFight, BossHit, Color, Opening, Position
from resources.looks import Burst
from resources.palette import HURTS, INK, PINK, PODS, WHITE
from resources.sound.tone import Tone
from systems.bosses.fights.echo import (
    PHASES,
    TURNS,
    WARNING_TICKS,
    Echo,
    Moment,
    opposite,
    straights,
)
from systems.bosses.puppet import Puppet
from systems.frame.canvas import UNTINTED
from systems.frame.easing import smoothstep
from systems.parts.plain_bosses import WOUND

SOUNDS = {
    "attack_echo": (Tone("pulse", (220, 900), 0.14, 0.16, attack=0.1, fade=0.2, echo=0.6),),
    "attack_rewind": (
        Tone("saw", (200, 1400, 500, 2200), 0.9, 0.12, vibrato=(18, 3), cutoff=3000),
    ),
    "echo_heard": (Tone("triangle", 440, 0.07, 0.14, echo=0.5),),
}

TWIN_TINT = (255, 70, 150)
DOT_TICKS = 4
TAIL_BONES, TAIL_SPACING = 5, 5.5
GROWS_FROM, GROWN_BY = 0.35, 0.75
"""The shares of its entrance between which it grows over the reflection."""
THROE = (Burst("ring", "m", size=34, life=0.7), Burst("spark", "t", count=8, reach=40))


class EchoLook(esper.Processor):
    needs = Echo

    def __init__(self) -> None:
        self.puppet = Puppet()
        self.last = 0j
        """Where it was when it was last in one piece."""
        self.tail = [0j] * TAIL_BONES
        self.lids = 0.0
        """How far they are open, from 0 to 1."""
        self.turns = 0
        self.beat = 0

    def process(self, dt: float) -> None:
        frame = self.puppet.begin(dt)
        for _, (echo, fight, position) in esper.get_components(Echo, BossFight, Position):
            if not echo.heart:
                continue
            at, way = complex(*frame.place(position)), complex(*echo.facing)
            dying = fight.death_share
            is_open = esper.component_for_entity(echo.heart, Opening).open or dying > 0
            self.lids += (is_open - self.lids) * (1 - exp(-30 * dt))
            twin = PHASES[fight.phase].twin and bool(echo.flight) and not dying
            if fight.state == "fighting":
                self._paths(echo, twin)
            if fight.state == "entering" or dying:
                self._reflection(at, way)
            apart = self._apart(echo, fight)
            if echo.ticks < 0:
                at += (self.last - at) * smoothstep(-echo.ticks / WARNING_TICKS)
            else:
                self.last = at
            if twin and echo.ticks >= 0:
                self.puppet.tint = TWIN_TINT
                self._body(complex(*opposite(at.real, at.imag)), -way, fight, 0, 0, lids=0)
                self.puppet.tint = UNTINTED
            if apart < 6:
                if not apart:
                    self._tail(at, way, dying)
                self._body(at, way, fight, apart, dying, self.lids)
            if fight.state == "fighting" and not echo.flight:
                self._count(at, echo.turns)
            self._effects(at, dying)

    def _apart(self, echo: Echo, fight: BossFight) -> float:
        """How many times further out than their places its parts are."""
        if fight.state == "entering":
            share = fight.entrance_share
            return 6 * (1 - smoothstep((share - GROWS_FROM) / (GROWN_BY - GROWS_FROM)))
        return 1.1 * sin(max(0, -echo.ticks) / WARNING_TICKS * tau / 2)

    def _reflection(self, at: complex, way: complex) -> None:
        """The copy of the ship that it is built round."""
        heading = max(range(8), key=lambda one: (way / rect(1, one * tau / 8)).real)
        self.puppet.frame.world.sprite("ship", at.real, at.imag, heading, tint=PINK)

    def _paths(self, echo: Echo, twin: bool) -> None:
        """What it has yet to fly, green where it will be open; or faintly, what it has heard."""
        if not echo.flight:
            self._path(echo.tape, straights(echo.tape), 0, 0.55)
            return
        start = max(0, echo.ticks)
        reopens = start + echo.shut_ticks
        self._path(echo.flight, [False] * reopens + echo.on_straight[reopens:], start, 1.0)
        if twin:
            for moment in echo.flight[start - start % DOT_TICKS :: DOT_TICKS]:
                self._dot(*opposite(moment.x, moment.y), 2, HURTS, 1.0)

    def _path(self, tape: list[Moment], is_open: list[bool], start: int, alpha: float) -> None:
        for tick in range(start, len(tape)):
            x, y, _, turned, _ = tape[tick]
            if turned:
                self.puppet.frame.world.disc(x, y, 3, INK, alpha)
                self.puppet.frame.world.ring(x, y, 2, PINK, alpha)
            elif tick % DOT_TICKS == 0:
                self._dot(x, y, 1 + is_open[tick], PODS if is_open[tick] else HURTS, alpha)

    def _dot(self, x: float, y: float, size: int, color: Color, alpha: float) -> None:
        self.puppet.frame.world.rect(x - size // 2, y - size // 2, size, size, color, alpha)

    def _tail(self, at: complex, way: complex, dying: float) -> None:
        joint, sway = at - way * 15, sin(self.puppet.frame.motion_time * 5)
        for number, bone in enumerate(self.tail):
            pull = (joint - bone) / (abs(joint - bone) or 1) + way * (0.15 + 0.05j * sway)
            self.tail[number] = joint = joint - pull / abs(pull) * TAIL_SPACING
            piece = "echo_vertebra", joint, pull, number == TAIL_BONES - 1
            attached = dying < 0.3 - 0.05 * number
            self.puppet.breakable(number, attached, *piece, push=pull * (-1) ** number * 50j)

    def _body(
        self, at: complex, way: complex, fight: BossFight, apart: float, dying: float, lids: float
    ) -> None:
        puppet, hurt, out = self.puppet, fight.hurt, 1 + apart
        time, is_twin = puppet.frame.motion_time, puppet.tint == TWIN_TINT

        def piece(name: str, lost: bool, offset: complex, point: complex, pose: int = 0) -> None:
            sprite, key = f"echo_{name}", (name, offset.imag > 0, is_twin)
            place, push = at + way * offset * out, way * offset / (abs(offset) or 1) * 70
            puppet.breakable(key, not lost, sprite, place, way * point, pose, push)

        for side in (1, -1):
            sweep = rect(1, side * (2.05 - 0.4 * lids + 0.12 * sin(time * 6)))
            pose = (side > 0) + 2 * (hurt > 0.35 + 0.2 * side)
            piece("wing", dying > 0.42 + 0.08 * side, 3 + 6j * side + sweep * 13, sweep, pose)
        piece("ribs", dying > 0.75, -0.1 - 2 * apart + 0j, 1)
        if dying < 0.75:
            puppet.part("echo_heart", at, pose=(lids > 0.5) * (1 + int(time * 4) % 2))
        for side in (1, -1):
            lid = -4 * lids + side * (3.5j + 7j * lids)
            piece("lid", dying > 0.02, lid, rect(1, -side * 0.5 * lids), side > 0)
        piece("mask", dying > 0.62, 15 + 0j, 1, fight.phase)

    def _count(self, at: complex, turns: int) -> None:
        """A ring of pips, one for each turn that it has heard."""
        frame = self.puppet.frame
        for pip in range(TURNS):
            place = at + rect(37, tau / 4 - pip * tau / TURNS)
            frame.world.disc(place.real, place.imag, 3, INK, 0.8)
            frame.world.ring(place.real, place.imag, 2, PINK, 1.0 if pip < turns else 0.4)
            if pip < turns:
                frame.world.disc(place.real, place.imag, 1.5, WHITE)
        if turns > self.turns:
            frame.play("echo_heard", at.real, pitch=2 ** (turns / TURNS))
        self.turns = turns

    def _effects(self, at: complex, dying: float) -> None:
        puppet, frame = self.puppet, self.puppet.frame
        for hit in frame.happened(BossHit):
            puppet.burst(complex(hit.x, hit.y), *WOUND)
        for move in frame.happened(Attacked):
            if move.how == "rewind":
                puppet.burst(complex(move.x, move.y), *THROE)
        beat, self.beat = self.beat, int(dying * 9)
        if beat != self.beat:
            puppet.burst(at, *THROE)
            frame.play("attack_echo", at.real, pitch=1.4 - dying)
