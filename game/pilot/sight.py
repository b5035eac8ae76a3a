"""What a pilot sees of the things round its ship: what it must dodge, and what it may shoot."""

from collections.abc import Collection, Iterator
from math import inf
from typing import NamedTuple

import esper
import numpy as np

from components import (
    CANVAS_HEIGHT,
    CANVAS_WIDTH,
    DT,
    HEADINGS,
    LEFT,
    RIGHT,
    Attack,
    Beacon,
    Bullet,
    Creature,
    Generator,
    Health,
    Hitbox,
    Lifetime,
    Mine,
    Opening,
    PartOf,
    Position,
    Ship,
    Velocity,
    WeakPoint,
    WeakSpot,
)
from components.party import ShipTarget
from game.pilot.chart import Floats
from game.pilot.firing_lines import banks
from game.pilot.openings import shots_of, wounding_shots
from systems import cast_ray, find, ship_position, the
from systems.bugs.attacking import next_move
from systems.esper_internals import every_entity
from systems.geometry import length, scaled
from systems.parts.weak_spots import MOST_HITS
from systems.physics.queries import is_clear
from systems.seats import current_ship, shooter

CAMERA_LEAD = 0.2
"""Seconds of flight by which the middle of the screen is ahead of the ship."""
RANGE = 200
"""For what the minimap shows, or the camera keeps in view: pods, generators and bosses."""
MOST = 32
"""It heeds only so many things, the nearest."""
SHOT_RADIUS = 4.0

# What a shot is worth, in pixels of route.
KILL_REWARD = 110.0
GOAL_REWARD = 220.0
WEAK_SPOT_REWARD = 330.0


class Thing(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    appears: float = 0.0
    """Seconds from now."""
    stops_shots: bool = False
    shots: int = 0
    """The shots that wound it: see openings.py."""
    reward: float = 0.0
    glance_cost: float = 0.0
    """Of a shot that hits it and does not wound it."""
    mortal: bool = False
    """Whether it is gone as soon as its health is."""
    health: int = 1
    """The most that one shot can take from it."""


class Sight:
    """The fields of some Things, as arrays. Those that stop shots come first."""

    def __init__(self, things: list[Thing]) -> None:
        things.sort(key=lambda thing: not thing.stops_shots)
        columns: Floats = np.array(things, np.float64).reshape(-1, len(Thing._fields)).T.copy()
        self.x, self.y, self.vx, self.vy, self.radius, self.appears = columns[:6]
        self.speed = np.abs(self.vx) + np.abs(self.vy)
        """No less than the true one."""
        self.targets = int(columns[6].sum())
        self.shots = columns[7].astype(np.intp)
        self.reward, self.glance_cost = columns[8:10]
        self.mortal, self.health = columns[10] > 0, columns[11]


def look(spared: Collection[int]) -> Sight:
    """What is about to be destroyed is not worth a shot, and what is `spared` must not get one."""
    ignored = _doomed().union(spared)
    nearest = sorted(in_view())[:MOST]
    things = [thing for body in nearest for thing in _things(*body[1:], ignored, spared)]
    return Sight([*things, *_rivals_shots()])


def _rivals_shots() -> Iterator[Thing]:
    """In a dogfight, those that may reach the ship before they meet rock or run out."""
    if not esper.get_component(ShipTarget):
        return
    ship, shots = ship_position(), esper.get_components(Bullet, Position, Velocity, Lifetime)
    for shot, (_, at, velocity, life) in sorted(shots):
        dx, dy = ship.x - at.x, ship.y - at.y
        reach = length(velocity.x, velocity.y) * life.ticks * DT
        if (
            shooter(shot) != current_ship()
            and length(dx, dy) < reach
            and is_clear((at.x, at.y), (ship.x, ship.y))
        ):
            yield Thing(at.x, at.y, velocity.x, velocity.y, SHOT_RADIUS)


def in_view() -> Iterator[tuple[float, int, Position, Hitbox]]:
    """Each target and each glob that can be seen, with how far off it is."""
    ship, place = the(Ship), ship_position()
    ahead_x, ahead_y = scaled(*HEADINGS[ship.heading], ship.speed * CAMERA_LEAD)
    for entity, (at, hitbox) in esper.get_components(Position, Hitbox):
        dx, dy, radius = at.x - place.x, at.y - place.y, hitbox.radius
        distance = max(abs(dx), abs(dy)) - radius
        if distance < RANGE and hitbox.group in ("target", "glob") and at is not place:
            on_screen = (
                abs(dx - ahead_x) - radius < CANVAS_WIDTH / 2
                and abs(dy - ahead_y) - radius < CANVAS_HEIGHT / 2
            )
            if on_screen or (hitbox.group == "target" and not _is_small_bug(entity, hitbox)):
                yield distance, entity, at, hitbox


def _is_small_bug(entity: int, hitbox: Hitbox) -> bool:
    return hitbox.radius < 10 and esper.has_component(entity, Creature)


def _things(
    entity: int, at: Position, hitbox: Hitbox, ignored: set[int], spared: Collection[int]
) -> Iterator[Thing]:
    """A body, and the danger that its warning shows."""
    parts = every_entity()[entity]
    velocity, mine, attack = parts.get(Velocity), parts.get(Mine), parts.get(Attack)
    if velocity is None or WeakPoint in parts or PartOf in parts:
        velocity = Velocity((at.x - at.last_x) / DT, (at.y - at.last_y) / DT)
    if mine and mine.fuse_ticks is not None:
        yield Thing(at.x, at.y, 0, 0, mine.radius - 3)
        return
    body = at.x, at.y, velocity.x, velocity.y, hitbox.radius, 0.0, hitbox.group == "target"
    shots = 0 if entity in ignored else wounding_shots(entity)
    weak = WeakSpot in parts
    goal = Generator in parts or Beacon in parts
    reward = WEAK_SPOT_REWARD if weak else GOAL_REWARD if goal else KILL_REWARD
    mortal = bool(shots) and not (mine or weak)
    health = MOST_HITS if weak else max(1, parts[Health].points) if mortal else 1
    penalised = entity in spared or (Opening in parts and parts[Opening].penalised)
    yield Thing(*body, shots, reward, WEAK_SPOT_REWARD * penalised, mortal, health)

    # The place on a mirror is shot at as the target would be, and is no danger.
    for place, heading, _ in banks(entity) if Opening in parts else ():
        shots = shots_of((LEFT, RIGHT), (heading,))
        yield Thing(*place, 0, 0, hitbox.radius, inf, True, shots, reward)

    if attack and attack.warning_ticks and (move := next_move(attack)).dash_time:
        vx, vy = scaled(attack.aim_x - at.x, attack.aim_y - at.y, move.speed)
        wait = attack.warning_ticks * DT
        yield Thing(at.x - vx * wait, at.y - vy * wait, vx, vy, hitbox.radius + 2, wait)


def _doomed() -> set[int]:
    """What the shots in the air will destroy."""
    doomed = set()
    shots = esper.get_components(Bullet, Position, Velocity, Lifetime)
    for _, (shot, at, velocity, life) in sorted(shots)[:2]:
        hit = cast_ray(at.x, at.y, velocity.x * life.ticks * DT, velocity.y * life.ticks * DT)
        health = find(hit.entity if hit else None, Health)
        if hit and hit.entity and health and health.points <= shot.damage:
            doomed.add(hit.entity)
    return doomed
