"""Things squash when they are struck, crouch before they attack, and face the way they go."""

from math import atan2, cos, exp, tau

import esper

from components import (
    HEADINGS,
    Attack,
    Crashed,
    Creature,
    Dash,
    Hull,
    Ship,
    Turned,
    Velocity,
    Wounding,
)
from components.party import Seat
from resources.liveries import in_livery
from resources.looks import look_of
from systems.bugs.attacking import WARNING_TICKS
from systems.bugs.traits.behind import Facing
from systems.frame.figure import Figure
from systems.frame.frame import Frame

FLASH_TIME = 0.07
SPRING_TIME = 0.3
HIT_SQUASH = 0.4
TURN_SQUASH = 0.15
TURN_LEAN = 16.0
"""The degrees by which a ship swings past its new heading."""
MAX_LEAN = 9.0
LEAN_PER_SPEED = 0.3
LEAN_EASING = 6.0
CROUCH = 0.18
DASH_STRETCH = 0.22
STICKINESS = 0.65
"""A bug keeps its heading until it is this many headings off, so that it does not flicker."""
SAFE_TINT = (190, 205, 255)
SMALL = 14
"""A wider sprite squashes less, and one over twice as wide never flashes."""


class Poses:
    def __init__(self) -> None:
        self.hits: dict[int, float] = {}
        """When each entity was last struck."""
        self.turns: dict[int, tuple[float, int]] = {}
        """When each ship last turned, and to which side."""
        self.headings: dict[int, int] = {}
        self.leans: dict[int, float] = {}

    def listen(self, frame: Frame) -> None:
        now = frame.time
        self.hits = {entity: then for entity, then in self.hits.items() if now - then < SPRING_TIME}
        for event in frame.events:
            match event:
                case Turned():
                    self.turns[event.ship] = now, event.side
                case Wounding(cancelled=False):
                    self.hits[event.target] = now
                case Crashed():
                    self.hits[event.ship] = now

    def is_flashing(self, entity: int, now: float) -> bool:
        return entity in self.hits and now - self.hits[entity] < FLASH_TIME

    def apply(self, frame: Frame, figures: dict[int, Figure], dt: float) -> None:
        self._pose_ships(frame, figures)
        self._pose_bugs(frame, figures, dt)
        for entity, then in self.hits.items():
            if figure := figures.get(entity):
                small = figure.picture.image.width <= 2 * SMALL
                figure.flash = small and self.is_flashing(entity, frame.time)
                _squash(frame, figure, HIT_SQUASH * _spring(frame.time - then))

    def _pose_ships(self, frame: Frame, figures: dict[int, Figure]) -> None:
        for entity, (ship, hull) in esper.get_components(Ship, Hull):
            if figure := figures.get(entity):
                frames = frame.art[figure.sprite]
                figure.picture = frames[ship.heading % len(frames)]
                if seat := esper.try_component(entity, Seat):
                    figure.picture = in_livery(
                        figure.picture, seat.number, seat.color, ship.heading
                    )
                figure.tint = SAFE_TINT if hull.safe_ticks else figure.tint
                then, side = self.turns.get(entity, (-SPRING_TIME, 0))
                if frame.time - then < SPRING_TIME and not frame.comfort.reduced_motion:
                    swing = _spring(frame.time - then)
                    figure.angle = side * TURN_LEAN * swing
                    _stretch(frame, figure, *HEADINGS[ship.heading], -TURN_SQUASH * swing)

    def _pose_bugs(self, frame: Frame, figures: dict[int, Figure], dt: float) -> None:
        ways = {e: (v.x, v.y) for e, (_, v) in esper.get_components(Creature, Velocity)}
        for entity, attack in esper.get_component(Attack):
            if attack.warning_ticks and (figure := figures.get(entity)):
                way = ways[entity] = attack.aim_x - figure.x, attack.aim_y - figure.y
                _stretch(frame, figure, *way, CROUCH * (attack.warning_ticks / WARNING_TICKS - 1))
        for entity, _ in esper.get_component(Dash):
            if entity in figures and entity in ways:
                _stretch(frame, figures[entity], *ways[entity], DASH_STRETCH)
        for entity, facing in esper.get_component(Facing):
            ways[entity] = HEADINGS[facing.heading]

        headings, leans = {}, {}
        easing = 1 - exp(-LEAN_EASING * dt)
        for entity, (x, y) in ways.items():
            if (figure := figures.get(entity)) is None:
                continue
            look = look_of(frame.art, figure.sprite)
            if look.turning:
                heading = headings[entity] = _heading(self.headings.get(entity), x, y)
                frames, turning = frame.art[figure.sprite], frame.art[look.turning]
                number = heading * len(frames) + frames.index(figure.picture)
                figure.picture = turning[number % len(turning)]
            elif look.leans and not frame.comfort.reduced_motion:
                lean = self.leans.get(entity, 0.0)
                wanted = min(MAX_LEAN, max(-MAX_LEAN, -x * LEAN_PER_SPEED))
                leans[entity] = lean + (wanted - lean) * easing
                figure.angle = round(leans[entity])
        self.headings, self.leans = headings, leans


def _heading(last: int | None, x: float, y: float) -> int:
    count = len(HEADINGS)
    exact = atan2(y, x) / tau * count
    if last is None:
        return round(exact) % count
    off = abs((exact - last + count / 2) % count - count / 2)
    return round(exact) % count if (x or y) and off > STICKINESS else last


def _spring(age: float) -> float:
    """From 1, it swings about 0 and dies away."""
    return exp(-14 * age) * cos(30 * age)


def _stretch(frame: Frame, figure: Figure, x: float, y: float, amount: float) -> None:
    """Longer along whichever axis is nearer to a direction, and thinner across it."""
    _squash(frame, figure, amount if abs(x) >= abs(y) else -amount)


def _squash(frame: Frame, figure: Figure, amount: float) -> None:
    """Wider and lower; or with a negative amount, taller and thinner."""
    if not frame.comfort.reduced_motion:
        factor = (1 + amount) ** min(1.0, SMALL / figure.picture.image.width)
        figure.scale_x *= factor
        figure.scale_y /= factor
