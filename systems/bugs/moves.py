"""What each move of an Attack does. A mod adds its own by listening for `Attacked`."""

import esper

from components import (
    HEADINGS,
    Arming,
    Attack,
    Attacked,
    Cave,
    Dash,
    Glob,
    Health,
    Hitbox,
    Knot,
    Lifetime,
    Position,
    Ship,
    Sprite,
    Velocity,
    ticks,
)
from systems.bugs.attacking import GLOB_SPEED
from systems.bugs.birth import spawn_bug
from systems.geometry import NOTCHES, Vector, length, rotated, scaled
from systems.physics.contact import sweep
from systems.physics.despawning import despawn
from systems.physics.queries import is_rock, nearby
from systems.spawn import spawn_pod
from systems.world import find, ship_position, the

GLOB_LIFE = ticks(3.5)
VOLLEYS = {"spit": (0,), "fan": (-4, -2, 0, 2, 4), "ring": tuple(range(0, NOTCHES, 2))}
"""The directions of a volley's globs, in notches from its aim."""
DASHES = {"leap": (115.0, 1.3), "charge": (125.0, 1.0)}
"""A speed and a time."""
WEB_AHEAD = 1.3
"""A web goes up this many seconds in front of the ship."""
KNOT_SPACING = 9.0
WEB_KNOTS = 4
"""On each side of its centre."""
WEB_LIFE = ticks(7)
MOST_BROOD = 6
"""Nothing more is laid or summoned while this many that score nothing are near."""


def make_move(event: Attacked) -> None:
    attack = esper.try_component(event.entity, Attack)
    if attack and event.how in MOVES:
        MOVES[event.how](event, scaled(attack.aim_x - event.x, attack.aim_y - event.y))


def spawn_glob(x: float, y: float, vx: float, vy: float) -> int:
    """Spit: it hurts the ship, dies on rock, and cannot be shot."""
    return esper.create_entity(
        Glob(),
        Position(x, y),
        Velocity(vx, vy),
        Hitbox(2.0, "glob", hits=("rock", "ship")),
        Lifetime(GLOB_LIFE),
        Sprite("spit", fps=8),
    )


def _volley(event: Attacked, aim: Vector) -> None:
    speed = GLOB_SPEED if event.how == "spit" else GLOB_SPEED * 0.75
    for notches in VOLLEYS[event.how]:
        spawn_glob(event.x, event.y, *scaled(*rotated(*aim, notches), speed))


def _dash(event: Attacked, aim: Vector) -> None:
    speed, time = DASHES[event.how]
    esper.add_component(event.entity, Velocity(*scaled(*aim, speed)))
    esper.add_component(event.entity, Dash(ticks(time)))


def _web(event: Attacked, aim: Vector) -> None:
    """Across the ship's path, from wall to wall."""
    ship, at = the(Ship), ship_position()
    dx, dy = HEADINGS[ship.heading]
    x, y = at.x + dx * ship.speed * WEB_AHEAD, at.y + dy * ship.speed * WEB_AHEAD
    for places in (range(WEB_KNOTS + 1), range(-1, -WEB_KNOTS - 1, -1)):
        for place in places:
            knot = Position(x - dy * place * KNOT_SPACING, y + dx * place * KNOT_SPACING)
            if is_rock(knot.x, knot.y, 1):
                break
            parts = Hitbox(2.0, hits=()), Health(), Arming(), Lifetime(WEB_LIFE), Sprite("web")
            esper.create_entity(Knot((x, y)), knot, *parts)


def _hatch(event: Attacked, aim: Vector) -> None:
    despawn(event.entity)
    spawn_bug("hatchling", event.x, event.y, worth=0)


def _brood(event: Attacked, aim: Vector) -> None:
    """Lay a pod, or summon a hatchling or a mine, on each side that has room."""
    near = [entity for entity in nearby(event.x, event.y, 200, Health) if not find(entity, Knot)]
    if sum(not esper.component_for_entity(entity, Health).worth for entity in near) >= MOST_BROOD:
        return
    out, ship = esper.component_for_entity(event.entity, Hitbox).radius + 9, ship_position()
    for notches in (12,) if event.how == "lay" else (8, -8):
        dx, dy = scaled(*rotated(*aim, notches), out)
        x, y = event.x + dx, event.y + dy
        if sweep(the(Cave), event.x, event.y, dx, dy, 5) is not None:
            continue
        if length(ship.x - x, ship.y - y) < 24:
            continue
        if event.how == "lay":
            pod = spawn_pod(x, y, worth=0)
            esper.add_component(pod, Arming())
            esper.add_component(pod, Attack(("hatch",), every=3.0))
        else:
            spawn_bug("mine" if event.how == "mine" else "hatchling", x, y, worth=0)


MOVES = {
    **dict.fromkeys(VOLLEYS, _volley),
    **dict.fromkeys(DASHES, _dash),
    **dict.fromkeys(("lay", "summon", "mine"), _brood),
    "web": _web,
    "hatch": _hatch,
}
