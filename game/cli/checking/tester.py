"""Plays for the check, and cheats so as to meet in seconds what a player meets in an hour.

Each of its moves is a generator that yields once a tick: an Input, or None to let the pilot fly.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat

import esper

from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    Beacon,
    Boss,
    BossFight,
    Bullet,
    Cave,
    Creature,
    EggPod,
    Health,
    Hitbox,
    Hull,
    Input,
    PartOf,
    Position,
    Ship,
    WeakPoint,
    ticks,
)
from components.party import ShipTarget
from game.cli.checking.stand_in import Mortal
from game.mods.mod import Mod
from game.simulation.run import Run
from systems import despawn, find, fire, hurt_ship, is_rock, ship_position, teleport, the, wound
from systems.esper_internals import every_entity
from systems.geometry import length
from systems.physics.contact import sweep

Steps = Iterator[Input | None]

CLEARANCE = 4.0
"""Pixels between the rock and a place where the ship is put."""
NOT_TARGETS = Boss, BossFight, PartOf, WeakPoint, ShipTarget
CRASH_TRIES = 10


class Tester:
    def __init__(self, run: Run, linger: int, mods: Sequence[Mod], drawn: bool) -> None:
        self.run, self.mods, self.drawn = run, mods, drawn
        self.linger = linger
        """The ticks for which the pilot flies, wherever there is something to see."""
        self.done: list[str] = []
        self.gaps: list[str] = []
        """What it set out to do, and could not."""
        self.touched: set[frozenset[type]] = set()

    def fly(self, count: int | None = None) -> Steps:
        return repeat(None, self.linger if count is None else count)

    def wait(self, count: int, until: Callable[[], object] = bool) -> Steps:
        for _ in range(count):
            if until():
                return
            yield Input()

    def turn_both_ways(self) -> Steps:
        for side in (LEFT, RIGHT, RIGHT, LEFT):
            yield Input(side)
            yield from self.wait(3)

    def go_to(self, x: float, y: float) -> None:
        if not is_rock(x, y, CLEARANCE):
            teleport(self.run.seats.flying[0], x, y)

    def approach(self, entity: int, distance: float) -> None:
        """Unless the ship is this near already, put it so, with no rock in between."""
        if not (at := find(entity, Position)):
            return
        ship = ship_position(self.run.seats.flying[0])
        ways = [(ship.x - at.x, ship.y - at.y)]
        ways += [
            (x * distance * share, y * distance * share)
            for share in (0.8, 0.3)
            for x, y in HEADINGS
        ]
        for dx, dy in ways:
            in_sight = (
                length(dx, dy) < distance and sweep(the(Cave), at.x, at.y, dx, dy, 0.5) is None
            )
            if in_sight and not is_rock(at.x + dx, at.y + dy, CLEARANCE):
                if (dx, dy) != ways[0]:
                    self.go_to(at.x + dx, at.y + dy)
                return

    def touch(self, entity: int) -> Steps:
        if at := find(entity, Position):
            self.go_to(at.x, at.y)
            yield from self.wait(2)

    def touch_new_things(self) -> Steps:
        """One of each kind that has a mod's component, such as a pickup; and always a beacon."""
        kinds = {frozenset(parts): entity for entity, parts in _placed_things()}
        for kind, entity in kinds.items():
            own = any(mod.has_module(part.__module__) for mod in self.mods for part in kind)
            if Beacon in kind or (own and kind not in self.touched):
                self.touched.add(kind)
                yield from self.touch(entity)

    def targets(self, left: float = 0.0, right: float = float("inf")) -> list[int]:
        return [
            entity
            for entity, (at, hitbox, _) in sorted(esper.get_components(Position, Hitbox, Health))
            if hitbox.group == "target"
            and left <= at.x < right
            and not any(find(entity, kind) for kind in NOT_TARGETS)
        ]

    def shoot(self, targets: Iterable[int]) -> Steps:
        for target in targets:
            if at := find(target, Position):
                fire(1, 0, (at.x - 1, at.y), self.run.seats.flying[0])
        yield from self.wait(2)

    def destroy(self, targets: list[int]) -> Steps:
        """A pod, a bug or a weak point dies in spite of its armour. Anything else may resist."""
        yield from self.shoot(targets)
        for target in targets:
            if (health := find(target, Health)) and health.points > 0:
                wound(target, health.points)
                if any(find(target, kind) for kind in (EggPod, Creature, WeakPoint)):
                    health.points = min(0, health.points)
        yield from self.wait(2)

    def get_hurt(self, ship: int | None = None) -> Steps:
        ship = ship or self.run.seats.flying[0]
        if hull := find(ship, Hull):
            hull.safe_ticks = 0
            hurt_ship(ship=ship)
        yield from self.wait(2)

    def crash(self, ship: int | None = None) -> Steps:
        """A mod may turn some crashes away, or all of them."""
        ship = ship or self.run.seats.flying[0]
        esper.add_component(ship, Mortal())
        for _ in range(CRASH_TRIES):
            if ship in self.run.seats.flying and (hull := find(ship, Hull)):
                hull.points = min(1, hull.points)
                yield from self.get_hurt(ship)
        if ship in self.run.seats.flying and not self.run.match:
            despawn(ship)
        yield from self.wait(ticks(0.1))


def _placed_things() -> list[tuple[int, dict[type, object]]]:
    """Neither ships nor their shots, in the order of their ids."""
    return [
        (entity, parts)
        for entity, parts in every_entity().items()
        if Position in parts and len(parts) > 1 and Ship not in parts and Bullet not in parts
    ]
