"""Fodder flies in formation, and one that pops sets off those that it is linked to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import esper

from components import (
    DT,
    TICK_RATE,
    Cave,
    Crashing,
    Destroyed,
    Hitbox,
    Position,
    Velocity,
)
from resources.palette import YOURS
from systems.combat.impacts import wound
from systems.content import Registry
from systems.frame.effects import Shape
from systems.frame.frame import Frame
from systems.geometry import Vector, length, turned_to
from systems.physics.contact import sweep
from systems.physics.despawning import despawn
from systems.world import emit, find, the

POP_TICKS = 5
"""From one pop of a chain to the next."""
POP_REACH = 15.0
"""A pop carries no further than this."""
ROOM = 4.5
"""What a member keeps between its centre and the rock."""


@dataclass(frozen=True)
class Pattern:
    """A kind of formation. The members' slots count from 0."""

    count: int
    offsets: Callable[[int], list[Vector]]
    """For a count: each slot's first place, as the way ahead and the way to the left."""
    links: Callable[[int, int], Iterable[int]]
    """For a slot and the count: the slots that its pop sets off."""
    advance: Callable[["Formation"], list[Vector]] | None = None
    """Moves it on a step, and gives each slot's next place. With none, members move themselves."""
    step_ticks: int = 15


@dataclass(slots=True)
class Fuse:
    """A member that is about to pop, as the `number`th of its chain."""

    slot: int
    number: int
    start: Vector
    ship: int | None = field(compare=False)
    ticks: int = POP_TICKS


@dataclass(slots=True)
class Formation:
    """An entity of its own. As a part of a bug that was spawned alone, it is a formation of one."""

    pattern: Pattern
    x: float = 0.0
    y: float = 0.0
    heading: int = 0
    places: list[Vector] = field(default_factory=list)
    members: list[int] = field(default_factory=list, compare=False)
    """By slot. The dead keep theirs."""
    leader: int | None = field(default=None, compare=False)
    """Another bug, which a file follows."""
    steps: int = 0
    first_heading: int = 0
    wait_ticks: int = TICK_RATE
    fuses: list[Fuse] = field(default_factory=list)


@dataclass(slots=True)
class Popped:
    """A chain has reached its `number`th member, here."""

    number: int
    x: float
    y: float


def places_round(x: float, y: float, heading: int, offsets: list[Vector]) -> list[Vector]:
    return [place_beside(x, y, heading, offset) for offset in offsets]


def place_beside(x: float, y: float, heading: int, offset: Vector) -> Vector:
    """An offset, turned to a heading. It stops short of any rock between it and (x, y)."""
    dx, dy = turned_to(heading, *offset)
    stop = sweep(the(Cave), x, y, dx, dy, ROOM)
    return (x + dx, y + dy) if stop is None else (x + dx * stop, y + dy * stop)


class Formations(esper.Processor):
    needs = Formation

    def process(self, dt: float) -> None:
        for entity, formation in sorted(esper.get_component(Formation)):
            if formation.fuses:
                _burn(formation)
            formation.wait_ticks -= 1
            if formation.wait_ticks > 0:
                continue
            formation.wait_ticks = formation.pattern.step_ticks
            if at := find(entity, Position):
                formation.members, formation.places = [entity], [(at.x, at.y)]
                formation.x, formation.y = at.x, at.y
            if not any(map(esper.entity_exists, formation.members)):
                despawn(entity)
            elif formation.pattern.advance:
                formation.places = formation.pattern.advance(formation)
                formation.steps += 1
                _fly_to_places(formation)


def _fly_to_places(formation: Formation) -> None:
    time = formation.pattern.step_ticks * DT
    for member, (x, y) in zip(formation.members, formation.places, strict=True):
        at, velocity = find(member, Position), find(member, Velocity)
        if at and velocity:
            velocity.x, velocity.y = (x - at.x) / time, (y - at.y) / time


def _burn(formation: Formation) -> None:
    formation.fuses = [fuse for fuse in formation.fuses if fuse.ticks]
    for fuse in formation.fuses:
        fuse.ticks -= 1
        member = formation.members[fuse.slot]
        if not fuse.ticks and (at := find(member, Position)):
            emit(Popped(fuse.number, at.x, at.y))
            wound(member, ship=fuse.ship)


def light_fuses(kill: Destroyed) -> None:
    for _, formation in esper.get_component(Formation):
        if kill.entity == formation.leader and formation.members:
            _light(formation, 0, 2, kill)
        elif kill.entity in formation.members:
            slot = formation.members.index(kill.entity)
            number = next((fuse.number for fuse in formation.fuses if fuse.slot == slot), 1)
            for linked in formation.pattern.links(slot, len(formation.members)):
                at = find(formation.members[linked], Position)
                if at and length(at.x - kill.x, at.y - kill.y) <= POP_REACH:
                    _light(formation, linked, number + 1, kill)


def _light(formation: Formation, slot: int, number: int, kill: Destroyed) -> None:
    if all(fuse.slot != slot for fuse in formation.fuses):
        formation.fuses.append(Fuse(slot, number, (kill.x, kill.y), kill.ship))


def spare_from_edges(crashing: Crashing) -> None:
    """Fodder is as wide as it looks to a shot, but hurts only once its centre touches the ship."""
    member, ship = find(crashing.other, Position), find(crashing.ship, Position)
    formations = esper.get_component(Formation)
    if member and ship and any(crashing.other in one.members for _, one in formations):
        radius = esper.component_for_entity(crashing.ship, Hitbox).radius
        if length(member.x - ship.x, member.y - ship.y) > radius:
            crashing.cancel()


class ChainSparks(esper.Processor):
    """A spark runs from each pop to the next."""

    needs = Formation

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, formation in esper.get_component(Formation):
            for fuse in formation.fuses:
                if at := find(formation.members[fuse.slot], Position):
                    x, y = fuse.start
                    frame.effects.draw(Shape.BEAM, x, y, 1.2, YOURS, at.x - x, at.y - y)


def setup(app: Registry) -> None:
    app.add_system(Formations, before="Upkeep")
    app.add_system(ChainSparks, after="Lightning", phase="frame")
    app.on(Destroyed, light_fuses)
    app.on(Crashing, spare_from_edges)
