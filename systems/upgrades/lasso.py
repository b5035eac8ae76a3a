"""The ship trails a rope through its spins. Every few, it closes on what is inside."""

from dataclasses import dataclass, field
from itertools import pairwise

import esper

from components import Health, Turned, Upgrade, ticks
from resources.sound.tone import Tone
from systems.builds.drawing import draw_path, draw_pip, ship_centre
from systems.builds.drones import ship_place
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import along_line, place_of
from systems.builds.turn_shots import LILAC
from systems.combat.impacts import wound
from systems.combat.striking import vulnerable_near
from systems.content import Registry
from systems.geometry import Vector
from systems.parts.flashes import Beamed, Pulsed
from systems.parts.maneuvers import is_turning, maneuvers
from systems.parts.stunning import stun
from systems.seats import current_ship
from systems.world import emit, find, find_or_add

NAME = "lasso"
SPINS = 2
DAMAGE = (2, 4, 6)
SLACK = (16, 22, 28)
"""It also catches what is this near to the rope."""
STUN = ticks(1.5)
RANGE = 170.0
MOST_CORNERS = 8


@dataclass(slots=True)
class Rope:
    corners: list[Vector] = field(default_factory=list)
    """Where the ship has turned, since it changed sides or the rope last closed."""


def pay_out(turn: Turned) -> None:
    rope, done = find_or_add(turn.ship, Rope()), maneuvers()
    rope.corners = (
        [*rope.corners[1 - MOST_CORNERS :], ship_place()] if done.spins else [ship_place()]
    )
    if is_turning("spin") and done.spins % SPINS == 0:
        _close(rope.corners)
        rope.corners = [ship_place()]


def _close(corners: list[Vector]) -> None:
    edges, slack = list(pairwise([*corners, corners[0]])), by_level(NAME, SLACK)
    for number, (start, end) in enumerate(edges):
        emit(Beamed(*start, *end, LILAC, 2.0, "" if number else NAME))
        emit(Pulsed(*start, slack, LILAC))
    roped = {one for edge in edges for one in along_line(*edge, slack, Health)}
    near = {one: place_of(one) for one in vulnerable_near(*ship_place(), RANGE)}
    for target, place in near.items():
        if target in roped or _is_inside(place, edges):
            emit(Pulsed(*place, 9, LILAC))
            wound(target, by_level(NAME, DAMAGE))
            stun(target, STUN)


def _is_inside(place: Vector, edges: list[tuple[Vector, Vector]]) -> bool:
    """A place is inside if a line from it to the east crosses an odd number of edges."""
    x, y = place
    crossed = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
    )
    return crossed % 2 == 1


class Ropes(esper.Processor):
    def process(self, dt: float) -> None:
        rope, spins = find(current_ship(), Rope), maneuvers().spins
        if rope and spins:
            corners = [complex(*corner) for corner in rope.corners]
            draw_path([*corners, ship_centre()], LILAC, 0.8)
            if (spins + 1) % SPINS == 0:
                draw_path([ship_centre(), corners[0]], LILAC, 0.3)
            for corner in corners:
                draw_pip(corner, LILAC)


def setup(app: Registry) -> None:
    cards = [f"{SPINS} spins: {damage} damage inside the curve." for damage in DAMAGE]
    app.add_upgrade(
        Upgrade(
            NAME,
            "Curve round bugs to rope, wound and stun them.",
            "up_lasso",
            {Turned: pay_out},
            LEVELS,
            looks=[Ropes],
            family="spin",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        NAME,
        Tone("saw", (200, 1800), 0.12, 0.13, fade=0.2, cutoff=4000),
        Tone("noise", 7000, 0.1, 0.3, start=0.12, fade=3),
    )
