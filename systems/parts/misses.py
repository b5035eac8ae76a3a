"""A turn with a `miss_cost` is paid for once its main shot has missed."""

from dataclasses import dataclass, field

import esper

from components import Fired, Handling, Input, Position, Seats, ShotJudged, Velocity, Wounding
from systems.content import Registry
from systems.geometry import Vector, heading_of, scaled
from systems.ship.steering import add_cost
from systems.world import emit, find, needs, the

STRAY = 6.0
"""A shot that gets further than this from its aim line has been bent, and counts as a miss."""


@dataclass(slots=True)
class PendingShot:
    """A shot that has yet to hit or miss. It is an entity of its own, to outlast the bullet."""

    ship: int = field(compare=False)
    bullet: int = field(compare=False)
    cost: float
    start: Vector
    way: Vector
    woundings: list[Wounding] = field(default_factory=list, compare=False)
    """Those that it has tried. Armour may have cancelled them since."""


def watch_shot(fired: Fired) -> None:
    cost = the(Handling).towards(the(Input).turn).miss_cost
    if fired.main and cost and (parts := esper.try_components(fired.bullet, Position, Velocity)):
        at, velocity = parts
        way = scaled(velocity.x, velocity.y)
        esper.create_entity(PendingShot(fired.ship, fired.bullet, cost, (at.x, at.y), way))


@needs(PendingShot)
def note_wounding(wounding: Wounding) -> None:
    for _, shot in esper.get_component(PendingShot):
        if shot.bullet == wounding.bullet and _is_on_line(shot):
            shot.woundings.append(wounding)


class Missing(esper.Processor):
    needs = PendingShot

    def process(self, dt: float) -> None:
        for entity, shot in sorted(esper.get_component(PendingShot)):
            hit = any(not wounding.cancelled for wounding in shot.woundings)
            if hit or not _is_on_line(shot):
                _judge(entity, shot, hit)


def _is_on_line(shot: PendingShot) -> bool:
    at, velocity = find(shot.bullet, Position), find(shot.bullet, Velocity)
    if not (at and velocity):
        return False
    (x, y), (dx, dy) = shot.start, shot.way
    aside = (at.x - x) * dy - (at.y - y) * dx
    return abs(aside) <= STRAY and heading_of(velocity.x, velocity.y) == heading_of(dx, dy)


def _judge(entity: int, shot: PendingShot, hit: bool) -> None:
    esper.delete_entity(entity, immediate=True)
    if shot.ship in the(Seats).flying:
        if not hit:
            add_cost(shot.ship, shot.cost)
        emit(ShotJudged(shot.ship, hit))


def setup(app: Registry) -> None:
    app.on(Fired, watch_shot)
    app.on(Wounding, note_wounding)
    app.add_system(Missing, after="Expiry")
