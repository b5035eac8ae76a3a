"""Only a shot off a mirror hurts the Prism, and that mirror breaks.

It drifts among its mirrors, so the lines that lead to it slide. Its beams use the same lines.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import esper

from components import (
    DT,
    HEADINGS,
    BossFight,
    BossHit,
    Danger,
    Hit,
    Opening,
    PartOf,
    Position,
    Velocity,
    WeakSpot,
    ticks,
)
from components.terrain import MeetsShots, Mirror, TerrainMet
from systems.bosses.body import (
    WIDE_FAN,
    break_mirror,
    paced,
    remove_plain_body,
    shot_in,
    spawn_beam,
    start_move,
)
from systems.geometry import Vector, length, scaled
from systems.parts.dangers import spawn_danger
from systems.physics.queries import free_share
from systems.physics.tracking import teleport
from systems.seats import nearest_ship, to_ship
from systems.terrain.geometry import reflected
from systems.terrain.kinds.mirrors import spawn_mirror
from systems.terrain.shots import first_met
from systems.world import find, needs


@dataclass(frozen=True)
class Phase:
    hits: int
    speed: float
    beam_rest: float
    """The seconds from the end of its beams to their next warning."""
    banked_beams: int
    """How many of its mirrors it fires off at once."""


PHASES = (
    Phase(hits=3, speed=8, beam_rest=2.6, banked_beams=1),
    Phase(hits=3, speed=12, beam_rest=2.0, banked_beams=2),
    Phase(hits=3, speed=16, beam_rest=1.6, banked_beams=3),
    Phase(hits=3, speed=20, beam_rest=1.3, banked_beams=4),
)


class Stand(NamedTuple):
    """A mirror's place, from the arena's centre."""

    x: float
    y: float
    heading: int
    half_length: float


STANDS = (
    Stand(104, 0, 1, 30),
    Stand(62, 62, 0, 34),
    Stand(-62, 62, 0, 34),
    Stand(-104, 0, 1, 30),
    Stand(-62, -62, 0, 34),
    Stand(62, -62, 0, 34),
)
PATROL = ((36.0, 0.0), (0.0, 16.0), (-36.0, 0.0), (0.0, -16.0))
RADIUS = 14.0
THROW_TICKS = ticks(0.7)
"""A mirror's flight to its stand."""
THROW_GAP = ticks(0.2)
"""From one mirror's throw to the next."""
MOST_BROKEN = 4
SHUT_TICKS = ticks(2.4)
SPLIT_EVERY = 4.0
BEAM_RADIUS = 5.0
BEAM_WARNING, BEAM_TICKS = ticks(1.1), ticks(0.5)
LIGHT_LENGTH = 150.0


@dataclass(slots=True)
class Prism:
    home: Vector = (0.0, 0.0)
    corner: int = 0
    """The corner of PATROL that it is making for."""
    sets: int = 0
    """How often it has thrown its mirrors out."""
    throw_ticks: int = 0
    shut_ticks: int = 0
    beam_ticks: int = 0
    """Since its beams ended. It is below 0 while they warn or burn."""
    split_ticks: int = 0
    """Until it can throw another direct shot back."""
    mirrors: list[int] = field(default_factory=list, compare=False)
    """One for each of STANDS. Some may have broken."""
    banked: dict[int, int] = field(default_factory=dict, compare=False)
    """The mirror that each shot came off last."""

    @property
    def firing(self) -> bool:
        return self.beam_ticks < 0


class PrismMoves(esper.Processor):
    needs = Prism

    def process(self, dt: float) -> None:
        rows = esper.get_components(Prism, BossFight, Position, Velocity)
        for boss, (prism, fight, at, velocity) in sorted(rows):
            if not esper.has_component(boss, WeakSpot):
                remove_plain_body(boss)
                esper.add_component(boss, WeakSpot())
                esper.add_component(boss, Opening(open=False, mirrored=True, aimed=True))
                prism.home = at.x, at.y
            fighting, phase = fight.state == "fighting", PHASES[fight.phase]
            broken = sum(not esper.entity_exists(mirror) for mirror in prism.mirrors)
            due = broken > MOST_BROKEN if fighting else fight.ticks == THROW_GAP
            if due:
                _begin_new_set(boss, prism)
            _throw_mirrors(boss, prism, at)

            prism.shut_ticks = max(0, prism.shut_ticks - 1)
            prism.split_ticks = max(0, prism.split_ticks - 1)
            esper.component_for_entity(boss, Opening).open = fighting and not prism.shut_ticks
            prism.beam_ticks = prism.beam_ticks + 1 if fighting else 0
            if prism.beam_ticks >= paced(phase.beam_rest):
                prism.beam_ticks = -BEAM_WARNING - BEAM_TICKS
                _fire(boss, at, phase.banked_beams)
            speed = phase.speed if fighting and not prism.firing else 0.0
            velocity.x, velocity.y = _patrol(prism, at, speed)


def _patrol(prism: Prism, at: Position, speed: float) -> Vector:
    x, y = PATROL[prism.corner]
    way = prism.home[0] + x - at.x, prism.home[1] + y - at.y
    if length(*way) < 1:
        prism.corner = (prism.corner + 1) % len(PATROL)
    return scaled(*way, speed)


def _begin_new_set(boss: int, prism: Prism) -> None:
    for mirror in prism.mirrors:
        break_mirror(boss, mirror)
    prism.mirrors, prism.throw_ticks = [], 0
    prism.sets += 1


def _throw_mirrors(boss: int, prism: Prism, at: Position) -> None:
    """Each set has its slanted mirrors the other way round."""
    prism.throw_ticks += 1
    if not prism.sets or prism.throw_ticks > THROW_TICKS + THROW_GAP * len(STANDS):
        return
    for number, stand in enumerate(STANDS):
        share = min(1.0, (prism.throw_ticks - number * THROW_GAP) / THROW_TICKS)
        if share <= 0:
            return
        if number == len(prism.mirrors):
            flipped = stand.heading and prism.sets % 2 == 0
            heading = stand.heading + 2 if flipped else stand.heading
            prism.mirrors.append(spawn_mirror(at.x, at.y, heading, stand.half_length, PartOf(boss)))
        if mirror := find(prism.mirrors[number], Mirror):
            share *= 2 - share
            x, y = prism.home[0] + stand.x - at.x, prism.home[1] + stand.y - at.y
            teleport(prism.mirrors[number], at.x + x * share, at.y + y * share)
            mirror.half_length = stand.half_length * share


def light_paths(at: Position) -> list[tuple[Vector, Vector]]:
    """For each heading on which light from a place meets a mirror: where, and where it ends."""
    paths, mirrors = [], esper.get_components(Position, MeetsShots)
    for heading in HEADINGS:
        dx, dy = scaled(*heading, LIGHT_LENGTH)
        met = first_met(mirrors, at.x, at.y, dx, dy)
        if met and (mirror := find(met[1], Mirror)):
            x, y = at.x + dx * met[0], at.y + dy * met[0]
            dx, dy = reflected(mirror, dx, dy)
            share = free_share((x, y), dx, dy)
            if dx * heading[0] + dy * heading[1] > -1:
                paths.append(((x, y), (x + dx * share, y + dy * share)))
    return paths


def _fire(boss: int, at: Position, banked: int) -> None:
    """One beam at where the ship is heading, and more off the mirrors that are nearest to it."""
    x, y = to_ship(at)
    flight = esper.component_for_entity(nearest_ship(at), Velocity)
    lead = (BEAM_WARNING + BEAM_TICKS / 2) * DT
    aim = x + flight.x * lead, y + flight.y * lead
    spawn_beam(boss, _rim(at, aim), aim, _beam())

    def from_ship(path: tuple[Vector, Vector]) -> float:
        (bend_x, bend_y), (end_x, end_y) = path
        return length((bend_x + end_x) / 2 - at.x - x, (bend_y + end_y) / 2 - at.y - y)

    for bend, end in sorted(light_paths(at), key=from_ship)[:banked]:
        rim = _rim(at, (bend[0] - at.x, bend[1] - at.y))
        spawn_danger(*rim, _beam(bend[0] - rim[0], bend[1] - rim[1]), PartOf(boss))
        spawn_beam(boss, bend, (end[0] - bend[0], end[1] - bend[1]), _beam())


def _rim(at: Position, way: Vector) -> Vector:
    x, y = scaled(*way, RADIUS + BEAM_RADIUS)
    return at.x + x, at.y + y


def _beam(dx: float = 0.0, dy: float = 0.0) -> Danger:
    return Danger(BEAM_RADIUS, dx, dy, BEAM_WARNING, BEAM_TICKS, "the prism's beam")


def note_mirror(met: TerrainMet) -> None:
    for _, prism in esper.get_component(Prism):
        flying = {shot: one for shot, one in prism.banked.items() if esper.entity_exists(shot)}
        prism.banked = flying | {met.entity: met.piece}


def shut(hit: BossHit) -> None:
    if prism := find(hit.boss, Prism):
        prism.shut_ticks = SHUT_TICKS


@needs(Prism)
def answer_shot(hit: Hit) -> None:
    """A shot that wounded, and so ran `shut`, breaks its mirror. A direct one is spat back."""
    prism, shot = find(hit.other, Prism), shot_in(hit)
    if not (hit.other and prism and shot):
        return
    opening = esper.component_for_entity(hit.other, Opening)
    if prism.shut_ticks == SHUT_TICKS and opening.open:
        opening.open = False
        break_mirror(hit.other, prism.banked.get(hit.entity, 0))
    elif opening.open and shot.aimed and not shot.mirrored and not prism.split_ticks:
        prism.split_ticks = paced(SPLIT_EVERY)
        start_move(hit.other, WIDE_FAN.name)
