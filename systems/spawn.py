"""The components that make each kind of thing."""

import esper

from components import (
    TILE,
    Bullet,
    Cave,
    Crate,
    Door,
    Drift,
    EggPod,
    Explosion,
    Generator,
    Glow,
    Health,
    Hitbox,
    Hull,
    Input,
    Lifetime,
    Owner,
    Position,
    Seats,
    Ship,
    ShipKind,
    Sprite,
    Tuning,
    Upgrades,
    Velocity,
    ticks,
)
from systems.cave.digging import BULKHEAD_HALF, DOOR_HALF
from systems.physics.rock import set_cells
from systems.seats import current_ship, stats
from systems.world import the

POD_RADIUS = 4.0
BULLET_RADIUS = 0.5
EXPLOSION_TICKS = ticks(0.5)
GENERATOR_HEALTH = 4
GENERATOR_POINTS = 500


def spawn_ship(kind: ShipKind, x: float, y: float) -> int:
    """A ship in the next seat."""
    tuning, seats = the(Tuning), the(Seats)
    ship = esper.create_entity(
        Ship(heading=0, speed=tuning.ship_speed),
        kind.handling,
        Input(),
        Upgrades(),
        Hull(tuning.hull),
        Position(x, y),
        Velocity(tuning.ship_speed, 0.0),
        Drift(),
        Hitbox(tuning.ship_radius, "ship", hits=("rock", "target")),
        Sprite(kind.sprite),
        Glow((70, 140, 230), radius=64),
    )
    seats.ships.append(ship)
    seats.flying.append(ship)
    return ship


def bullet_hitbox(numbers: Tuning) -> Hitbox:
    """A point against rock, but generous against targets."""
    reach = numbers.bullet_reach - POD_RADIUS - BULLET_RADIUS
    return Hitbox(BULLET_RADIUS, "shot", ("rock", "target"), reach)


def spawn_bullet(x: float, y: float, vx: float, vy: float, ship: int | None = None) -> int:
    """A bullet like the ship's own, and owned by it."""
    ship = ship or current_ship()
    numbers = stats(ship)
    return esper.create_entity(
        Bullet(),
        Owner(ship, the(Seats).source),
        Position(x, y),
        Velocity(vx, vy),
        bullet_hitbox(numbers),
        Lifetime(ticks(numbers.bullet_life)),
        Sprite("bullet"),
    )


def spawn_pod(
    x: float, y: float, root: tuple[float, float] | None = None, worth: int | None = None
) -> int:
    """A pod, on a stalk if it has a root. Give `worth=0` to pods that can come without end."""
    return esper.create_entity(
        EggPod(root),
        Position(x, y),
        Hitbox(POD_RADIUS, hits=()),
        Health(1, the(Tuning).pod_points if worth is None else worth),
        Sprite("pod", fps=5),
        Glow((70, 200, 70), radius=40, pulse=0.35),
    )


def spawn_explosion(x: float, y: float, radius: float = 11.0) -> int:
    """A harmless fireball."""
    return esper.create_entity(Explosion(radius), Position(x, y), Lifetime(EXPLOSION_TICKS))


def spawn_generator(x: float, y: float, circuit: int = 0) -> int:
    """Destroying it cuts the power, and opens the doors on its circuit."""
    return esper.create_entity(
        Generator(circuit),
        Position(x, y),
        Hitbox(8.0, hits=()),
        Health(GENERATOR_HEALTH, GENERATOR_POINTS),
        Sprite("generator", fps=6),
        Glow((200, 150, 50), radius=84, pulse=0.2),
    )


def spawn_door(x: float, y: float, circuit: int = 0) -> int:
    """A door 32 pixels thick and 64 high, centred on the nearest corner of a cell."""
    cave, column, row = the(Cave), round(x / TILE), round(y / TILE)
    cells = [
        y * cave.width + x
        for y in range(max(1, row - DOOR_HALF), min(cave.height - 1, row + DOOR_HALF))
        for x in range(max(1, column - BULKHEAD_HALF), min(cave.width - 1, column + BULKHEAD_HALF))
    ]
    set_cells(cave, cells, rock=True)
    return esper.create_entity(Door(circuit, tuple(cells)), Position(column * TILE, row * TILE))


def spawn_crate(x: float, y: float) -> int:
    """Gives an upgrade to the ship that touches it."""
    return esper.create_entity(
        Crate(),
        Position(x, y),
        Hitbox(9.0, "crate", hits=("ship",)),
        Sprite("crate", fps=3),
        Glow((240, 210, 90), radius=50, pulse=0.3),
    )
