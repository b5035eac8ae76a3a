"""Every threat shows what it is about to do, in a shape as well as a colour."""

import esper

from components import (
    TICK_RATE,
    Arming,
    Attack,
    Color,
    Glob,
    Hitbox,
    Knot,
    Mine,
    Position,
    Velocity,
)
from resources.palette import ORANGE, PINK, RED, WHITE, YELLOW
from systems.bugs.attacking import LOCK_TICKS, WARNING_TICKS, next_move
from systems.bugs.fuses import FUSE_TICKS
from systems.frame.frame import Frame
from systems.geometry import rotated, scaled
from systems.world import find, the

WARNING = (255, 125, 125)
"""A red that shows against the reddest sky."""
DASH_SPACING = 7


class Tells(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (attack, at, hitbox) in esper.get_components(Attack, Position, Hitbox):
            if attack.warning_ticks:
                _attack(frame, attack, complex(*frame.place(at)), hitbox.radius)
        for _, (mine, at) in esper.get_components(Mine, Position):
            if mine.fuse_ticks is not None:
                burnt = max(0.0, 1 - mine.fuse_ticks / FUSE_TICKS)
                frame.world.disc(at.x, at.y, mine.radius * burnt, RED, 0.16)
                frame.world.ring(at.x, at.y, mine.radius * burnt, ORANGE, 0.7)
                frame.world.ring(at.x, at.y, mine.radius, WARNING, 0.9)
        for _, (arming, at, hitbox) in esper.get_components(Arming, Position, Hitbox):
            left = arming.ticks / TICK_RATE
            frame.world.ring(*frame.place(at), hitbox.radius + 1 + 8 * left, WHITE, 0.6 * left)
        for _, (_, at, velocity) in esper.get_components(Glob, Position, Velocity):
            x, y = frame.place(at)
            frame.world.streak(x - velocity.x * 0.14, y - velocity.y * 0.14, x, y, PINK)
        for entity, (knot, at) in esper.get_components(Knot, Position):
            alpha = 0.25 if find(entity, Arming) else 0.5
            x, y = rotated(*scaled(knot.web[0] - at.x, knot.web[1] - at.y, 3), 6)
            for side in (1, 0, -1):
                frame.world.line(at.x + x * side, at.y + y * side, *knot.web, WHITE, alpha)


def _attack(frame: Frame, attack: Attack, at: complex, radius: float) -> None:
    due = 1 - attack.warning_ticks / WARNING_TICKS
    color = WHITE if attack.warning_ticks <= LOCK_TICKS else WARNING
    aim = scaled(attack.aim_x - at.real, attack.aim_y - at.imag)
    frame.world.sprite("warning", at.real, at.imag + radius + 9)
    move = next_move(attack)
    if move.volley:
        reach = move.warning_length
        for notches in move.volley:
            way = complex(*rotated(*aim, notches))
            for along in range(
                int(radius) + 5, int(radius + reach * min(1, due * 3)), DASH_SPACING
            ):
                _line(frame, at + way * along, at + way * (along + 3), color, 1.0)
    elif move.dash_time:
        way, reach = complex(*aim), move.speed * move.dash_time * min(1, due * 3)
        for side in (way * 1j * radius, way * -1j * radius):
            _line(frame, at + side, at + side + way * reach, color, 0.6)
            for along in range(int(radius + 12 + due * 48 % 20), int(reach), 20):
                _line(frame, at + side + way * (along - radius), at + way * along, color, 0.9)
    else:
        frame.world.ring(at.real, at.imag, radius + 3 + 14 * (1 - due), YELLOW, 0.3 + 0.6 * due)


def _line(frame: Frame, start: complex, end: complex, color: Color, alpha: float) -> None:
    frame.world.line(start.real, start.imag, end.real, end.imag, color, alpha)
