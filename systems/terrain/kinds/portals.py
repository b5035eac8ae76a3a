"""Portals: what flies into one of a pair flies on from the other. Shots: ../bending.py."""

from random import Random

import esper
import numpy as np

from components import Level, Position, Seats, Terrain
from components.level import Feature
from components.terrain import PORTAL_RADIUS, MeetsShots, Portal, TerrainMet
from resources.looks import Burst
from resources.palette import ORANGE, SILVER, VIOLET
from resources.sound.tone import Tone
from systems.cave.digging import Cell, disc
from systems.content import Registry
from systems.frame.frame import Frame
from systems.frame.particles import Particles
from systems.geometry import length
from systems.physics.tracking import teleport
from systems.seats import ship_position
from systems.terrain.geometry import entering
from systems.terrain.looks import LIGHT_MARGIN, between, meetings
from systems.terrain.sites import Sites, cell_of, length_of, step
from systems.world import emit, find, the

# In cells.
ROOM = 5
"""All round each end, since a ship may come out on any heading."""
NEAREST, FURTHEST, MOST_RISE = 13, 20, 9
"""Between the ends: so the far one is on the screen as the ship flies in."""
SPACING = 8
COLUMNS_A_PAIR = 30
TRIES = 20

COLORS = (VIOLET, ORANGE, SILVER)
"""By pair, as are the sprites, whose rims have three, four and six studs."""
FPS = 12
THREAD_SPACING = 9
BURST = Burst("ring", "p", size=16, life=0.3)


def spawn(feature: Feature) -> None:
    """A pair, at `place` and at `other`."""
    if feature.other is None:
        raise ValueError(f"the portal at {feature.place} leads nowhere: give it an `other`")
    pair = len(esper.get_component(Portal)) // 2
    for here, there in ((feature.place, feature.other), (feature.other, feature.place)):
        esper.create_entity(Portal(*there, pair), MeetsShots(PORTAL_RADIUS), Position(*here))


class Portals(esper.Processor):
    needs = Portal

    def process(self, dt: float) -> None:
        portals = sorted(esper.get_components(Portal, Position))
        for ship in the(Seats).flying:
            at = ship_position(ship)
            move = at.last_x, at.last_y, at.x - at.last_x, at.y - at.last_y
            for entity, (portal, centre) in portals:
                if entering(centre, *move):
                    emit(TerrainMet("portals", entity, ship, at.x, at.y, ship=ship))
                    teleport(ship, portal.x, portal.y)
                    break


def scatter(rng: Random, level: Level) -> Level:
    """Pairs within a bay. The first has an end on one of the generator's eight lines."""
    sites = Sites(rng, level)
    roomy = sites.room >= ROOM
    for bay, way in sites.ways():
        generator, in_line = cell_of(bay.generator), np.zeros_like(way)
        for heading in range(8):
            for distance in range(sites.run(generator, heading, 14) + 1):
                column, row = step(generator, heading, distance)
                in_line[row, column] = True
        inside = roomy & way.any(axis=0) & np.isfinite(sites.steps_from(generator))
        wanted = 1 + length_of(way) // COLUMNS_A_PAIR
        for starts, most in ((in_line, 1), (way, wanted)):
            for cell in sites.picks(starts & inside, TRIES):
                if most and wanted and _pair_with(sites, cell, inside):
                    most, wanted = most - 1, wanted - 1
    return sites.finished()


def _pair_with(sites: Sites, cell: Cell, inside: np.ndarray) -> bool:
    partners = inside & disc(inside, cell, FURTHEST) & ~disc(inside, cell, NEAREST)
    partners[: max(0, cell[1] - MOST_RISE)] = partners[cell[1] + MOST_RISE + 1 :] = False
    for other in sites.picks(partners, 1):
        sites.add("portals", cell, 0, other)
        for end in (cell, other):
            sites.claim(end, end, SPACING)
        return True
    return False


class PortalLook(esper.Processor):
    needs = Portal

    def __init__(self) -> None:
        self.particles = Particles()

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (at, portal) in frame.in_view(Portal, LIGHT_MARGIN):
            kind = portal.pair % len(COLORS)
            _thread(frame, at, portal)
            frame.lights.glow(at.x, at.y, 56, COLORS[kind], 0.8)
            frame.world.sprite(f"portal_{kind}", at.x, at.y, int(frame.motion_time * FPS))
        for met in meetings(frame, "portals"):
            is_ship = met.entity == met.ship
            frame.play("portal", met.x, *((1.0, 1.0) if is_ship else (2.0, 0.5)))
            if far := find(met.piece, Portal):
                self.particles.burst(frame, complex(far.x, far.y), BURST, 1.0 if is_ship else 0.7)


def _thread(frame: Frame, at: Position, portal: Portal) -> None:
    """Dots that stream half of the way to the other end, and so show where it is."""
    distance, color = length(portal.x - at.x, portal.y - at.y), COLORS[portal.pair % len(COLORS)]
    along = PORTAL_RADIUS + frame.motion_time * 12 % THREAD_SPACING
    while along < min(distance / 2, 90):
        x, y = between((at.x, at.y), (portal.x, portal.y), along / distance)
        frame.world.rect(x, y, 2, 2, color, 0.75 - along / 160)
        along += THREAD_SPACING


def setup(app: Registry) -> None:
    app.add_terrain(
        Terrain(
            "portals",
            "Portals take ships and shots.",
            spawn,
            scatter,
            counter="You keep your heading: look at the far end before you go in.",
        )
    )
    app.add_system(Portals, after="Collision")
    app.add_system(PortalLook, before="Tells", phase="frame")
    app.add_sound(
        "portal",
        Tone("sine", (700, 140, 1100), 0.32, 0.24, fade=0.8, vibrato=(22, 1.5), echo=0.3),
        Tone("noise", (600, 5000), 0.25, 0.1, attack=0.12, floor=400),
    )
