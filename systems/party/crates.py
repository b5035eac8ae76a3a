"""Crates appear on an arena's spots. Each shows the upgrade that it holds."""

from collections.abc import Sequence
from dataclasses import dataclass

import esper

from components import CANVAS_WIDTH, Catalogue, Gained, Hit, Position, ticks
from components.party import Match
from resources.chance import pick, sample
from resources.palette import PAYS
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.parts.flashes import Pulsed
from systems.party.rounds import is_flying
from systems.physics.despawning import despawn_later
from systems.physics.queries import is_rock, nearby
from systems.seats import ship_position, ships
from systems.ship.gaining import raise_level
from systems.spawn import spawn_crate
from systems.world import emit, find, rng, the

FIRST_TICKS, EVERY_TICKS = ticks(2), ticks(5)
MOST_AT_ONCE = 2
KINDS_A_ROUND = 4
"""So few that a ship may find one again, which raises its level."""
ROOM = 20.0
"""None appears so near to a ship, or to anything else."""
NAME_TIME = 1.4
LOWEST_NAME = 10
"""Pixels from the foot of the screen, where the goal is written."""


@dataclass(slots=True)
class Supply:
    spots: tuple[Vector, ...]
    upgrades: tuple[str, ...]


@dataclass(slots=True)
class Holds:
    upgrade: str


def stock_round(spots: Sequence[Vector], upgrades: Sequence[str]) -> None:
    drawn = sample(rng(), upgrades, KINDS_A_ROUND)
    esper.create_entity(Supply(tuple(spots), tuple(drawn)))


class Supplying(esper.Processor):
    def process(self, dt: float) -> None:
        due = is_flying() and the(Match).ticks % EVERY_TICKS == FIRST_TICKS
        if not due or len(esper.get_component(Holds)) >= MOST_AT_ONCE:
            return
        supply = the(Supply)
        free = [at for at in supply.spots if not is_rock(*at, 6) and not nearby(*at, ROOM)]
        if free and supply.upgrades:
            x, y = pick(rng(), free)
            name = pick(rng(), supply.upgrades)
            esper.add_component(spawn_crate(x, y), Holds(name))
            emit(Pulsed(x, y, 16, PAYS))


def open_crate(hit: Hit) -> None:
    if held := find(hit.entity, Holds):
        despawn_later(hit.entity)
        raise_level(held.upgrade, ship=hit.other)


class CrateLabels(esper.Processor):
    """An icon stands over each crate, and its name follows the ship that has taken it."""

    def __init__(self) -> None:
        self.names: dict[int, tuple[float, str]] = {}

    def process(self, dt: float) -> None:
        frame, rows = the(Frame), the(Catalogue).upgrades
        for _, (held, at) in esper.get_components(Holds, Position):
            frame.world.sprite(rows[held.upgrade].icon, at.x, at.y + 14)
        for gained in frame.happened(Gained):
            if gained.new and gained.ship:
                level = f" {gained.level}" * (gained.level > 1)
                self.names[gained.ship] = frame.time + NAME_TIME, gained.name.upper() + level
        for ship in ships():
            until, name = self.names.get(ship, (0.0, ""))
            if frame.time < until:
                x, y = frame.place(ship_position(ship))
                _label(frame, name, x - frame.left, y - frame.bottom - 16)


def _label(frame: Frame, name: str, x: float, y: float) -> None:
    """On the HUD, since ships are painted over all of the world's marks."""
    half = frame.hud.face.width(name) // 2 + 2
    x = min(max(x, half), CANVAS_WIDTH - half)
    frame.hud.text(name, round(x), max(round(y), LOWEST_NAME), PAYS, "center")


def setup(app: Registry) -> None:
    app.add_system(Supplying, after="Expiry")
    app.add_system(CrateLabels, after="Gauges", phase="frame")
