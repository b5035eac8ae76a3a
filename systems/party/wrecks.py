"""A ship that is out limps on as a wreck. Its turns still steer, and fire when it has reloaded."""

import esper

from components import (
    DT,
    HEADINGS,
    Catalogue,
    Cave,
    Input,
    Position,
    Ship,
    Wrecked,
    ticks,
)
from components.party import Meddler, Seat, ShipOut
from resources.liveries import in_livery
from resources.palette import STEEL
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.seats import seat_color
from systems.geometry import length, scaled
from systems.party.knocking import knocked_by
from systems.party.rounds import is_flying
from systems.physics.bounce import freest_heading, off_rock
from systems.physics.queries import is_rock
from systems.physics.rock import cell_centre
from systems.physics.tracking import teleport
from systems.seats import stats
from systems.spawn import spawn_bullet
from systems.world import emit, the

SPEED = 14.0
RADIUS = 2.0
RELOAD_TICKS = ticks(3)
POINTER = 18.0
HULK_SCALE = 0.75


class Outs(esper.Processor):
    needs = Wrecked

    def process(self, dt: float) -> None:
        for ship, (_, at) in sorted(esper.get_components(Wrecked, Position)):
            if not esper.has_component(ship, Meddler):
                esper.add_component(ship, Meddler(RELOAD_TICKS))
                emit(ShipOut(ship, knocked_by(ship), at.x, at.y))


class Meddling(esper.Processor):
    """It takes the wreck's presses, before the systems that would fire a whole ship's guns."""

    needs = Meddler

    def process(self, dt: float) -> None:
        rows = esper.get_components(Meddler, Ship, Input, Position)
        for entity, (meddler, ship, pressed, at) in sorted(rows):
            side, pressed.turn = pressed.turn, 0
            meddler.reload_ticks = max(0, meddler.reload_ticks - 1)
            ship.heading = (ship.heading + side) % len(HEADINGS)
            if side and not meddler.reload_ticks and is_flying():
                meddler.reload_ticks = RELOAD_TICKS
                way = scaled(*HEADINGS[ship.heading], stats(entity).bullet_speed)
                spawn_bullet(at.x, at.y, *way, entity)
            _limp(entity, ship, at)


def _limp(entity: int, ship: Ship, at: Position) -> None:
    """It bounces off rock, and rock that closes over it pushes it out."""
    at.last_x, at.last_y = at.x, at.y
    dx, dy = scaled(*HEADINGS[ship.heading], SPEED * DT)
    if is_rock(at.x, at.y, RADIUS):
        cave = the(Cave)
        air = [cell_centre(cave, cell) for cell, solid in enumerate(cave.solid) if not solid]
        if air:
            teleport(entity, *min(air, key=lambda to: length(to[0] - at.x, to[1] - at.y)))
    elif is_rock(at.x + dx, at.y + dy, RADIUS):
        ship.heading = freest_heading(at, off_rock(at, (dx, dy), RADIUS), RADIUS)
    else:
        at.x, at.y = at.x + dx, at.y + dy


class WreckLook(esper.Processor):
    """A faint hulk in a ring of dots that fills as it reloads. Then its two aim lines show."""

    needs = Meddler

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, (meddler, ship, seat, at) in esper.get_components(
            Meddler, Ship, Seat, Position
        ):
            (x, y), color = frame.place(at), seat_color(entity)
            views = frame.art[the(Catalogue).ships[seat.kind].sprite]
            hulk = in_livery(
                views[ship.heading % len(views)], seat.number, seat.color, ship.heading
            )
            frame.world.picture(hulk, x, y, HULK_SCALE, alpha=0.7)
            loaded = 1 - meddler.reload_ticks / RELOAD_TICKS
            for dot, (dx, dy) in enumerate(HEADINGS):
                lit = dot < int(loaded * len(HEADINGS))
                frame.world.rect(x + dx * 9, y + dy * 9, 1, 1, color if lit else STEEL, 0.4 + lit)
            for side in () if meddler.reload_ticks else (-1, 1):
                dx, dy = HEADINGS[(ship.heading + side) % len(HEADINGS)]
                far_x, far_y = x + dx * POINTER, y + dy * POINTER
                frame.world.streak(
                    far_x + dx * POINTER, far_y + dy * POINTER, x + dx * 9, y + dy * 9, color, 0.7
                )


def setup(app: Registry) -> None:
    app.add_system(Meddling, after="Tracking")
    app.add_system(Outs, after="Wreck")
    app.add_system(WreckLook, before="Render", phase="frame")
