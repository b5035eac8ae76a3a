"""The arena closes in, a ring of rock at a time. Each ring is marked before it fills."""

from dataclasses import dataclass

import esper

from components import (
    HEADINGS,
    TILE,
    Cave,
    Crashed,
    Crate,
    EggPod,
    Generator,
    Hull,
    Position,
    RunStarted,
    Seats,
    ticks,
)
from components.party import Match
from components.terrain import Brittle, Current, Gate, Mirror, Portal, Rail
from resources.looks import Burst
from resources.palette import HURTS, INK
from resources.sound.tone import Tone
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.geometry import Vector
from systems.party.rounds import is_flying
from systems.physics.despawning import despawn
from systems.physics.queries import is_rock
from systems.physics.rock import cell_centre, set_cells
from systems.seats import ship_position, stats
from systems.world import emit, the

FIRST_TICKS = ticks(12)
"""Until the first ring is marked."""
RING_TICKS, WARNING_TICKS = ticks(3), ticks(2)
RINGS = 12
"""The last leaves no air, so no round outlasts FIRST_TICKS and so many rings."""
WIDEST = 0.94
"""How far out the outer edge of the first ring is."""
CORNER = 1.5
"""The rings are octagons. With 2 they would be boxes, and with 1 diamonds."""
DUST = Burst("spark", "S", count=2, reach=8, life=0.4)


@dataclass(slots=True)
class Closing:
    limit: float = 1.0
    """All that is further out than this is rock, or is marked to be."""
    marked: tuple[int, ...] = ()
    """Cells, by their places in `Cave.solid`."""
    warning_ticks: int = 0


@dataclass(slots=True)
class Closed:
    """These cells have filled."""

    cells: tuple[int, ...]


def how_far_out(cave: Cave, x: float, y: float) -> float:
    """From 0 at the middle of the arena to 1 at its sides."""
    across, up = abs(2 * x / (cave.width * TILE) - 1), abs(2 * y / (cave.height * TILE) - 1)
    return max(across, up, (across + up) / CORNER)


class ClosingIn(esper.Processor):
    def process(self, dt: float) -> None:
        closing, cave = the(Closing), the(Cave)
        if not is_flying():
            closing.marked, closing.warning_ticks = (), 0
            return
        ring, since = divmod(the(Match).ticks - FIRST_TICKS, RING_TICKS)
        if ring >= 0 and not since:
            closing.limit = WIDEST * (1 - (ring + 1) / RINGS)
            closing.marked, closing.warning_ticks = _air_outside(cave, closing), WARNING_TICKS
        elif closing.warning_ticks:
            closing.warning_ticks -= 1
            if not closing.warning_ticks:
                _fill(cave, closing)


def _is_outside(place: Vector) -> bool:
    return how_far_out(the(Cave), *place) >= the(Closing).limit


def _air_outside(cave: Cave, closing: Closing) -> tuple[int, ...]:
    air = (cell for cell, solid in enumerate(cave.solid) if not solid)
    return tuple(
        cell for cell in air if how_far_out(cave, *cell_centre(cave, cell)) >= closing.limit
    )


def _fill(cave: Cave, closing: Closing) -> None:
    cells, closing.marked = _air_outside(cave, closing), ()
    set_cells(cave, list(cells), rock=True)
    _bury_things()
    _trim_terrain(cave)
    for ship in the(Seats).flying:
        at, hull = ship_position(ship), esper.component_for_entity(ship, Hull)
        # No `Crashing` is emitted, since a ship that was spared would be stuck in the rock.
        if hull.points > 0 and is_rock(at.x, at.y, stats(ship).ship_radius):
            hull.points = 0
            emit(Crashed(ship, None, at.x, at.y))
    emit(Closed(cells))


def _bury_things() -> None:
    """A portal goes with either of its ends."""
    things: list[tuple[int, Position | Portal]] = list(esper.get_component(Portal))
    for kind in (Generator, Crate, EggPod, Portal):
        things += [(entity, at) for entity, (_, at) in esper.get_components(kind, Position)]
    for entity in sorted({entity for entity, at in things if is_rock(at.x, at.y, TILE / 2)}):
        despawn(entity)


def _trim_terrain(cave: Cave) -> None:
    """Each piece keeps the part of it that is inside the ring."""
    for _, block in esper.get_component(Brittle):
        block.cells = tuple(
            cell for cell in block.cells if not _is_outside(cell_centre(cave, cell))
        )
    for kind in (Mirror, Rail, Gate):
        for entity, (line, at) in sorted(esper.get_components(kind, Position)):
            line.half_length = _trim(entity, at, HEADINGS[line.heading], line.half_length)
    for entity, (current, at) in sorted(esper.get_components(Current, Position)):
        if current.half_width >= current.half_height:
            current.half_width = _trim(entity, at, (1, 0), current.half_width)
            current.half_height = _trim(entity, at, (0, 1), current.half_height)
        else:
            current.half_height = _trim(entity, at, (0, 1), current.half_height)
            current.half_width = _trim(entity, at, (1, 0), current.half_width)


def _trim(entity: int, at: Position, way: Vector, half: float) -> float:
    """Move a piece to the middle of what is left of it along a direction, and give half of that."""
    step = TILE / max(abs(way[0]), abs(way[1]))
    offsets = [(cell + 0.5) * step - half for cell in range(round(2 * half / step))]
    left = [on for on in offsets if not _is_outside((at.x + way[0] * on, at.y + way[1] * on))]
    if not left:
        despawn(entity)
    if len(left) in (0, len(offsets)):
        return half
    middle = (left[0] + left[-1]) / 2
    at.x = at.last_x = at.x + way[0] * middle
    at.y = at.last_y = at.y + way[1] * middle
    return len(left) * step / 2


class ClosingLook(esper.Processor):
    """A block grows in each marked cell, steadily, until it fills it."""

    def __init__(self) -> None:
        self.particles = Particles()
        self.marked: tuple[int, ...] = ()

    def process(self, dt: float) -> None:
        frame, closing, cave = the(Frame), the(Closing), the(Cave)
        due = 1 - closing.warning_ticks / WARNING_TICKS
        size = 2 * (1 + int(due * 3))
        for x, y in (cell_centre(cave, cell) for cell in closing.marked):
            frame.world.rect(x - TILE / 2, y - TILE / 2, TILE, TILE, INK, 0.35)
            frame.world.rect(x - TILE / 2, y - TILE / 2, TILE, TILE, HURTS, 0.16)
            frame.world.rect(x - size / 2, y - size / 2, size, size, HURTS, 0.75 - 0.25 * due)
        if closing.marked and not self.marked:
            frame.play("closing")
        self.marked = closing.marked
        for event in frame.happened(Closed):
            if event.cells:
                frame.play("closed")
            for cell in event.cells[::3]:
                self.particles.burst(frame, complex(*cell_centre(cave, cell)), DUST)


def add_closing(event: RunStarted) -> None:
    esper.create_entity(Closing())


def setup(app: Registry) -> None:
    app.on(RunStarted, add_closing)
    app.add_system(ClosingIn, after="Collision")
    app.add_system(ClosingLook, before="Stalks", phase="frame")
    app.add_sound("closing", Tone("saw", (55, 82), 1.2, 0.14, attack=0.6, cutoff=500))
    app.add_sound(
        "closed", Tone("noise", (700, 90), 0.35, 0.3), Tone("sine", (90, 40), 0.3, 0.35, fade=2)
    )
