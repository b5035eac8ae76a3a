"""The quick left-right. Two make it cooler and wider, and four grow heads that fire with it."""

from dataclasses import dataclass, field
from math import pi, sin

import esper

from components import HEADINGS, Family, Fired, Progress, Ship, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.aiming import auto_targets, way_to_hit
from systems.builds.cooldowns import use_if_ready
from systems.builds.cooling import cool
from systems.builds.drawing import ship_centre
from systems.builds.drones import ship_place
from systems.builds.shots import Tracer, fire_painted, paint, widen
from systems.builds.turn_shots import TEAL, ZIGZAG_SHOT
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector, turned_to
from systems.parts.maneuvers import Zigzagged, is_turning
from systems.parts.spit_stopping import clear_spit
from systems.physics.queries import short_of_rock
from systems.seats import current_ship
from systems.world import find, find_or_add, the

COLOR = (35, 190, 170)
COOLING = 0.06
EXTRA_REACH = 2.0

HEADS = ((6.0, 24.0), (6.0, -24.0), (-17.0, 25.0), (-17.0, -25.0))
"""Ahead of the ship and to its left. They keep off the aim lines."""
FOLLOWING = 7.0
"""How fast a head takes up its place, per second."""
BITE = 8.0
RANGE = 130.0
COOLDOWN = ticks(0.35)
EVERY = 3
NECK_JOINTS = 7
NECK_COLORS = (20, 110, 135), TEAL
VENOM = Tracer(TEAL, "hydra", tail=1.4, width=0.6)


@dataclass(slots=True)
class Heads:
    offsets: list[Vector] = field(default_factory=lambda: [(0.0, 0.0)] * len(HEADS))
    """From the ship."""


def shed_heat(zigzag: Zigzagged) -> None:
    cool(COOLING)


def widen_shot(fired: Fired) -> None:
    if is_turning("zigzag"):
        widen(fired.bullet, EXTRA_REACH)
        paint(fired.bullet, find(fired.bullet, Tracer) or Tracer(TEAL, ZIGZAG_SHOT.sound))


class Weaving(esper.Processor):
    """The heads swing round to their places, and snap up the spit that they meet."""

    def process(self, dt: float) -> None:
        offsets, heading = find_or_add(current_ship(), Heads()).offsets, the(Ship).heading
        share = FOLLOWING * dt
        for head, ((x, y), station) in enumerate(zip(offsets, HEADS, strict=True)):
            to_x, to_y = turned_to(heading, *station)
            offsets[head] = x + (to_x - x) * share, y + (to_y - y) * share
        if the(Progress).ticks % EVERY == 0:
            x, y = ship_place()
            for out_x, out_y in offsets:
                clear_spit(x + out_x, y + out_y, BITE)


def strike(zigzag: Zigzagged) -> None:
    if not use_if_ready(COOLDOWN):
        return
    (x, y), offsets = ship_place(), find_or_add(current_ship(), Heads()).offsets
    starts = [short_of_rock((x, y), (x + out_x, y + out_y), 2.0) for out_x, out_y in offsets]
    targets = auto_targets((x, y), RANGE, len(starts))
    ways = [
        way_to_hit(targets[head % len(targets)], start) if targets else HEADINGS[zigzag.turn.aim]
        for head, start in enumerate(starts)
    ]
    for way, start in zip(ways, starts, strict=True):
        fire_painted(way, VENOM, start)


class Necks(esper.Processor):
    def process(self, dt: float) -> None:
        frame, centre, heads = the(Frame), ship_centre(), find(current_ship(), Heads)
        for head, offset in enumerate(heads.offsets if heads else ()):
            out = complex(*offset)
            for joint in range(2, NECK_JOINTS):
                share = joint / NECK_JOINTS
                wave = sin(share * 2 * pi - frame.motion_time * 6 + head) * sin(share * pi)
                at = centre + out * complex(share, 0.13 * wave)
                frame.world.disc(at.real, at.imag, 2, NECK_COLORS[0])
                frame.world.disc(at.real, at.imag, 1, NECK_COLORS[1])
            at = centre + out
            frame.world.sprite("hydra_head", at.real, at.imag, the(Ship).heading, tint=TEAL)


def setup(app: Registry) -> None:
    two = Upgrade(
        "slalom",
        f"A zigzag sheds {COOLING:.0%} heat. Its shots are wider.",
        "up_slalom",
        {Zigzagged: shed_heat, Fired: widen_shot},
    )
    four = Upgrade(
        "hydra",
        f"{len(HEADS)} heads eat spit, and fire at bugs on a zigzag.",
        "up_hydra",
        {Zigzagged: strike},
        systems=[Weaving],
        looks=[Necks],
    )
    app.add_family(
        Family("zigzag", "Turn one way, and at once back.", "family_zigzag", COLOR, (two, four))
    )
    app.add_sound(
        "shot_zigzag", Tone("square", (900, 2100, 1300), 0.08, 0.2, steps=True, cutoff=6000)
    )
    app.add_sound("hydra", Tone("saw", (300, 1400, 500), 0.16, 0.12, vibrato=(50, 4), cutoff=4000))
