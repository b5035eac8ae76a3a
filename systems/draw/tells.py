"""Every threat shows what it is about to do, in a shape as well as a colour."""

import esper

from components import TICK_RATE, Arming, Attack, Color, Glob, Hitbox, Knot, Mine, Position
from resources.palette import HURTS, PINK
from systems.bugs.attacking import LOCK_TICKS, WARNING_TICKS, next_move
from systems.bugs.fuses import FUSE_TICKS
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import rotated, scaled
from systems.world import find, the

LOCKED = (255, 170, 205)
"""A warning turns this paler pink once its aim is fixed."""
SPIT_LANE = 3.6
"""Half the width of a volley's lanes."""
CHEVRON_SPEED = 45.0
UNROLLING = 0.25
"""A lane is at its full length after this share of the warning."""
SPIT_GLOW = (150, 30, 70)


class Tells(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (attack, at, hitbox) in esper.get_components(Attack, Position, Hitbox):
            if attack.warning_ticks:
                _attack(frame, attack, complex(*frame.place(at)), hitbox.radius)
        for _, (mine, at) in esper.get_components(Mine, Position):
            if mine.fuse_ticks is not None:
                burnt = max(0.0, 1 - mine.fuse_ticks / FUSE_TICKS)
                frame.effects.draw(Shape.ZONE, at.x, at.y, mine.radius, HURTS, age=burnt)
        for entity, (arming, at, hitbox) in esper.get_components(Arming, Position, Hitbox):
            if not esper.has_component(entity, Knot):
                left = arming.ticks / TICK_RATE
                frame.world.ring(*frame.place(at), hitbox.radius + 2 + 8 * left, PINK, 0.7 * left)
        for _, (at, _) in frame.in_view(Glob):
            frame.lights.glow(*frame.place(at), 14, SPIT_GLOW)
        for entity, (knot, at) in esper.get_components(Knot, Position):
            _strands(frame, knot, at, find(entity, Arming))


def _strands(frame: Frame, knot: Knot, at: Position, arming: Arming | None) -> None:
    """They spread and brighten until the web can hurt."""
    ready = 1 - arming.ticks / TICK_RATE if arming else 1.0
    x, y = rotated(*scaled(knot.web[0] - at.x, knot.web[1] - at.y, 3 * ready), 6)
    for side in (1, 0, -1):
        frame.world.line(at.x + x * side, at.y + y * side, *knot.web, PINK, 0.3 + 0.55 * ready)


def _attack(frame: Frame, attack: Attack, at: complex, radius: float) -> None:
    due = 1 - attack.warning_ticks / WARNING_TICKS
    color = LOCKED if attack.warning_ticks <= LOCK_TICKS else HURTS
    aim, move = scaled(attack.aim_x - at.real, attack.aim_y - at.imag), next_move(attack)
    frame.world.sprite("warning", at.real, at.imag + radius * 1.4 + 10)
    if move.volley:
        for notches in move.volley:
            way = complex(*rotated(*aim, notches))
            _lane(frame, at + way * radius, way * move.warning_length, SPIT_LANE, color, due)
    elif move.dash_time:
        way = complex(*aim) * (move.speed * move.dash_time + radius)
        _lane(frame, at, way, radius + 1, color, due)
    else:
        frame.world.ring(at.real, at.imag, radius + 4 + 14 * (1 - due), color, 0.4 + 0.6 * due)


def _lane(frame: Frame, at: complex, way: complex, width: float, color: Color, due: float) -> None:
    way *= min(1.0, due / UNROLLING)
    scroll = frame.motion_time * CHEVRON_SPEED
    frame.effects.draw(Shape.LANE, at.real, at.imag, width, color, way.real, way.imag, due, scroll)
