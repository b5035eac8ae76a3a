"""Gates: every turn flips them all. A shut one hurts a ship that crosses it, and stops shots."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from math import sin
from random import Random

import esper

from components import HEADINGS, Level, Position, Seats, Terrain, Turned
from components.level import Feature
from components.terrain import Gate, MeetsShots
from resources.looks import Burst
from resources.palette import HURTS, HURTS_SHADES, INK
from resources.sound.tone import Tone
from systems.cave.digging import Cell
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.seats import ship_position
from systems.ship.wreck import hurt_ship
from systems.terrain.geometry import crossing, span
from systems.terrain.looks import between, lines_in_view, meetings, stripe
from systems.terrain.sites import Sites, length_of, step
from systems.world import the

OPEN = 4
"""Add it to the heading of a feature, 0 to 3, for a gate that is open at first."""

# In cells.
NARROWEST, USUAL = 4, 5
"""Of one gate."""
WIDEST = 34
"""The widest passage that a fence of them spans."""
APPROACH = 5
"""The open flight before and after each gate."""
SPACING = 9
COLUMNS_A_FENCE = 16
TRIES = 120

BEAM = ((-2, INK), (2, INK), (-1, HURTS), (1, HURTS), (0, HURTS_SHADES[-1]))
DOT_SPACING = 4
SPARKS = Burst("spark", "h", count=6, reach=14, life=0.25)


def spawn(feature: Feature) -> None:
    at, half_length = span(feature)
    gate = Gate(feature.heading, half_length, shut=feature.heading < OPEN)
    esper.create_entity(gate, MeetsShots(half_length), at)


def flip(turned: Turned) -> None:
    for _, gate in esper.get_component(Gate):
        gate.shut = not gate.shut


class Gates(esper.Processor):
    needs = Gate

    def process(self, dt: float) -> None:
        gates = sorted(esper.get_components(Gate, Position))
        for ship in the(Seats).flying:
            at = ship_position(ship)
            move = at.last_x, at.last_y, at.x - at.last_x, at.y - at.last_y
            for entity, (gate, centre) in gates:
                if gate.shut and crossing(gate, centre, *move) is not None:
                    hurt_ship(entity, cause="gate", ship=ship)


def scatter(rng: Random, level: Level) -> Iterator[Level]:
    """Fences across the way. In each, every second gate is open."""
    sites = Sites(rng, level)
    for _, way in sites.ways():
        wanted = 1 + length_of(way) // COLUMNS_A_FENCE
        for heading, partial in ((2, False), (0, False), (2, True)):
            wanted = min(wanted, 1) if partial else wanted
            for cell in sites.picks(way, TRIES if wanted else 0):
                if wanted and _span_passage(sites, cell, heading, partial):
                    wanted -= 1
            yield sites.finished()


def _span_passage(sites: Sites, cell: Cell, heading: int, partial: bool) -> bool:
    """A `partial` fence may stop short of the rock, where pods or a door are in the way."""
    first = step(cell, heading + 4, sites.run(cell, heading + 4, WIDEST, free=partial))
    width = 1 + sites.run(first, heading, WIDEST, free=partial)
    if not 2 * NARROWEST <= width <= WIDEST:
        return False
    count = max(2, width // USUAL)
    cuts = [width * number // count for number in range(count + 1)]
    middles = [step(first, heading, (near + far) // 2) for near, far in pairwise(cuts)]
    approaches = [sites.run(at, heading + side, APPROACH) for at in middles for side in (2, 6)]
    is_free = sites.run(step(first, heading, -1), heading, width, free=True) == width
    if not is_free or min(approaches) < APPROACH:
        return False
    states = cycle(sites.shuffled(heading, heading + OPEN))
    for near, far in pairwise(cuts):
        sites.add("gates", step(first, heading, near), next(states), step(first, heading, far - 1))
    sites.claim(first, step(first, heading, width - 1), SPACING)
    return True


class GateLook(esper.Processor):
    needs = Gate

    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        gates = lines_in_view(frame, Gate)
        for _, gate, first, last in gates:
            if gate.shut:
                for offset, color in BEAM:
                    stripe(frame, first, last, gate.heading, offset, color)
                spark = between(first, last, 0.5 + 0.45 * sin(frame.motion_time * 5))
                frame.world.glow(*spark, 8, HURTS, 0.7)
            else:
                count = int(2 * gate.half_length / DOT_SPACING)
                for dot in range(1, count):
                    frame.world.rect(*between(first, last, dot / count), 1, 1, HURTS)
        for _, gate, first, last in gates:
            # Each gate's posts stand just inside it, so that two gates in a row show their own.
            x, y = HEADINGS[gate.heading]
            frame.world.sprite("gate_post", first[0] + 2 * x, first[1] + 2 * y, gate.shut)
            frame.world.sprite("gate_post", last[0] - 2 * x, last[1] - 2 * y, gate.shut)
        turns = frame.happened(Turned)
        if gates and turns:
            frame.play("gate", gates[0][2][0], pitch=1.0 if gates[0][1].shut else 1.26)
        for met in meetings(frame, "gates"):
            frame.play("deflect", met.x)
            self.particles.burst(frame, complex(met.x, met.y), SPARKS)


def setup(app: Registry) -> None:
    app.add_terrain(
        Terrain(
            "gates",
            "Every turn flips the gates.",
            spawn,
            scatter,
            counter="Count your turns: arrive on an odd or an even one.",
        )
    )
    app.on(Turned, flip)
    app.add_system(Gates, after="Collision")
    app.add_system(GateLook, before="Tells", phase="frame")
    app.add_sound(
        "gate",
        Tone("square", 196, 0.05, 0.1, cutoff=1800),
        Tone("saw", (110, 147), 0.14, 0.12, 0.03, cutoff=1200, tremolo=(50, 0.6)),
    )
