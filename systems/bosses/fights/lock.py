"""The Lock lights one of its eight faces, which only a shot straight at it opens.

Any other shot of a turn's that hits the Lock shuts the last face again. Open faces fire beams.
A face is numbered by the heading that it looks along.
"""

from dataclasses import dataclass, field

import esper

from components import (
    HEADINGS,
    Attacked,
    BossFight,
    BossHit,
    Danger,
    Hit,
    Opening,
    PartOf,
    Position,
    Velocity,
    ticks,
)
from resources.chance import pick
from systems.bosses.body import (
    paced,
    place_part,
    remove_plain_body,
    shot_in,
    spawn_beam,
    spawn_weak_spot,
    start_move,
)
from systems.geometry import heading_of, length, scaled
from systems.parts.dangers import spawn_danger
from systems.parts.opening_marks import OwnLook
from systems.parts.weak_spots import whole_of
from systems.physics.tracking import teleport
from systems.seats import to_ship
from systems.world import emit, find, needs, rng


@dataclass(frozen=True)
class Phase:
    hits: int
    steps: tuple[int, ...]
    """How many faces further round the next one may be."""
    beam_every: float
    spits: bool
    """Between its beams, even while a face is open."""


PHASES = (
    Phase(hits=3, steps=(2,), beam_every=3.2, spits=False),
    Phase(hits=3, steps=(-3,), beam_every=2.8, spits=True),
    Phase(hits=3, steps=(4, 3), beam_every=2.4, spits=True),
    Phase(hits=4, steps=(1, -1, 3, -3), beam_every=2.4, spits=True),
)
"""Each is short, since only its end brakes the ship, and a wrong shot prolongs it."""

FACES = len(HEADINGS)
RADIUS = 24.0
FACE_OUT, FACE_RADIUS = 22.0, 10.0
GRACE_TICKS = ticks(0.9)
"""After a face opens or shuts no shot is wrong, so that the ship can turn away."""
BEAM_RADIUS = 6.0
BEAM_WARNING, BEAM_TICKS = ticks(1.2), ticks(0.4)
SWIPE_RADIUS = 44.0
"""Its arms reach this far."""
SWIPE_WARNING, SWIPE_TICKS = ticks(1.0), ticks(0.4)
SWIPE_REST = 0.8


@dataclass(slots=True)
class Lock:
    order: list[int] = field(default_factory=list)
    """This phase's faces."""
    opened: list[int] = field(default_factory=list)
    """The hits that each open one counted for."""
    grace_ticks: int = 0
    beam_ticks: int = 0
    """Since its beams last began to warn."""
    swipe_ticks: int = 0
    """Until its arms can swipe again."""
    swipe: int = field(default=0, compare=False)
    spot: int = field(default=0, compare=False)

    @property
    def open_faces(self) -> list[int]:
        return self.order[: len(self.opened)]

    @property
    def lit(self) -> int:
        return self.order[len(self.opened) % len(self.order)]


class LockMoves(esper.Processor):
    needs = Lock

    def process(self, dt: float) -> None:
        for boss, (lock, fight, at) in sorted(esper.get_components(Lock, BossFight, Position)):
            if not lock.spot:
                remove_plain_body(boss)
                opening = Opening(open=False, aimed=True)
                lock.spot = spawn_weak_spot(boss, FACE_RADIUS, opening, OwnLook())
            fighting = fight.state == "fighting"
            if fighting and not fight.ticks:
                lock.order = _combination(at, PHASES[fight.phase], fight.phases[fight.phase])
                lock.opened, lock.beam_ticks = [], 0
                _light(lock, at)
            if fighting:
                _attack(boss, lock, PHASES[fight.phase], at)
                _swipe(boss, lock, at)
            lock.grace_ticks = max(0, lock.grace_ticks - 1)

            body, face = (esper.component_for_entity(one, Opening) for one in (boss, lock.spot))
            face.open = fighting
            body.penalised = face.penalised = fighting and bool(lock.opened)


def _combination(at: Position, phase: Phase, count: int) -> list[int]:
    """It begins a quarter of the way round from the ship, and repeats a face only if it must."""
    order = [(heading_of(*to_ship(at)) + 2) % FACES]
    while len(order) < count:
        near = [(order[-1] + step) % FACES for step in phase.steps]
        unused = [face for face in range(FACES) if face not in order]
        faces = [face for face in near if face in unused] or unused or near
        order.append(pick(rng(), faces))
    return order


def _light(lock: Lock, at: Position) -> None:
    place_part(lock.spot, at, HEADINGS[lock.lit], FACE_OUT)
    there = esper.component_for_entity(lock.spot, Position)
    teleport(lock.spot, there.x, there.y)
    esper.component_for_entity(lock.spot, Opening).headings = ((lock.lit + FACES // 2) % FACES,)


def _attack(boss: int, lock: Lock, phase: Phase, at: Position) -> None:
    """Beams from its open faces; or, while it has none, from the one nearest to the ship."""
    lock.beam_ticks += 1
    every = paced(phase.beam_every)
    if lock.beam_ticks == every // 2 and (phase.spits or not lock.opened):
        start_move(boss, "spit")
    if lock.beam_ticks >= every:
        lock.beam_ticks = 0
        for face in lock.open_faces or [heading_of(*to_ship(at))]:
            x, y = scaled(*HEADINGS[face], FACE_OUT + FACE_RADIUS)
            beam = Danger(
                BEAM_RADIUS,
                warning_ticks=BEAM_WARNING,
                active_ticks=BEAM_TICKS,
                cause="the lock's beam",
            )
            spawn_beam(boss, (at.x + x, at.y + y), HEADINGS[face], beam)


def _swipe(boss: int, lock: Lock, at: Position) -> None:
    """At a ship that comes within reach, so that the way round is a wide one."""
    lock.swipe_ticks = max(0, lock.swipe_ticks - 1)
    if not lock.swipe_ticks and length(*to_ship(at)) < SWIPE_RADIUS + 6:
        lock.swipe_ticks = SWIPE_WARNING + SWIPE_TICKS + paced(SWIPE_REST)
        arms = Danger(
            SWIPE_RADIUS,
            warning_ticks=SWIPE_WARNING,
            active_ticks=SWIPE_TICKS,
            cause="lock",
            drawn=False,
        )
        lock.swipe = spawn_danger(at.x, at.y, arms, PartOf(boss))


def open_face(hit: BossHit) -> None:
    if parts := esper.try_components(hit.boss, Lock, BossFight, Position):
        lock, fight, at = parts
        lock.opened.append(fight.hits - sum(lock.opened))
        lock.grace_ticks = GRACE_TICKS
        emit(Attacked(hit.boss, "unlock", hit.x, hit.y))
        _light(lock, at)


@needs(Lock)
def lock_again(hit: Hit) -> None:
    """A wrong shot shuts the last face. A right one has run `open_face`, and so has its grace."""
    if hit.other is None:
        return
    boss = whole_of(hit.other)
    lock, fight, shot = find(boss, Lock), find(boss, BossFight), shot_in(hit)
    if not (lock and fight and shot and fight.state == "fighting"):
        return
    at = esper.component_for_entity(boss, Position)
    if shot.aimed and lock.opened and not lock.grace_ticks and not _grazes(hit, at):
        fight.hits -= lock.opened.pop()
        lock.grace_ticks = GRACE_TICKS
        emit(Attacked(boss, "relock", hit.x, hit.y))
        _light(lock, at)


def _grazes(hit: Hit, at: Position) -> bool:
    """Whether the shot's line misses the body. An upgrade that widens shots makes none wrong."""
    velocity = esper.component_for_entity(hit.entity, Velocity)
    x, y = scaled(velocity.x, velocity.y)
    return abs(x * (at.y - hit.y) - y * (at.x - hit.x)) > RADIUS
