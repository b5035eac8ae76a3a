"""Currents: they carry a ship aside or along, and never hold it back. Shots fly straight."""

from random import Random

import esper

from components import HEADINGS, TILE, Level, Position, Ship, Terrain, Velocity
from components.level import Feature
from components.terrain import Current
from resources.palette import BLUE
from resources.sound.tone import Tone
from systems.cave.digging import Cell
from systems.content import Registry
from systems.frame.frame import Frame
from systems.terrain.geometry import box, is_inside, push
from systems.terrain.looks import chevron
from systems.terrain.sites import Sites, length_of, step
from systems.world import the

# In cells.
HALF_WIDTH = 3
SHORTEST, LONGEST = 7, 18
RUN_OUT = 3
"""The open cells downstream, so that no current carries a ship into rock."""
SPACING = 9
COLUMNS_A_CURRENT = 16
TRIES = 80

FOAM = (120, 170, 255)
MARK_SPACING = 16
FADE = 10.0
"""Marks fade within this of the edge."""


def spawn(feature: Feature) -> None:
    """It fills the box from `place` to `other`."""
    at, half_width, half_height = box(feature)
    esper.create_entity(Current(feature.heading, half_width, half_height), at)


class Currents(esper.Processor):
    needs = Current

    def process(self, dt: float) -> None:
        currents = sorted(esper.get_components(Current, Position))
        for _, (ship, at, velocity) in esper.get_components(Ship, Position, Velocity):
            for _, (current, centre) in currents:
                if is_inside(current, centre, at.x, at.y):
                    x, y = push(current, centre, at.x, at.y, ship.heading)
                    velocity.x += x
                    velocity.y += y
                    break


def scatter(rng: Random, level: Level) -> Level:
    """Across the way where there is room, and else along it."""
    sites = Sites(rng, level)
    for _, way in sites.ways():
        wanted = 1 + length_of(way) // COLUMNS_A_CURRENT
        for headings, most in (((2, 6), wanted - 1), ((0,), wanted)):
            for cell in sites.picks(way & (sites.room > HALF_WIDTH), TRIES):
                if most and wanted and _fill(sites, cell, sites.shuffled(*headings)[0]):
                    most, wanted = most - 1, wanted - 1
    return sites.finished()


def _fill(sites: Sites, cell: Cell, heading: int) -> bool:
    lanes = [step(cell, heading + 2, aside) for aside in range(-HALF_WIDTH, HALF_WIDTH + 1)]
    most = LONGEST // 2
    back = min(sites.run(lane, heading + 4, most, free=True) for lane in lanes)
    on = min(sites.run(lane, heading, most, free=True) for lane in lanes)
    on = min(on, *(sites.run(lane, heading, most + RUN_OUT) - RUN_OUT for lane in lanes))
    if on < 0 or back + on + 1 < SHORTEST:
        return False
    sites.add("currents", step(lanes[0], heading, -back), heading, step(lanes[-1], heading, on))
    sites.claim(step(cell, heading, -back), step(cell, heading, on), SPACING)
    return True


class CurrentLook(esper.Processor):
    needs = Current

    def __init__(self) -> None:
        self.carried: set[int] = set()

    def process(self, dt: float) -> None:
        frame, carried = the(Frame), set()
        ships = esper.get_components(Ship, Position)
        for _, (at, current) in esper.get_components(Position, Current):
            if frame.shows(at.x, at.y, max(current.half_width, current.half_height)):
                _draw(frame, current, at)
                carried |= {ship for ship, (_, p) in ships if is_inside(current, at, p.x, p.y)}
        if carried - self.carried:
            frame.play("current")
        self.carried = carried


def _draw(frame: Frame, current: Current, at: Position) -> None:
    """A tinted box, in which arrowheads with tails drift at its own speed."""
    width, height = 2 * current.half_width, 2 * current.half_height
    left, bottom = at.x - width / 2, at.y - height / 2
    for inset in (0, 2):
        frame.world.rect(
            left + inset, bottom + inset, width - 2 * inset, height - 2 * inset, BLUE, 0.1
        )
    flow_x, flow_y = HEADINGS[current.heading]
    drift = frame.motion_time * current.speed
    columns, rows = max(1, int(width / MARK_SPACING)), max(1, int(height / MARK_SPACING))
    fade = min(FADE, width / 2, height / 2)
    for column in range(columns):
        for row in range(rows):
            stagger = (row if flow_x else column) % 2 * TILE
            x = ((column + 0.5) * width / columns + flow_x * (drift + stagger)) % width
            y = ((row + 0.5) * height / rows + flow_y * (drift + stagger)) % height
            alpha = 0.7 * min(fade, x, y, width - x, height - y) / fade
            x, y = left + x, bottom + y
            if frame.shows(x, y):
                chevron(frame, x, y, current.heading, 3, FOAM, alpha)
                frame.world.streak(x - flow_x * 11, y - flow_y * 11, x, y, BLUE, alpha)


def setup(app: Registry) -> None:
    app.add_terrain(
        Terrain(
            "currents",
            "A current carries you, but not your shots.",
            spawn,
            scatter,
            counter="Turn early: the rock comes sooner than your heading says.",
        )
    )
    app.add_system(Currents, after="Steering")
    app.add_system(CurrentLook, before="Stalks", phase="frame")
    app.add_sound("current", Tone("noise", (500, 2200, 700), 0.7, 0.22, attack=0.2, floor=200))
